import type { Act, Card, Dots, PitMark, PupilView, Seeds, Sumos, Threat } from "../shared/protocol";
import type { Say } from "../shared/words";
import type words from "../words/quiz.json";
import type { Keypad } from "./keypad";

export type Words = Say<keyof typeof words.fr>;

export interface PosedNumber {
  board: "number";
  input: "number";
  spoken: string;
  prompt: string | null;
  text: string;
}

export interface PosedChoice {
  board: "choice";
  input: "option" | "options";
  spoken: string;
  prompt: string;
  options: { value: string; label: string }[];
}

export interface PosedAwale {
  board: "awale";
  input: "number" | "pit" | "pits";
  spoken: string;
  prompt: string;
  seeds: Seeds;
  move: string | null;
  offered: string[];
  skips: boolean;
}

export interface PosedSumo {
  board: "sumo";
  input: "cards" | "sumos" | "pairs";
  spoken: string;
  prompt: string;
  sumos: Sumos;
  top: Card;
  cards: number[];
}

export type Question = PosedNumber | PosedChoice | PosedAwale | PosedSumo;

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
  hint: { lines: string[]; dots: Dots | null } | null;
  flash: { right: boolean; text: string } | null;
}

export interface NumberExplanation {
  question: PosedNumber;
  lines: string[];
  answer: number;
  dots: Dots | null;
}

export interface ChoiceExplanation {
  question: PosedChoice;
  lines: string[];
  answers: string[];
  picked: string[];
}

export interface AwaleExplanation {
  question: PosedAwale;
  lines: string[];
  marks: PitMark[];
  scenes: Act[];
  threats: Threat[];
}

export interface SumoExplanation {
  question: PosedSumo;
  lines: string[];
  cards: number[];
  sumos: Sumos;
}

export type Explanation =
  NumberExplanation | ChoiceExplanation | AwaleExplanation | SumoExplanation;

export type Feedback = Explanation & { kind: "feedback"; right: boolean; verdict: string };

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

export interface QuizView extends PupilView {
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
  /** It is given the explanation of the question that it shows. */
  explain(explanation: Explanation, right: boolean): void;
}

/** The parts of the page that every pane places in its own layout. */
export interface Parts {
  messages: HTMLElement;
  buttons: HTMLElement;
  picture: HTMLElement;
  submit(): void;
}
