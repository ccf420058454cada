import { button, el } from "../shared/dom";
import type { LiveContent } from "../shared/protocol";
import { openForm } from "./forms";
import { action, row } from "./parts";
import type { Desk } from "./view";

export function livePage({ shell, say }: Desk, { present, away, missed, tables }: LiveContent) {
  const cards = present.map(({ visit, name, place, answers, worry }) =>
    button(
      "jc-button jc-pupil",
      { "data-visit": visit, "data-worry": Boolean(worry) },
      () => openForm(shell, "wrong-name", say("not-them", { name }), { visit }),
      el("bdi", "jc-name", {}, name),
      el("small", "", {}, place),
      el("small", "", {}, say("answers-today", { count: answers })),
      worry && el("b", "", {}, worry),
    ),
  );
  const facts = missed.map(({ fact, pupils }) =>
    el("span", "", {}, el("b", "", {}, fact), " · ", say("pupils", { count: pupils })),
  );
  const games = tables.map(({ id: table, kind, names }) =>
    row(
      el("p", "", {}, el("b", "", {}, say(`game-${kind}`)), ` · ${names.join(", ")}`),
      action("close-table", "close", say("close-table"), () => shell.ask("close-table", { table })),
    ),
  );
  const seat = () => openForm(shell, "table", say("new-table"));
  return el(
    "div",
    "jc-page",
    {},
    el("h3", "", {}, say("online", { count: present.length })),
    el("p", "jc-note", {}, say("live-help")),
    el("div", "jc-pupils", {}, ...cards),
    away.length > 0 && el("p", "jc-note", {}, say("away", { names: away.join(", ") })),
    el("h3", "", {}, say("missed")),
    el("p", "jc-members jc-missed", {}, ...(facts.length ? facts : [say("none-missed")])),
    el("h3", "", {}, say("tables")),
    ...games,
    row(action("new-table", "plus", say("new-table"), seat)),
  );
}
