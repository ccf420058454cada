import { at, el, enable, write } from "../shared/dom";
import type { Given } from "../shared/line";
import type { SumoBoardIntents, SumoView } from "../shared/protocol";
import type { Shell } from "../shared/shell";
import { Stopwatch } from "../shared/stopwatch";
import { value } from "./cards";
import { Choice } from "./choice";
import { drawEquation } from "./equation";
import { Hand } from "./hand";
import { Ring } from "./ring";
import type { Words } from "./say";

/** A pupil's turn: a card, a sumo, its square, then confirm. Or draw, then pass. */
export class Turn {
  readonly ring: Ring;
  readonly hand: Hand;
  readonly prompt = el("p", "jc-prompt", { "aria-live": "polite" });
  readonly equation = el("p", "jc-equation");
  readonly buttons: Record<"draw" | "pass" | "lay" | "place" | "ready" | "leave", HTMLElement>;
  private choice = new Choice([0, 0]);
  private readonly watch = new Stopwatch();

  constructor(
    private readonly shell: Shell<SumoView, SumoBoardIntents>,
    private readonly say: Words,
  ) {
    this.hand = new Hand(say, (card, place, event) =>
      this.pick(event, (choice) => choice.pickCard(card, place)),
    );
    this.ring = new Ring(say, {
      sumo: (sumo, event) => this.pick(event, (choice) => choice.pickSumo(sumo)),
      square: (square, event) =>
        this.choice.sumo === null && !shell.show.busy
          ? shell.refuse(say("sumo-first"))
          : this.pick(event, (choice) => choice.pickSquare(square)),
    });
    const place = (event: MouseEvent) => this.begin(new Choice(shell.view.sumos, true), event);
    this.buttons = {
      place: shell.button("place", "again", () => say("place"), place),
      leave: shell.button(
        "leave",
        "undo",
        () => shell.say("cancel"),
        () => this.leave(),
      ),
      draw: shell.button(
        "draw",
        "plus",
        () => say("draw"),
        () => this.send("draw"),
      ),
      pass: shell.button(
        "pass",
        "next",
        () => say("pass"),
        () => this.send("pass"),
      ),
      lay: shell.button(
        "lay",
        "check",
        () => say("lay"),
        () => this.confirm(),
        "jc-go",
      ),
      ready: shell.button(
        "ready",
        "check",
        () => say("ready"),
        () => this.confirm(),
        "jc-go",
      ),
    };
  }

  /** Whether the hand on the screen may be played now. */
  private get playing(): boolean {
    const { hand, turn, cutting_in, ending, seats } = this.shell.view;
    if (!hand || ending || at(seats, hand.seat).computer) return false;
    return hand.seat === turn || cutting_in;
  }

  draw(view: SumoView): void {
    const moment = [view.change.count, view.hand?.seat, view.cutting_in].join();
    if (this.watch.time(moment)) this.choice = new Choice(view.sumos);
    this.hand.hold(view.hand, view.hand ? at(view.seats, view.hand.seat).name : "");
    this.ring.stand(this.choice.sumos, view.sumos);
    this.drawChoice(view);
  }

  send<Name extends keyof SumoBoardIntents>(
    intent: Name,
    ...given: Given<SumoBoardIntents, Name>
  ): void {
    if (!this.shell.show.interrupt()) void this.shell.ask(intent, ...given);
  }

  private drawChoice(view: SumoView): void {
    const { choice, buttons } = this;
    const { step, placing } = choice;
    const playing = view.rev === this.shell.view.rev && this.playing && !placing;
    const active = playing || placing;
    this.hand.offer(choice.card?.place ?? null, playing);
    const offered = step === "sumo" ? "sumos" : step === "square" ? "squares" : null;
    this.ring.offer(active ? offered : null, choice.sumo, active);

    const card = placing ? view.top : choice.card?.card;
    const moved = choice.sumos.join() !== view.sumos.join();
    const claim = card !== undefined ? value(card) : moved ? null : value(view.top);
    // Until a sumo has moved, the line holds a gap rather than something false.
    const gaps =
      placing || moved || card === undefined ? [] : choice.sumo === null ? [0, 1] : [choice.sumo];
    drawEquation(this.equation, choice.sumos, gaps, claim, view.product && moved);
    write(this.prompt, active ? this.promptFor(view) : "");

    buttons.place.hidden = !view.placeable || placing || view.cutting_in;
    buttons.leave.hidden = !placing && !view.cutting_in;
    buttons.draw.hidden = !playing || view.drew || view.cutting_in;
    buttons.pass.hidden = !playing || !view.drew || view.cutting_in;
    buttons.lay.hidden = !playing;
    buttons.ready.hidden = !placing;
    enable(buttons.lay, step === "confirm");
  }

  private promptFor(view: SumoView): string {
    const { step, placing } = this.choice;
    if (placing) return this.say("step-place", { card: value(view.top) });
    if (step !== "card") return this.say(`step-${step}`);
    return this.say(view.cutting_in ? "step-zero" : view.drew ? "step-drawn" : "step-card");
  }

  private pick(event: MouseEvent | undefined, change: (choice: Choice) => void): void {
    const { shell, ring } = this;
    if (shell.show.interrupt()) return;
    const before = this.choice.sumos;
    change(this.choice);
    write(shell.notice, "");
    shell.sound(before === this.choice.sumos ? "card" : "step");
    void ring.stride(shell.show, this.choice.sumos, this.choice.home);
    shell.keepingFocus(() => this.drawChoice(shell.view));
    // A click that came from the keyboard has no count. Its focus moves on to the next step.
    if (event?.detail === 0) this.nextControl()?.focus();
  }

  private begin(choice: Choice, event?: MouseEvent): void {
    this.pick(event, () => {
      this.choice = choice;
    });
  }

  nextControl(): HTMLElement | undefined {
    const { ring, choice, buttons } = this;
    const controls = {
      card: this.hand.first,
      sumo: ring.sumos[0],
      square: ring.squares[at(choice.sumos, choice.sumo ?? 0)],
      confirm: choice.placing ? buttons.ready : buttons.lay,
    };
    return controls[choice.step];
  }

  private leave(): void {
    if (this.choice.placing) this.begin(new Choice(this.shell.view.sumos));
    else this.send("call-zero", { seat: null });
  }

  private confirm(): void {
    const { card, sumos, placing } = this.choice;
    if (placing) this.send("place", { sumos });
    else if (card) this.send("lay", { card: card.card, sumos, ms: this.watch.ms });
  }
}
