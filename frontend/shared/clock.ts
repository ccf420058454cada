import { el, setVariables, write } from "./dom";

const TICK_MS = 100;

export const inSeconds = (ms: number): string => `${Math.ceil(ms / 1000)} s`;

export function inMinutes(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The time that is left, as a bar and in words. */
export class Clock {
  private readonly reading = el("b");
  readonly element = el("p", "jc-clock", { role: "timer", hidden: true }, el("i"), this.reading);
  private timer: number | undefined;

  constructor(
    private readonly word: (ms: number) => string,
    private readonly timeUp: () => void = () => {},
  ) {}

  /** Count down from `left`, by the time that has `passed` since. `null` hides the clock. */
  run(left: number | null, whole = 0, passed: () => number = () => 0): void {
    this.stop();
    this.element.hidden = left === null;
    if (left === null) return;
    const tick = () => {
      const ms = Math.max(0, left - passed());
      write(this.reading, this.word(ms));
      setVariables(this.element, { share: ms / whole });
      if (ms) return;
      this.stop();
      this.timeUp();
    };
    this.timer = setInterval(tick, TICK_MS);
    tick();
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
