import { el, fill } from "../shared/dom";
import type { Sumos } from "../shared/protocol";
import { COLOURS } from "./ring";

/** `7 × 8 = 54`: what the pupil is about to claim. The product shows only as a help. */
export function drawEquation(
  line: HTMLElement,
  sumos: Sumos,
  gaps: number[],
  claim: number | null,
  help: boolean,
): void {
  const [red, blue] = sumos.map((square, sumo) =>
    el(
      "b",
      "jc-factor",
      { "data-colour": COLOURS[sumo] },
      gaps.includes(sumo) ? "…" : String(square),
    ),
  );
  const shown = help ? sumos[0] * sumos[1] : claim;
  const box = el("b", "jc-product", { "data-help": help }, shown === null ? "…" : String(shown));
  fill(line, red, " × ", blue, " = ", box);
}
