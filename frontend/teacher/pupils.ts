import { button, el } from "../shared/dom";
import type { Icon } from "../shared/icons";
import { nameForm } from "../shared/name-form";
import type { Named, PupilsContent } from "../shared/protocol";
import { openForm } from "./forms";
import { action, dropZone, row, show, upload } from "./parts";
import type { Desk } from "./view";

const FORMS = {
  adjustments: "settings",
  rename: "pencil",
  "give-back": "undo",
  retake: "again",
  merge: "plus",
  erase: "erase",
} as const satisfies Record<string, Icon>;

export function pupilsPage(desk: Desk, { settings, pupils, listed }: PupilsContent): HTMLElement {
  const { shell, say } = desk;
  const card = (id: string, name: string, about: string, act: () => void) =>
    button(
      "jc-button jc-pupil",
      { "data-adjust": id },
      act,
      el("bdi", "jc-name", {}, name),
      el("small", "", {}, about),
    );
  const cards = pupils.map((pupil) => {
    const about = [...(pupil.unlisted ? [say("unlisted")] : []), ...pupil.settings].join(" · ");
    return card(pupil.id, pupil.name, about || say("as-the-class"), () => openPupil(desk, pupil));
  });
  const whole = say("whole-class");
  return el(
    "div",
    "jc-page",
    {},
    dropZone(say("list-help"), say("choose-list"), ([file]) => file && takeList(desk, file)),
    el("p", "jc-note", {}, say("settings-help")),
    card("class", whole, settings.join(" · ") || say("nothing-set"), () =>
      openForm(shell, "adjustments", whole, { pupil: null }),
    ),
    el("h3", "", {}, say("pupils", { count: pupils.length })),
    el("div", "jc-pupils", {}, ...cards),
    row(
      nameForm(say("first-name"), say("add"), (name) => shell.ask("add-pupil", { name })),
      listed && action("drop-list", "close", say("drop-list"), () => shell.ask("drop-list")),
    ),
  );
}

function openPupil(desk: Desk, { id, name }: Named): void {
  const forms = Object.keys(FORMS) as (keyof typeof FORMS)[];
  const buttons = forms.map((form) => {
    const label = desk.say(`form-${form}`);
    return action(form, FORMS[form], label, () => {
      desk.shell.dialogs.close();
      void openForm(desk.shell, form, `${name} · ${label}`, { pupil: id });
    });
  });
  show(desk, "pupil", name, ...buttons);
}

async function takeList(desk: Desk, file: File): Promise<void> {
  const { shell } = desk;
  const refusal = await upload(desk, file);
  if (refusal) return shell.refuse(refusal);
  const { answer } = await shell.ask("read-list");
  if (answer?.several) await openForm(shell, "class", file.name);
}
