import { el } from "../shared/dom";
import { Keypad } from "./keypad";
import type { Pane, Parts, TableQuestion, Words } from "./view";

export function tablePane(question: TableQuestion, parts: Parts, say: Words): Pane {
  const keypad = new Keypad(say, question.spoken, parts.submit);
  const { box, keys } = keypad;
  const [before, after] = question.text.split("…");
  const sum = el("p", "jc-sum", {}, before, box, after);
  const element = el(
    "div",
    "jc-pane jc-table-pane",
    {},
    el("div", "jc-slate", {}, sum),
    el("div", "jc-side", {}, keys, parts.picture),
    parts.messages,
    parts.buttons,
  );
  return {
    element,
    keypad,
    answer: () => ({ typed: box.value }),
    focus: () => box.focus({ preventScroll: true }),
    explain: ({ answer }) => {
      box.replaceWith(el("b", "jc-answer", {}, String(answer)));
      keys.remove();
    },
  };
}
