import { afterReading, el, enable, fill, set, write } from "../shared/dom";
import { type Icon, icon } from "../shared/icons";
import type {
  AwaleBoardIntents,
  AwaleView,
  CardButton,
  CoachCard,
  Threat,
} from "../shared/protocol";
import type { Shell } from "../shared/shell";
import type { Actor } from "./actor";
import type { Words } from "./say";
import type { Tray } from "./tray";

const LAST_HINT = 3;
const BUTTONS: Record<CardButton, { icon: Icon; look?: string }> = {
  "other-pit": { icon: "undo" },
  "show-again": { icon: "replay" },
  keep: { icon: "next" },
  "go-on": { icon: "check", look: "jc-go" },
  "try-again": { icon: "undo", look: "jc-go" },
};

/** Shows what Python's coach says: its card, its marks on the pits, and the threats. */
export class Coach {
  readonly bubble = el("p", "jc-coach");
  readonly dangers = el("p", "jc-dangers");
  readonly hint: HTMLElement;
  readonly buttons: HTMLElement[];
  private readonly words = el("span");
  private announced = "";

  constructor(
    private readonly shell: Shell<AwaleView, AwaleBoardIntents>,
    private readonly say: Words,
    private readonly tray: Tray,
    private readonly actor: Actor,
    showAgain: () => void,
  ) {
    const send = (intent: "hint" | "undo" | "go-on") => {
      void shell.show.skip();
      void shell.ask(intent);
    };
    const hintLabel = () => shell.say(shell.view.card?.kind === "hint" ? "more-hint" : "hint");
    this.hint = shell.button("hint", "bulb", hintLabel, () => send("hint"), "jc-help");
    this.buttons = (Object.keys(BUTTONS) as CardButton[]).map((name) => {
      const act = () =>
        name === "show-again" ? showAgain() : send(name === "try-again" ? "undo" : "go-on");
      const { icon, look } = BUTTONS[name];
      return afterReading(shell.button(name, icon, () => say(name), act, look));
    });
  }

  /** The button that a pupil most likely wants, while a card waits for one. */
  get awaited(): HTMLElement | undefined {
    return this.buttons.filter((button) => !button.hidden && button.matches(".jc-go")).at(-1);
  }

  draw({ card, threats, hints, playable, ending }: AwaleView): void {
    for (const button of this.buttons) {
      button.hidden = !card?.buttons.some((name) => name === button.dataset.action);
    }
    this.hint.hidden = !hints || Boolean(ending) || Boolean(card?.buttons.length);
    enable(this.hint, playable.length > 0 && card?.step !== LAST_HINT);
    this.speak(card);
    const shown = card && card.kind !== "praise" ? null : threats;
    this.warn(shown);
    this.actor.imagine(card?.kind === "refutation");
    if (card && card.kind !== "praise") this.illustrate(card);

    const news = [this.words.textContent, this.dangers.textContent].join(" ").trim();
    if (news && news !== this.announced) this.shell.announce([news]);
    this.announced = news;
  }

  /** Take everything down, before seeds move. */
  clear(keep: CoachCard | null = null): void {
    this.speak(keep);
    this.warn(null);
    this.actor.imagine(false);
  }

  async actOut(card: CoachCard): Promise<void> {
    this.clear();
    this.actor.imagine(true);
    write(this.shell.status, this.say("imagine"));
    this.shell.reveal(this.tray.element);
    await this.actor.play(card.scenes);
  }

  private speak(card: CoachCard | null): void {
    const text = card?.lines.join(" ") ?? "";
    if (text === this.words.textContent) return;
    write(this.words, text);
    set(this.bubble, { "data-kind": card?.kind });
    fill(this.bubble, card && icon(card.kind === "praise" ? "check" : "bulb"), card && this.words);
  }

  private illustrate({ seeds, scenes, marks }: CoachCard): void {
    const end = scenes.at(-1);
    if (seeds) this.actor.hold(seeds);
    if (end) this.actor.rest(end);
    if (marks.length) this.tray.mark(marks);
  }

  private warn(threats: Threat[] | null): void {
    const said = threats?.map((threat) => threat.said).join(" ");
    set(this.dangers, { "data-safe": said === "" });
    fill(
      this.dangers,
      threats && icon(said ? "warning" : "check"),
      said || (threats && this.say("safe")),
    );
    this.tray.threaten(threats ?? []);
  }
}
