import { LETTERS, Tray } from "../awale/tray";
import { el, enable } from "../shared/dom";
import { labelled, startOver } from "./counters";
import type { Hands, Toy } from "./view";

export function sower(hands: Hands): Toy<"sower"> {
  const { shell, say } = hands;
  const tray = new Tray(
    () => shell.view.language,
    (pit) => shell.ask("choose", { pit }),
  );
  tray.arrange({ near: 0, counts: true, letters: true });
  tray.offer(LETTERS.slice(0, 6), 0);
  const sowOne = () => {
    shell.sound("seed");
    shell.line.repeat("sow");
  };
  const sowAll = () => shell.ask("sow", { everything: true });
  const sowing = [
    labelled(hands, "sow-one", "next", () => say("sow-one"), sowOne, "jc-go"),
    labelled(hands, "sow-all", "play", () => say("sow-all"), sowAll),
  ];
  return {
    element: el("div", "jc-toy", {}, tray.element),
    buttons: [...sowing, startOver(hands)],
    draw({ seeds, marks, left }) {
      tray.hold(seeds);
      tray.mark(marks);
      for (const button of sowing) enable(button, left > 0);
    },
  };
}
