import assert from "node:assert/strict";
import { test } from "node:test";
import { offsetIn } from "../../frontend/shared/sight";

const ROOM = { top: 100, bottom: 700 };

test("a dialog goes in the middle of what is seen of its widget", () => {
  assert.equal(offsetIn({ top: 200, bottom: 600 }, ROOM, 100), 150);
  assert.equal(offsetIn({ top: -2000, bottom: 3000 }, ROOM, 200), 2300);
  assert.equal(offsetIn({ top: -500, bottom: 400 }, ROOM, 100), 700);
});

test("it keeps the place that it has, for as long as it fits there", () => {
  assert.equal(offsetIn({ top: 0, bottom: 2000 }, ROOM, 200, 150), 150);
  assert.equal(offsetIn({ top: 0, bottom: 2000 }, ROOM, 590, 150), 110);
});

test("it never leaves its widget, and is in sight whenever it can be", () => {
  for (let top = -1500; top <= 1500; top += 50) {
    for (const height of [50, 300, 600]) {
      const frame = { top, bottom: top + 800 };
      const offset = offsetIn(frame, ROOM, height);
      assert.ok(offset >= 0 && offset + height <= 800);
      const seen = Math.min(frame.bottom, ROOM.bottom) - Math.max(top, ROOM.top);
      const inSight = top + offset >= ROOM.top && top + offset + height <= ROOM.bottom;
      assert.equal(inSight, seen >= height);
    }
  }
});
