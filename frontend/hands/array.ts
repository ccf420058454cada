import { el, fill } from "../shared/dom";
import { dots } from "../shared/dots";
import { labelled } from "./counters";
import type { Hands, Toy } from "./view";

export function array(hands: Hands): Toy<"array"> {
  const { shell, say } = hands;
  const [place, sums] = [el("div", "jc-dots-place"), el("div", "jc-sums")];
  let turned: number | undefined;
  return {
    element: el("div", "jc-toy", {}, place, sums),
    buttons: [
      labelled(
        hands,
        "turn",
        "again",
        () => say("turn"),
        () => shell.ask("turn"),
        "jc-go",
      ),
    ],
    draw(scene) {
      const picture = dots(scene.dots, shell.say);
      picture.classList.toggle("jc-turning", turned !== undefined && scene.turns !== turned);
      turned = scene.turns;
      fill(place, picture);
      fill(sums, ...scene.sums.map((sum) => el("p", "", {}, sum)));
    },
  };
}
