import type common from "../words/common.json";
import { el, setVariables } from "./dom";
import type { Dots } from "./protocol";
import type { Say } from "./words";

/** A product as rows of dots, with the running total beside each row. */
export function dots(
  { rows, size, known, totals }: Dots,
  say: Say<keyof typeof common.fr>,
): HTMLElement {
  const lines = Array.from({ length: Math.max(rows, known) }, (_, row) => {
    const part = row >= rows ? "spare" : row >= known ? "added" : null;
    const line = el(
      "span",
      "jc-dot-row",
      { "data-fifth": row === 5, "data-part": part, "data-last": row === rows - 1 },
      ...Array.from({ length: size }, () => el("i")),
      totals && el("b", "", {}, String((row + 1) * size)),
    );
    setVariables(line, { row });
    return line;
  });
  const description = say("dots", { count: rows, size });
  return el("div", "jc-dots", { role: "img", "aria-label": description }, ...lines);
}
