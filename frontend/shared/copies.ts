import { type Entry, entriesKept, idsKept, keep } from "./kept-entries";
import type { Line } from "./line";
import type { Comparison, Copy, DoorIntents } from "./protocol";

/** Keeps the browser's copy of each record up to date, for hosts that drop their files. */
export class Copies {
  private readonly counts = new Map<string, number>();
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly line: Line<DoorIntents>,
    private readonly failed: () => void,
  ) {}

  follow(copies: Copy[]): void {
    for (const copy of copies) {
      const gained = copy.count - (this.counts.get(copy.key) ?? Number.NEGATIVE_INFINITY);
      this.counts.set(copy.key, copy.count);
      if (!gained) continue;
      const caughtUp = gained > 0 && gained <= copy.latest.length;
      void this.queue<unknown>(() => (caughtUp ? keep(copy.key, copy.latest) : this.compare(copy)));
    }
  }

  /** What this browser could give back. */
  lost(copy: Copy): Promise<Comparison | undefined> {
    return this.queue(() => this.compare(copy));
  }

  /** Returns the refusal, if there is one. */
  async giveBack(copy: Copy, { unknown, batch }: Comparison): Promise<string | undefined> {
    const all = (await entriesKept(copy.key, unknown)) as (Entry & { at: string })[];
    all.sort((one, other) => (one.at < other.at ? -1 : 1));
    for (let start = 0; start < all.length; start += batch) {
      const entries = all.slice(start, start + batch);
      const { refusal } = await this.line.send("restore-copy", { pupil: copy.pupil, entries });
      if (refusal) return refusal;
    }
    return undefined;
  }

  private async compare({ key, pupil }: Copy): Promise<Comparison | undefined> {
    for (;;) {
      const ids = await idsKept(key);
      const { answer } = await this.line.send("compare-copy", { pupil, ids });
      await keep(key, answer?.missing ?? []);
      if (!answer || answer.missing.length < answer.batch) return answer;
    }
  }

  private queue<Result>(job: () => Promise<Result>): Promise<Result | undefined> {
    const result = this.work.then(job).catch(() => {
      this.failed();
      return undefined;
    });
    this.work = result;
    return result;
  }
}
