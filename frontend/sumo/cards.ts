import { el } from "../shared/dom";
import type { Card } from "../shared/protocol";
import type { Words } from "./say";

export const value = (card: Card): number => (typeof card === "number" ? card : 0);

export function cardName(card: Card, say: Words): string {
  return typeof card === "number" ? String(card) : say(card);
}

export function face(card: Card, say: Words): HTMLElement {
  const zero = typeof card !== "number";
  return el(
    "span",
    "jc-card",
    { "data-zero": zero, "data-digits": String(value(card)).length },
    el("b", "", {}, String(value(card))),
    zero && el("small", "", {}, say(`${card}-short`)),
  );
}

export const back = (): HTMLElement => el("span", "jc-card jc-back");
