import type { TableView } from "../shared/table";

export type Card = number | "zero-draw" | "zero-even";
export type Sumos = [number, number];

export interface HandView {
  seat: number;
  cards: Card[];
  /** Which cards fit, if the teacher has turned that help on. */
  fitting: boolean[] | null;
  drawn: Card | null;
  hint: { lines: string[]; card: Card | null; last: boolean } | null;
}

export type Beat =
  | { kind: "laid" | "wrong"; seat: number; card: Card; sumos: Sumos }
  | { kind: "drew"; seat: number }
  | { kind: "reversed" | "even" };

export interface SumoView extends TableView {
  top: Card;
  sumos: Sumos;
  pile: number;
  sizes: number[];
  /** Every hand, with open hands only. */
  open: Card[][] | null;
  /** `null` while the cover is down. */
  hand: HandView | null;
  /** Whether the cover was lifted, and can be put back. */
  coverable: boolean;
  /** In milliseconds, as of the last move. */
  clock: { left: number; whole: number; running: boolean } | null;
  direction: 1 | -1;
  drew: boolean;
  even: boolean;
  placeable: boolean;
  /** The seats that may call a zero out of turn. */
  callers: number[];
  cutting_in: boolean;
  scene: Beat[];
  mistake: string | null;
  product: boolean;
  /** The factors of a wrong card, if it may be shown in dots. */
  dots: Sumos | null;
  hints: boolean;
}
