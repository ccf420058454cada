import { at, el } from "../shared/dom";
import type { Sowing, Speed } from "../shared/protocol";
import type { Show } from "../shared/show";
import type { Sound } from "../shared/sounds";
import { heap, hoard, seed } from "./seeds";
import type { Tray } from "./tray";

/** The time for one seed. At "normal", a child can say each number aloud. */
const SEED_MS: Record<Speed, number> = { slow: 950, normal: 560, fast: 240, instant: 0 };
const HIGHEST_NOTE = 14;

export interface Stage {
  tray: Tray;
  show: Show;
  sound(name: Sound, semitones?: number): void;
  /** A store has grown. */
  scored?(seat: number, seeds: number): void;
}

/** Play a move out, seed by seed, from the position before it. */
export async function sow(stage: Stage, scene: Sowing, speed: Speed): Promise<void> {
  const { tray, show } = stage;
  const ms = SEED_MS[speed];
  if (show.still || !ms) {
    stage.sound(scene.taken.length ? "good" : "seed");
    return;
  }
  tray.hold(scene.before);
  tray.trace(null);
  let from = tray.pit(scene.pit);
  from.ring("from");
  from.hold(0);

  const hand = el("div", "jc-handful");
  for (const [sown, letter] of scene.path.entries()) {
    const to = tray.pit(letter);
    heap(hand, scene.path.length - sown, 0);
    await show.fly(hand, from.bowl, to.bowl, ms * 0.6);
    heap(hand, scene.path.length - sown - 1, 0);
    to.hold(to.seeds + 1);
    to.ring(letter === scene.pit ? "from" : "sown", sown + 1);
    if (!show.still) stage.sound("seed", Math.min(sown, HIGHEST_NOTE));
    const falling = [{ transform: "translateY(-140%) scale(1.4)" }, { transform: "none" }];
    await Promise.all([
      show.move(at(to.bowl.children, to.seeds - 1), falling, ms * 0.4, "ease-in"),
      sown + 1 < scene.path.length && show.fly(hand, to.bowl, to.bowl, ms * 0.4),
    ]);
    from = to;
  }
  await show.pause(ms * 0.8);
  await capture(stage, scene, ms);
}

async function capture(stage: Stage, scene: Sowing, ms: number): Promise<void> {
  const { tray, show } = stage;
  const store = at(tray.stores, scene.seat);
  let stored = at(scene.before.stores, scene.seat);
  for (const letter of scene.taken) {
    const pit = tray.pit(letter);
    const seeds = pit.seeds;
    pit.ring("taken", `+${seeds}`);
    if (!show.still) stage.sound("good");
    await show.pause(ms);
    pit.hold(0);
    const flights = Array.from({ length: seeds }, async (_, index) => {
      await show.pause(index * ms * 0.25);
      await show.fly(seed(index), pit.bowl, store, ms);
      hoard(store, ++stored);
      stage.scored?.(scene.seat, stored);
    });
    await Promise.all(flights);
  }
}
