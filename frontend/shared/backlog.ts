/** Intents that each count, however fast they come: the next goes once the last has its reply. */
export class Backlog {
  private readonly waiting: string[] = [];
  private sending = false;

  constructor(
    private readonly send: (intent: string) => Promise<unknown>,
    private readonly isHeld: () => boolean,
  ) {}

  add(intent: string): void {
    this.waiting.push(intent);
    void this.flush();
  }

  async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    while (!this.isHeld()) {
      const intent = this.waiting.shift();
      if (!intent) break;
      await this.send(intent);
    }
    this.sending = false;
  }
}
