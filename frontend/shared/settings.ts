import { button, el, write } from "./dom";
import { control, type Field, same } from "./fields";
import { icon } from "./icons";
import type { View } from "./line";
import type { Shell } from "./shell";

interface Section {
  title: string;
  fields: Field[];
}

/** The widget's own settings. Python answers with a warning if they would destroy work. */
export function openSettings<V extends View>(shell: Shell<V>): Promise<void> {
  return openForm(shell, "settings", shell.say("settings"), {}, true);
}

/** A form that Python describes in answer to `open-NAME`, and takes back in `save-NAME`. */
export async function openForm<V extends View>(
  shell: Shell<V>,
  name: string,
  title: string,
  about: object = {},
  asksFirst = false,
): Promise<void> {
  const { answer: sections } = await shell.ask<Section[]>(`open-${name}`, about);
  if (!sections) return;
  const { say, dialogs } = shell;
  const fields = sections.flatMap((section) => section.fields);
  const columns = el("div", "jc-columns", {}, ...sections.map((one) => drawSection(one, shell)));
  const before = structuredClone(fields.map((field) => field.value));
  const atFirst = asksFirst ? { sure: false } : {};
  const refusal = el("p", "jc-notice", { role: "alert" });

  // A refusal or a second thought leads back to the form, with all that was typed.
  const save = async (more: object) => {
    const changed = fields.filter((field, index) => !same(field.value, before[index]));
    const values = Object.fromEntries(changed.map((field) => [field.name, field.value]));
    const reply = await shell.line.send<string>(`save-${name}`, { ...about, ...more, values });
    write(refusal, reply.refusal ?? "");
    if (reply.stale || !dialogs.kind) return;
    if (asksFirst && reply.answer) warn(reply.answer);
    else if (!reply.refusal && dialogs.kind !== "ending") dialogs.close();
    else if (dialogs.kind === "confirm") showForm();
  };
  const showForm = () => {
    const submit = () => save(atFirst);
    const buttons = [
      refusal,
      button("jc-button", { "data-action": "cancel" }, () => dialogs.close(), say("cancel")),
      button("jc-button jc-go", { "data-action": "save" }, submit, icon("check"), say("save")),
    ];
    dialogs.open({ kind: "settings", title, body: [columns], buttons }, true);
  };
  const warn = (warning: string) => {
    const buttons = [
      button("jc-button", { "data-action": "cancel" }, showForm, say("not-now")),
      button("jc-button jc-go", { "data-action": "confirm" }, () => save({}), say("new-game-yes")),
    ];
    const body = [el("p", "", {}, warning)];
    dialogs.open({ kind: "confirm", title: say("new-game-ask"), body, buttons }, true);
  };
  columns.addEventListener("keydown", ({ key, isComposing, target }) => {
    const inABox = (target as Element).matches(".jc-field > input");
    if (key === "Enter" && !isComposing && inABox) void save(atFirst);
  });
  showForm();
}

function drawSection<V extends View>({ title, fields }: Section, { say }: Shell<V>): HTMLElement {
  const controls = fields.map((field) => control(field, say));
  return el("div", "jc-section", {}, el("h3", "", {}, title), ...controls);
}
