import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Show } from "../../frontend/shared/show";

Object.assign(globalThis, { matchMedia: () => ({ matches: false }), reportError: assert.ifError });

function showOf(scenes: number) {
  const root = { toggleAttribute: () => true } as unknown as HTMLElement;
  const [show, ended] = [new Show(root, root), [] as number[]];
  for (let scene = 0; scene < scenes; scene++)
    show.add(() => show.pause(60_000).then(() => void ended.push(scene)));
  return { show, ended };
}

test("a tap ends every scene, in order, and the next tap is the pupil's own", async () => {
  const { show, ended } = showOf(3);
  await setImmediate();
  assert.deepEqual([show.interrupt(), ended], [true, []]);
  await setImmediate();
  assert.deepEqual([show.interrupt(), show.still, ended], [false, false, [0, 1, 2]]);
});

test("a board that has fallen far behind catches up by itself", async () => {
  const { show, ended } = showOf(17);
  await setImmediate();
  assert.deepEqual([show.busy, ended.length], [false, 17]);
});
