import type { Mark, Seeds, Scene as Sowing } from "../awale/view";
import type { DotsShape } from "../shared/dots";
import type { View } from "../shared/line";
import type { Shell } from "../shared/shell";
import type { Say } from "../shared/words";
import type words from "../words/hands.json";

export type Words = Say<keyof typeof words.fr>;

export interface Counter {
  name: string;
  label: string;
  value: number;
  less: boolean;
  more: boolean;
}

export interface Scenes {
  array: { dots: DotsShape; turns: number; sums: string[] };
  table: {
    factors: number[];
    cells: { light: string | null; product: number | null }[][];
    sumos: [number, number] | null;
  };
  sower: { seeds: Seeds; marks: Mark[]; left: number };
  tree: {
    floors: { pit: string; chosen: boolean; taken: number | null }[][];
    seeds: Seeds;
    last: Sowing | null;
  };
  slates: {
    step: "start" | "question" | "answer" | "end";
    text: string;
    place?: string;
    dots: DotsShape | null;
    recap: string[];
    seconds: number | null;
  };
}

export type Kind = keyof Scenes;

export interface HandsView extends View {
  title: string;
  counters: Counter[];
  /** Nothing while an exit check is under way. */
  scene: (Scenes[Kind] & { kind: Kind; lines: string[] }) | null;
}

/** What is handled, and the buttons that go beside it. */
export interface Toy<K extends Kind> {
  element: HTMLElement;
  buttons: HTMLElement[];
  draw(scene: Scenes[K]): void;
}

export interface Hands {
  shell: Shell<HandsView>;
  say: Words;
}
