import { el, enable, write } from "../shared/dom";
import type { SumoBoardIntents, SumoView } from "../shared/protocol";
import type { Shell } from "../shared/shell";
import { BURST_MS } from "../shared/taps";
import type { Words } from "./say";

/**
 * What hides a hand on a shared screen. It falls where the last child was tapping, so its button
 * lights up only once the taps have stopped, and the focus goes to the cover, not to the button.
 */
export class Cover {
  readonly element: HTMLElement;
  private readonly words = el("p");
  private readonly advice = el("small");
  private readonly lift: HTMLElement;
  private downFor: string | null | undefined;
  private timer: number | undefined;

  constructor(
    shell: Shell<SumoView, SumoBoardIntents>,
    private readonly say: Words,
    lift: () => void,
  ) {
    this.lift = shell.button("uncover", "replay", () => say("uncover"), lift);
    // Only Tab gives it the focus, so a key pressed there is meant.
    this.lift.addEventListener("mousedown", (event) => event.preventDefault());
    this.lift.addEventListener("keydown", () => this.wake());
    this.element = el("div", "jc-cover", { tabindex: -1 }, this.words, this.lift, this.advice);
  }

  draw({ hand, ending, change, turn }: SumoView, name: string, computer: boolean): void {
    this.element.hidden = Boolean(hand ?? ending);
    this.lift.hidden = computer;
    write(this.words, this.say(computer ? "playing" : "cover", { name }));
    const downFor = this.element.hidden ? null : `${change.count} ${turn}`;
    if (downFor && this.downFor !== undefined && downFor !== this.downFor) this.sleep();
    this.downFor = downFor;
  }

  private sleep(): void {
    enable(this.lift, false);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.wake(), BURST_MS);
    addEventListener("pointerdown", this.disturb, { capture: true });
  }

  private readonly disturb = ({ target }: PointerEvent): void => {
    if (this.lift.contains(target as Node)) write(this.advice, this.say("not-yet"));
    this.sleep();
  };

  private wake(): void {
    clearTimeout(this.timer);
    removeEventListener("pointerdown", this.disturb, { capture: true });
    write(this.advice, "");
    enable(this.lift, true);
  }
}
