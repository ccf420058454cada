import type { Fields, Given, Reply } from "../shared/line";
import type { TeacherDeskIntents as Intents, Section } from "../shared/protocol";
import { showForm } from "../shared/settings";
import type { Desk } from "./view";

type NameIn<Intent> = Intent extends `open-${infer Name}` ? Name : never;
type FormName = Exclude<NameIn<keyof Intents>, "settings">;
/** What a form is about goes with both of its intents. */
type About<Name extends FormName> = Given<Intents, `open-${Name}`> &
  [Omit<Fields<Intents, `save-${Name}`>, "values">?];
type Send<Answer> = (intent: string, fields?: object) => Promise<Reply<Answer>>;

/** A form that Python describes in answer to `open-NAME`, and takes back in `save-NAME`. */
export function openForm<Name extends FormName>(
  shell: Desk["shell"],
  name: Name,
  title: string,
  ...[about]: About<Name>
): Promise<void> {
  // The compiler follows the callers' names, but not one that is put together here.
  const open = shell.ask.bind(shell) as Send<Section[]>;
  const save = shell.line.send.bind(shell.line) as Send<null>;
  const described = open(`open-${name}`, about);
  return showForm(shell, title, described, (values) => save(`save-${name}`, { ...about, values }));
}
