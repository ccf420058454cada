import { type CodeCell, codeCells, type Execute, type Kernel, type Panel } from "./jupyter";
import { hasOurKernel, recognise } from "./recognition";
import { areAlive, keep, kept, putBack, resultsOf } from "./results";

// With this tag, a cell that fails does not cancel those after it.
const CARRY_ON = { tags: ["raises-exception"] };

/** Keeps the widgets of one notebook drawn, for as long as its code is ours. */
export class Runner {
  private checks = 0;
  /** False until the kernel has answered: the outputs may be dead ones, from the file. */
  private drawn = false;

  constructor(
    private readonly panel: Panel,
    private readonly execute: Execute,
  ) {}

  start(): void {
    const { model, sessionContext } = this.panel.context;
    const check = () => void this.check();
    sessionContext.kernelChanged.connect(check, this.panel);
    sessionContext.connectionStatusChanged.connect(check, this.panel); // a restart or a crash
    model.cells.changed.connect(check, this.panel); // "Reload Notebook from Disk"
    model.contentChanged.connect(() => this.remember(), this.panel);
    check();
  }

  private get kernel(): Kernel | undefined {
    return this.panel.context.sessionContext.session?.kernel ?? undefined;
  }

  /** Names this code in this kernel. Undefined if the notebook may not run by itself. */
  private get key(): string | undefined {
    if (this.panel.isDisposed || !hasOurKernel(this.panel)) return undefined;
    const notebook = recognise(this.panel);
    return notebook === undefined ? undefined : `jc-autorun ${this.kernel?.id} ${notebook}`;
  }

  /** Checks may overlap. Only the latest acts, so that nothing runs twice. */
  private async check(): Promise<void> {
    const turn = ++this.checks;
    this.drawn = false;
    await Promise.resolve(); // the notebook's own listeners go first
    if (!this.key || this.kernel?.connectionStatus !== "connected") return;
    const request = this.kernel.requestCommInfo({ target_name: "jupyter.widget" });
    const reply = await request.catch(() => undefined); // cut short by a restart
    if (reply && turn === this.checks) this.draw(reply.content.comms ?? {});
  }

  /** Nothing is awaited here, so the code that runs is the code that was recognised. */
  private draw(comms: object): void {
    const { key } = this;
    if (!key) return;
    const cells = codeCells(this.panel);
    if (!areAlive(resultsOf(cells), comms)) {
      const earlier = kept(key);
      if (areAlive(earlier, comms)) putBack(earlier, cells);
      else this.run(cells);
    }
    this.drawn = true;
    this.remember();
  }

  /** Not "Run All Cells", which scrolls, takes the focus and closes the text being edited. */
  private run(cells: CodeCell[]): void {
    const { sessionContext } = this.panel.context;
    // A rejection only means that the notebook was closed, restarted or run again meanwhile.
    void Promise.allSettled(cells.map((cell) => this.execute(cell, sessionContext, CARRY_ON)));
  }

  private remember(): void {
    const key = this.drawn && this.key;
    if (key) keep(key, resultsOf(codeCells(this.panel)));
  }
}
