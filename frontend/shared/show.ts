const LONGEST_QUEUE = 16;

/** Plays scenes one after another. They are decoration: any of them can be cut short. */
export class Show {
  private queue = Promise.resolve();
  private scenes = 0;
  private hurried = false;
  private readonly running = new Set<() => void>();

  constructor(
    private readonly root: HTMLElement,
    private readonly frame: HTMLElement,
  ) {}

  get busy(): boolean {
    return this.scenes > 0;
  }

  /** Whether scenes should go straight to their end. */
  get still(): boolean {
    return this.hurried || matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  add(scene: () => Promise<void> | void): void {
    this.root.toggleAttribute("data-busy", true);
    if (++this.scenes > LONGEST_QUEUE) void this.skip();
    this.queue = this.queue
      .then(scene)
      .catch(reportError)
      .then(() => {
        if (--this.scenes) return;
        this.hurried = false;
        this.root.toggleAttribute("data-busy", false);
      });
  }

  /** Jump to the end of every scene. */
  skip(): Promise<void> {
    this.hurried = this.busy;
    for (const finish of this.running) finish();
    return this.queue;
  }

  /** What a tap does during a scene: it ends it, and nothing else. Returns whether it did. */
  interrupt(): boolean {
    const { busy } = this;
    void this.skip();
    return busy;
  }

  pause(ms: number): Promise<void> {
    return this.still || ms <= 0 ? Promise.resolve() : this.during(ms, () => {});
  }

  /** The element goes back to its own style afterwards. */
  move(element: Element, frames: Keyframe[], ms: number, easing = "ease-in-out"): Promise<void> {
    if (this.still || ms <= 0) return Promise.resolve();
    const animation = element.animate(frames, { duration: ms, easing, fill: "both" });
    return this.during(ms, () => animation.cancel());
  }

  /** Throw a new element from the middle of one element to the middle of another, in an arc. */
  async fly(flier: HTMLElement, from: Element, to: Element, ms: number): Promise<void> {
    if (this.still || ms <= 0) return;
    flier.classList.add("jc-flier");
    this.frame.append(flier);
    const [start, end] = [middle(from, this.frame), middle(to, this.frame)];
    const rise = Math.min(40, Math.hypot(end.x - start.x, end.y - start.y) / 3);
    const frames = [0, 0.2, 0.4, 0.6, 0.8, 1].map((time) => ({
      left: `${start.x + (end.x - start.x) * time}px`,
      top: `${start.y + (end.y - start.y) * time - 4 * rise * time * (1 - time)}px`,
    }));
    await this.move(flier, frames, ms);
    flier.remove();
  }

  // A timer, not the animation's own promise: that one never settles on a detached element.
  private during(ms: number, tidy: () => void): Promise<void> {
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.running.delete(finish);
        tidy();
        resolve();
      };
      const timer = setTimeout(finish, ms);
      this.running.add(finish);
    });
  }
}

function middle(element: Element, within: Element): { x: number; y: number } {
  const [box, origin] = [element.getBoundingClientRect(), within.getBoundingClientRect()];
  return { x: box.x + box.width / 2 - origin.x, y: box.y + box.height / 2 - origin.y };
}
