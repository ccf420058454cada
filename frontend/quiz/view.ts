import type { Act, Mark, Seeds, Threat } from "../awale/view";
import type { DeskView } from "../shared/desk";
import type { DotsShape } from "../shared/dots";
import type { Say } from "../shared/words";
import type { Card, Sumos } from "../sumo/view";
import type words from "../words/quiz.json";
import type { Keypad } from "./keypad";

export type Words = Say<keyof typeof words.fr>;

export interface TableQuestion {
  board: "number";
  input: "number";
  spoken: string;
  text: string;
}

export interface AwaleQuestion {
  board: "awale";
  input: "number" | "pit" | "pits";
  spoken: string;
  prompt: string;
  seeds: Seeds;
  move: string | null;
  offered: string[];
  skips: boolean;
}

export interface SumoQuestion {
  board: "sumo";
  input: "cards" | "sumos" | "pairs";
  spoken: string;
  prompt: string;
  sumos: Sumos;
  top: Card;
  cards: number[];
}

export type Question = TableQuestion | AwaleQuestion | SumoQuestion;

export interface Start {
  kind: "start";
  lines: string[];
  resumed: boolean;
  known: boolean;
  levels?: string[];
}

export interface Asking {
  kind: "question";
  key: string;
  question: Question;
  limit: number | null;
  minute: boolean;
  hints: boolean;
  hint: { lines: string[]; dots: DotsShape | null } | null;
  flash: { right: boolean; text: string } | null;
}

export interface Feedback {
  kind: "feedback";
  question: Question;
  right: boolean;
  verdict: string;
  lines: string[];
  answer?: number;
  dots?: DotsShape | null;
  marks?: Mark[];
  scenes?: Act[];
  threats?: Threat[];
  cards?: number[];
  sumos?: Sumos;
}

export interface End {
  kind: "end";
  verdict: string;
  proud: boolean;
  lines: string[];
  belt: string;
  missed: { place: number; label: string }[];
  again: boolean;
  hand_in?: boolean;
  levels?: string[];
}

export interface QuizView extends DeskView {
  title: string;
  access: { large_text: boolean; wide_spacing: boolean; read_aloud: boolean };
  progress: { done: number; total: number } | null;
  stage: Start | Asking | Feedback | End;
}

/** One question on the page. */
export interface Pane {
  element: HTMLElement;
  /** Where the answer is a number. */
  keypad?: Keypad;
  /** What the pupil has entered so far. */
  answer(): { typed: unknown; either_row?: boolean };
  focus(): void;
  explain(feedback: Feedback): void;
}

/** The parts of the page that every pane places in its own layout. */
export interface Parts {
  messages: HTMLElement;
  buttons: HTMLElement;
  picture: HTMLElement;
  submit(): void;
}
