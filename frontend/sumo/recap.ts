import { at, button, el } from "../shared/dom";
import { icon } from "../shared/icons";
import type { Recap, SumoBoardIntents, SumoView } from "../shared/protocol";
import type { Shell } from "../shared/shell";
import type { Words } from "./say";

/** One pupil's wrong cards and missed chances. With others at the screen, a cover comes first. */
export function openRecap(
  shell: Shell<SumoView, SumoBoardIntents>,
  say: Words,
  seat: number,
  back: () => void,
): void {
  const { seats } = shell.view;
  const { name } = at(seats, seat);
  const open = (body: HTMLElement[], ...more: HTMLElement[]) => {
    const close = button("jc-button", { "data-action": "close" }, back, shell.say("close"));
    const title = say("recap", { name });
    shell.dialogs.open({ kind: "recap", title, body, buttons: [close, ...more] }, true);
  };
  const reveal = async () => {
    const { answer } = await shell.ask("open-recap", { seat });
    if (answer) open(pages(answer, say));
  };
  if (seats.filter(({ computer }) => !computer).length === 1) {
    void reveal();
    return;
  }
  open(
    [el("p", "", {}, say("recap-cover", { name }))],
    button(
      "jc-button jc-go",
      { "data-action": "reveal" },
      reveal,
      icon("replay"),
      say("recap-open"),
    ),
  );
}

function pages({ laid, wrong, missed }: Recap, say: Words): HTMLElement[] {
  const lists = [
    { title: say("recap-wrong"), lines: wrong },
    { title: say("recap-missed"), lines: missed },
  ].filter(({ lines }) => lines.length);
  return [
    el(
      "p",
      "",
      {},
      laid > 0 && say("recap-laid", { count: laid }),
      !lists.length && ` ${say("recap-perfect")}`,
    ),
    ...lists.map(({ title, lines }) =>
      el(
        "div",
        "jc-rule",
        {},
        el("h3", "", {}, title),
        ...lines.map((line) => el("p", "", {}, line)),
      ),
    ),
  ];
}
