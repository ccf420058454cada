import assert from "node:assert/strict";
import { test } from "node:test";
import { digitOf } from "../../frontend/quiz/digits";
import { Haste } from "../../frontend/shared/keys";
import { BURST_MS } from "../../frontend/shared/taps";

test("a digit is read from any keyboard", () => {
  assert.equal(digitOf({ key: "7", code: "Numpad7" }), "7");
  const azerty = [...`à&é"'(-è_ç`].map((key, digit) => digitOf({ key, code: `Digit${digit}` }));
  assert.equal(azerty.join(""), "0123456789");
  assert.equal(digitOf({ key: "§", code: "Digit6" }), "6");
});

test("the same sign on another key is no digit", () => {
  assert.equal(digitOf({ key: "-", code: "Minus" }), undefined);
  assert.equal(digitOf({ key: "&", code: "Digit7" }), undefined);
  assert.equal(digitOf({ key: "F1", code: "F1" }), undefined);
});

test("Enter is hasty for as long as the presses follow one another", () => {
  const enter = new Haste();
  const hasty = [0, 600, 1200, 1200 + BURST_MS].map((now) => enter.isHasty("Enter", false, now));
  assert.deepEqual(hasty, [false, true, true, false]);
});

test("the wait starts when the explanation comes, however slow the reply", () => {
  const enter = new Haste();
  enter.isHasty("Enter", true, 0);
  enter.noteFocus(5000);
  assert.equal(enter.isHasty("Enter", false, 5100), true);
});

test("Enter is hasty when time ran out mid-answer, and never after Tab", () => {
  for (const [key, hasty] of [
    ["4", true],
    ["Tab", false],
  ] as const) {
    const enter = new Haste();
    enter.isHasty(key, true, 0);
    assert.equal(enter.isHasty("Enter", false, 10), hasty);
  }
});
