import type { TeacherDeskIntents, TeacherView } from "../shared/protocol";
import type { Shell } from "../shared/shell";
import type { Say } from "../shared/words";
import type words from "../words/teacher.json";

export type Words = Say<keyof typeof words.fr>;

export interface Desk {
  shell: Shell<TeacherView, TeacherDeskIntents>;
  say: Words;
}
