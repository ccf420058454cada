import { at, button, eachTap, el, enable, fill, set, write } from "../shared/dom";
import { icon } from "../shared/icons";
import type { Act, AwaleBoardIntents, AwaleView, KeyMoment, Overview } from "../shared/protocol";
import type { Shell } from "../shared/shell";
import type { Actor } from "./actor";
import { Chart } from "./chart";
import type { Words } from "./say";

/** A finished game, stepped through. It belongs to one view, and changes nothing in Python. */
export class Review {
  readonly element = el("div", "jc-review", { hidden: true });
  private readonly slider = el("input", "jc-slider", { type: "range", min: 0 });
  private readonly whatIf = el("span");
  private readonly controls: Record<"previous" | "next" | "better" | "play" | "close", HTMLElement>;
  private moments: HTMLElement[] = [];
  private chart: Chart | undefined;
  private moment: KeyMoment | undefined;
  private index = 0;
  /** Counts the pupil's requests, so that a late answer to an older one is dropped. */
  private wish = 0;

  constructor(
    private readonly shell: Shell<AwaleView, AwaleBoardIntents>,
    private readonly say: Words,
    private readonly actor: Actor,
    private readonly caption: HTMLElement,
    leave: () => void,
  ) {
    const step = (name: "previous" | "next", by: number) => {
      const go = () => this.goTo(this.index + by, by > 0);
      return eachTap(shell.tool(name, by > 0 ? "next" : "back", () => say(name), go));
    };
    const playFrom = () => shell.ask("play-from", { index: this.moment?.index ?? this.index });
    this.controls = {
      previous: step("previous", -1),
      next: step("next", 1),
      better: button(
        "jc-button jc-help",
        { "data-action": "what-if" },
        () => this.imagine(),
        icon("bulb"),
        this.whatIf,
      ),
      play: shell.button("play-from", "play", () => say("play-from"), playFrom),
      close: shell.button("close-review", "close", () => shell.say("close"), leave),
    };
    shell.label(() => set(this.slider, { "aria-label": say("moves") }));
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber, false));
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  open(overview: Overview): void {
    const { say, controls, slider } = this;
    const names = this.shell.view.seats.map((seat) => seat.name);
    this.chart = new Chart(overview, names, say("chart"));
    this.moments = overview.moments.map((moment, place) =>
      button(
        "jc-button jc-moment",
        { "data-moment": moment.index },
        () => this.relive(moment),
        el("b", "", {}, String(place + 1)),
        el("span", "", {}, say("moment", { number: moment.index + 1, title: moment.title })),
      ),
    );
    slider.max = String(overview.length);
    fill(
      this.element,
      el("div", "jc-timeline", {}, controls.previous, this.chart.element, controls.next, slider),
      el("div", "jc-moments", {}, ...this.moments, !this.moments.length && say("no-moments")),
      el("div", "jc-buttons", {}, controls.better, controls.play, controls.close),
    );
    this.element.hidden = false;
    set(this.shell.root, { "data-reviewing": true });
    void this.goTo(0, false);
    controls.next.focus({ preventScroll: true });
    this.shell.reveal(this.shell.frame);
  }

  close(): void {
    this.wish++;
    this.element.hidden = true;
    set(this.shell.root, { "data-reviewing": false });
  }

  private async goTo(index: number, sown: boolean): Promise<void> {
    if (index < 0 || index > Number(this.slider.max)) return;
    const wish = this.pointAt(index, undefined);
    const { answer } = await this.shell.ask("review-move", { index });
    if (answer && wish === this.wish) await this.act([answer], answer.said, { sown });
  }

  private relive(moment: KeyMoment): void {
    this.pointAt(moment.index + 1, moment);
    void this.act(moment.played, moment.lines, { imagined: moment.played.length > 1 });
  }

  private imagine(): void {
    const better = this.moment?.better ?? [];
    const captures = better.flatMap((act, place) => act.said.slice(place ? 1 : 0));
    void this.act(better, captures, { imagined: true });
  }

  private pointAt(index: number, moment: KeyMoment | undefined): number {
    const { say, controls, slider } = this;
    [this.index, this.moment] = [index, moment];
    const total = Number(slider.max);
    const place = index ? say("review-move", { number: index, total }) : say("review-start");
    write(this.shell.status, place);
    slider.value = String(index);
    set(slider, { "aria-valuetext": place });
    this.chart?.pointAt(index);
    for (const element of this.moments) {
      set(element, { "aria-pressed": String(element.dataset.moment === String(moment?.index)) });
    }
    const better = moment?.better[0]?.scene;
    controls.better.hidden = !better;
    write(this.whatIf, better ? say("what-if", { pit: better.pit }) : "");
    enable(controls.previous, index > 0);
    enable(controls.next, index < total);
    enable(controls.play, Boolean(moment) || index < total);
    return ++this.wish;
  }

  private async act(
    acts: Act[],
    lines: string[],
    { sown = true, imagined = false },
  ): Promise<void> {
    const { shell, actor } = this;
    await shell.show.skip();
    shell.announce(lines);
    shell.show.add(async () => {
      actor.imagine(imagined);
      if (sown) shell.reveal(actor.stage.tray.element);
      if (sown) await actor.play(acts);
      actor.rest(at(acts, acts.length - 1));
      write(this.caption, lines.join(" "));
    });
  }
}
