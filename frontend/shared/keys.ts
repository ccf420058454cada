import { BURST_MS } from "./taps";

const presses = (key: string) => key === "Enter" || key === " ";

/** Tells an Enter or a Space that ends an answer, once too often, from one that means "go on". */
export class Haste {
  private answering = false;
  private last = Number.NEGATIVE_INFINITY;

  /** Something new has the focus: the pupil has had no time to read it. */
  noteFocus(now: number): void {
    this.last = now;
  }

  /** Note a key, and say whether it only carries on from those before. */
  isHasty(key: string, inABox: boolean, now: number): boolean {
    const hasty = presses(key) && this.answering && now - this.last < BURST_MS;
    [this.answering, this.last] = [presses(key) || (inABox && key !== "Tab"), now];
    return hasty;
  }
}

/** A held Enter presses once, and a hasty key never presses a button marked `data-after-reading`. */
export function guardKeys(root: HTMLElement): void {
  const haste = new Haste();
  let refused = false;
  const judge = (event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const hasty = haste.isHasty(event.key, target.matches("input"), performance.now());
    const held = event.repeat && event.key === "Enter";
    refused = held || (hasty && target.matches("[data-after-reading]"));
    if (!refused) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("focusin", () => haste.noteFocus(performance.now()));
  root.addEventListener("keydown", judge, { capture: true });
  // Space presses as it comes up.
  root.addEventListener("keyup", (event) => refused && event.preventDefault());
}
