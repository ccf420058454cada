import { el } from "../shared/dom";
import type { AssignmentsContent } from "../shared/protocol";
import { openForm } from "./forms";
import { action, row, saveFile, show } from "./parts";
import type { Desk } from "./view";

export function assignmentsPage(
  desk: Desk,
  { assignments, troubles }: AssignmentsContent,
): HTMLElement {
  const { shell, say } = desk;
  const cards = assignments.map(({ id: assignment, title, about }) =>
    el(
      "div",
      "jc-tile jc-assignment",
      {},
      el("div", "", {}, el("h3", "", {}, title), el("p", "jc-note", {}, about.join(" · "))),
      row(
        action("preview", "replay", say("preview"), () => preview(desk, assignment, title)),
        action("download", "download", say("notebook"), () =>
          saveFile(shell.ask("download-assignment", { assignment })),
        ),
        action("withdraw", "erase", say("withdraw"), () =>
          openForm(shell, "withdraw", title, { assignment }),
        ),
      ),
    ),
  );
  const create = () => openForm(shell, "assignment", say("new-assignment"));
  return el(
    "div",
    "jc-page",
    {},
    ...troubles.map((trouble) => el("p", "jc-trouble", {}, trouble)),
    el("p", "", {}, say("assignments-help")),
    row(action("new-assignment", "plus", say("new-assignment"), create, "jc-go")),
    ...cards,
  );
}

async function preview(desk: Desk, assignment: string, title: string): Promise<void> {
  const { answer } = await desk.shell.ask("preview", { assignment });
  if (!answer) return;
  const sheets = answer.map(({ name, questions }) =>
    el(
      "div",
      "jc-tile",
      {},
      el("h3", "", {}, name),
      el("ul", "jc-questions", {}, ...questions.map((text) => el("li", "", {}, text))),
    ),
  );
  show(desk, "wide", title, el("div", "jc-tiles", {}, ...sheets));
}
