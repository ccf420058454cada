import { button, el, fill, picture } from "../shared/dom";
import type { GridView, ResultsContent } from "../shared/protocol";
import { openForm } from "./forms";
import { action, dropZone, grid, row, saveFile, show, upload } from "./parts";
import type { Desk } from "./view";

export function resultsPage(desk: Desk, results: ResultsContent): HTMLElement {
  const { shell, say } = desk;
  const { sample, hidden, answers, notices, groups, tables } = results;
  const flip = (name: "sample" | "hide_names", value: boolean) => () =>
    shell.ask("switch", { name, value });
  const exports = (["pdf", "xlsx", "csv"] as const).map((kind) =>
    action(kind, "download", kind.toUpperCase(), () => saveFile(shell.ask("export", { kind }))),
  );
  const charts = el("div", "jc-charts");
  if (answers) void chartsOf(desk, null).then((drawn) => fill(charts, ...drawn));
  const cutOffs = () => openForm(shell, "cut-offs", say("cut-offs"));
  return el(
    "div",
    "jc-page",
    {},
    sample
      ? el("p", "jc-trouble", {}, say("invented"))
      : dropZone(say("drop-help"), say("choose-files"), (files) => receive(desk, files), true),
    row(
      action("sample", "child", say(sample ? "my-class" : "sample"), flip("sample", !sample)),
      action("hide", "replay", say(hidden ? "show" : "hide"), flip("hide_names", !hidden)),
      action("cut-offs", "settings", say("cut-offs"), cutOffs),
      ...(tables.length ? exports : []),
    ),
    ...notices.map((notice) => el("p", "jc-trouble", {}, notice)),
    !answers && el("p", "", {}, say("no-results")),
    answers > 0 && el("h3", "", {}, say("groups")),
    answers > 0 && el("div", "jc-tiles", {}, ...groups.map((group) => groupCard(desk, group))),
    charts,
    ...tables.flatMap((table) => [el("h3", "", {}, table.title), tableOf(desk, table)]),
  );
}

function groupCard({ say }: Desk, group: ResultsContent["groups"][number]): HTMLElement {
  return el(
    "div",
    "jc-tile",
    {},
    el("h4", "", {}, group.title),
    el("p", "jc-members", {}, ...group.pupils.map((name) => el("bdi", "", {}, name))),
    el("p", "", {}, group.practise),
    el("p", "", {}, el("b", "", {}, say("deck"), " "), group.deck),
    el("small", "jc-note", {}, say("rests-on", { count: group.answers })),
  );
}

function tableOf(desk: Desk, { title, headings, rows }: GridView): HTMLElement {
  const lines = rows.map(([first, ...cells], number) => {
    const name = first?.text ?? "";
    const open = async () =>
      show(desk, "wide", name, el("div", "jc-charts", {}, ...(await chartsOf(desk, number))));
    return el(
      "tr",
      "",
      {},
      el("th", "", { scope: "row" }, button("jc-link", { "data-row": number }, open, name)),
      ...cells.map(({ text, note, level }) =>
        el("td", "", { "data-level": level }, text, note && el("small", "", {}, note)),
      ),
    );
  });
  return grid(title, headings, lines);
}

async function chartsOf({ shell }: Desk, row: number | null): Promise<HTMLElement[]> {
  const { answer = [], refusal } = await shell.line.send("charts", { row });
  if (refusal) shell.refuse(refusal);
  return answer.map(({ title, svg, description }) =>
    el("div", "", {}, el("h3", "", {}, title), picture(svg, description)),
  );
}

/** One file that is refused does not stop the others. */
async function receive(desk: Desk, files: File[]): Promise<void> {
  const { shell } = desk;
  const refusals: string[] = [];
  let first = true;
  for (const file of files) {
    const refusal =
      (await upload(desk, file)) ?? (await shell.line.send("receive", { first })).refusal;
    if (refusal) refusals.push(refusal);
    else first = false;
  }
  await shell.ask("read-again");
  if (refusals.length) shell.refuse(refusals.join(" "));
}
