import { at, set, write } from "../shared/dom";
import type { Act, Seeds, Speed } from "../shared/protocol";
import { type Stage, sow } from "./sowing";

const BREATH_MS = 700;

/** Acts out moves that are not the game's last one: a refutation, or a move under review. */
export class Actor {
  constructor(
    readonly stage: Stage,
    private readonly caption: HTMLElement,
    private readonly speed: () => Speed,
  ) {}

  /** Moves that were never played have a frame of their own. */
  imagine(imagined: boolean): void {
    set(this.stage.tray.element, { "data-imagined": imagined });
  }

  hold(seeds: Seeds): void {
    this.stage.tray.hold(seeds);
    for (const seat of [0, 1]) this.stage.scored?.(seat, at(seeds.stores, seat));
  }

  /** The board once this move is over. */
  rest(act: Act): void {
    this.hold(act.after);
    this.stage.tray.trace(act.scene);
  }

  async play(acts: Act[]): Promise<void> {
    const speed = this.speed();
    for (const act of acts) {
      if (act.scene) {
        this.hold(act.scene.before);
        write(this.caption, act.said.join(" "));
        await this.stage.show.pause(BREATH_MS);
        // The point is to count along, so there is no "instant" here.
        await sow(this.stage, act.scene, speed === "instant" ? "fast" : speed);
      }
      this.rest(act);
    }
  }
}
