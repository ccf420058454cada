import { el, fill, write } from "../shared/dom";
import { dots } from "../shared/dots";
import type { Hands, Toy } from "./view";

export function slates({ shell, say }: Hands): Toy<"slates"> {
  const [slate, side] = [el("div", "jc-slate"), el("div", "jc-dots-place")];
  const next = shell.button(
    "go-on",
    "next",
    () => "",
    () => shell.ask("go-on"),
    "jc-go",
  );
  let timer: number | undefined;
  return {
    element: el("div", "jc-toy", {}, slate, side),
    buttons: [next],
    draw({ step, text, place, recap, seconds, dots: shape }) {
      const signal = el("p", "jc-signal", { role: "timer" });
      write(next.querySelector("span") ?? next, say(`slates-${step}`));
      fill(
        slate,
        place && el("small", "", {}, place),
        recap.length
          ? el("ul", "jc-answers", {}, ...recap.map((line) => el("li", "", {}, line)))
          : el("p", "jc-sum", {}, text || "? × ?"),
        signal,
      );
      fill(side, shape && dots(shape, shell.say));
      clearInterval(timer);
      if (!seconds) return;
      let left = seconds;
      write(signal, left);
      timer = setInterval(() => {
        write(signal, --left || say("slates-up"));
        if (left) return;
        clearInterval(timer);
        shell.sound("good");
      }, 1000);
    },
  };
}
