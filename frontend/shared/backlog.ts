import { PATIENCE_MS, type Reply } from "./line";

/** Intents that each count, however fast they come: the next goes once the last has its reply. */
export class Backlog<Name> {
  private readonly waiting: Name[] = [];
  private sending = false;

  constructor(
    private readonly send: (intent: Name) => Promise<Reply>,
    private readonly isHeld: () => boolean,
  ) {}

  add(intent: Name): void {
    this.waiting.push(intent);
    void this.flush();
  }

  async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    while (!this.isHeld()) {
      const intent = this.waiting.shift();
      if (!intent) break;
      // Taps made while Python was away were impatience, and must not be played later.
      if (!(await this.arrives(intent))) this.waiting.length = 0;
    }
    this.sending = false;
  }

  private arrives(intent: Name): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, false);
      void this.send(intent).then(({ stale }) => {
        clearTimeout(timer);
        resolve(!stale);
      });
    });
  }
}
