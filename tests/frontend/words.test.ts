import assert from "node:assert/strict";
import { test } from "node:test";
import { inMinutes, inSeconds } from "../../frontend/shared/clock";
import { speaker } from "../../frontend/shared/words";
import words from "../../frontend/words/sumo.json";

const [fr, en] = [speaker(words, () => "fr"), speaker(words, () => "en")];

test("zero is singular in French and plural in English", () => {
  const counted = [0, 1, 2].flatMap((count) => [fr("cards", { count }), en("cards", { count })]);
  assert.deepEqual(counted, ["0 carte", "0 cards", "1 carte", "1 card", "2 cartes", "2 cards"]);
});

test("a language may have three forms, and needs none for millions", () => {
  const polish = { pl: { cards: ["karta", "karty", "kart"] } };
  const pl = speaker(polish as never, () => "pl" as never);
  const counted = [1, 2, 5, 22, 1.5].map((count) => pl("cards", { count }));
  assert.deepEqual(counted, ["karta", "karty", "kart", "karty", "kart"]);
  assert.equal(fr("cards", { count: 1e6 }), "1000000 cartes");
});

test("a name is never read as a pattern", () => {
  assert.equal(fr("playing", { name: "$& {name}" }), "$& {name} joue…");
});

test("a clock reads zero only once time is up", () => {
  assert.deepEqual([300_000, 59_001, 9000, 1].map(inMinutes), ["5:00", "1:00", "0:09", "0:01"]);
  assert.deepEqual([1, 0].map(inSeconds), ["1 s", "0 s"]);
});
