import { at, button, el, set, write } from "../shared/dom";
import type { TableScene } from "../shared/protocol";
import { startOver } from "./counters";
import type { Hands, Toy } from "./view";

export function table(hands: Hands): Toy<"table"> {
  const { shell, say } = hands;
  const element = el("div", "jc-toy jc-products");
  let cells: HTMLElement[] = [];
  let heads: HTMLElement[][] = [];

  const build = ({ factors }: TableScene) => {
    const head = (text: string | number) => el("b", "", { "aria-hidden": true }, String(text));
    heads = [factors.map(head), factors.map(head)];
    const rows = factors.map((a) =>
      factors.map((b) =>
        button("", { "data-cell": `${a}-${b}`, tabindex: -1 }, () =>
          shell.ask("tap", { cell: [a, b] }),
        ),
      ),
    );
    cells = rows.flat();
    at(cells, 0).tabIndex = 0;
    element.style.setProperty("--across", String(factors.length + 1));
    const lines = rows.flatMap((row, index) => [at(at(heads, 0), index), ...row]);
    element.replaceChildren(head("×"), ...at(heads, 1), ...lines);
  };

  // One stop for the Tab key, and the arrows within.
  element.addEventListener("keydown", (event) => {
    const across = Math.sqrt(cells.length);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    const next = step && cells[cells.indexOf(event.target as HTMLElement) + step];
    if (step) event.preventDefault();
    if (!next) return;
    for (const cell of cells) cell.tabIndex = cell === next ? 0 : -1;
    next.focus();
  });

  return {
    element,
    buttons: [startOver(hands)],
    draw(scene) {
      const { factors, sumos } = scene;
      if (cells.length !== factors.length ** 2) build(scene);
      scene.cells.flat().forEach(({ light, product }, index) => {
        const a = at(factors, Math.floor(index / factors.length));
        const b = at(factors, index % factors.length);
        const parity = light === "even" || light === "odd" ? say(light) : null;
        const label = [say("cell", { a, b }), product, parity].filter((part) => part !== null);
        set(at(cells, index), { "data-light": light, "aria-label": label.join(", ") });
        write(at(cells, index), product ?? "");
      });
      heads.forEach((side, sumo) => {
        side.forEach((head, index) => {
          const here = sumos?.[sumo] === factors[index];
          set(head, { "data-light": here && (sumo ? "blue" : "red") });
        });
      });
    },
  };
}
