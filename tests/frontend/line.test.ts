import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Backlog } from "../../frontend/shared/backlog";
import { Line, type Model, type Reply, type View } from "../../frontend/shared/line";

/** A line, with Python's end of it in the test's hands. */
function connected() {
  const sent: { id: string; intent: string; rev: number }[] = [];
  const python = { rev: 1, silent: false, sent, reply: (_: Reply) => {} };
  const model = {
    get: () => ({ rev: python.rev }),
    send: (message: (typeof sent)[number]) => sent.push(message),
    on: (_: string, hear: (reply: Reply) => void) => Object.assign(python, { reply: hear }),
    off: () => {},
  };
  const line = new Line(model as unknown as Model<View>, (silent) => {
    python.silent = silent;
  });
  return { line, python };
}

test("an intent that is still unanswered is not sent again, unless it must count", async () => {
  const { line, python } = connected();
  void line.send("draw");
  assert.deepEqual(await line.send("draw"), { stale: true });
  line.repeat("draw");
  assert.equal(python.sent.length, 2);
  line.close();
});

test("a reply settles the intents that were lost before it", async () => {
  const { line, python } = connected();
  const replies = Promise.all([line.send("one"), line.send("two")]);
  const reply = python.sent[1]?.id;
  python.reply({ reply: "another view's" });
  python.reply({ reply, answer: 2 });
  assert.deepEqual(await replies, [{ stale: true }, { reply, answer: 2 }]);
});

test("silence is noticed each time, after the time that Python asked for", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { line, python } = connected();
  line.extraMs = 1000;
  for (const _ of [1, 2]) {
    python.silent = false;
    void line.send("play");
    mock.timers.tick(4999);
    assert.equal(python.silent, false);
    mock.timers.tick(1);
    assert.equal(python.silent, true);
  }
  python.reply({ reply: python.sent[1]?.id });
  assert.equal(python.silent, false);
});

test("taps made while Python is silent are dropped, and the next one goes", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { line, python } = connected();
  const backlog = new Backlog(
    (intent) => line.send(intent),
    () => false,
  );
  for (const _ of [1, 2, 3]) backlog.add("undo");
  mock.timers.tick(4000);
  await setImmediate();
  backlog.add("stop");
  python.reply({ reply: python.sent[1]?.id });
  await setImmediate();
  assert.deepEqual(
    python.sent.map(({ intent }) => intent),
    ["undo", "stop"],
  );
});

test("a backlog waits for the computer, then sends each intent at its own revision", async () => {
  const { line, python } = connected();
  let thinking = true;
  const backlog = new Backlog(
    (intent) => line.send(intent),
    () => thinking,
  );
  backlog.add("undo");
  backlog.add("undo");
  assert.equal(python.sent.length, 0);
  thinking = false;
  void backlog.flush();
  for (const place of [0, 1]) {
    python.rev++;
    python.reply({ reply: python.sent[place]?.id });
    await setImmediate();
  }
  assert.deepEqual(
    python.sent.map(({ rev }) => rev),
    [1, 2],
  );
});
