import type { Say } from "../shared/words";
import type words from "../words/home.json";

export type Words = Say<keyof typeof words.fr>;
