import { at, el, fill, set } from "../shared/dom";
import type { Overview } from "../shared/protocol";
import { svg } from "../shared/svg";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [460, 112, 26, 26, 14, 8];

/** The seeds taken by each player, move by move. The lines differ by dash as well as by colour. */
export class Chart {
  readonly element: HTMLElement;
  private readonly cursor = svg("line", { class: "jc-cursor", y1: 0, y2: HEIGHT });

  constructor(
    private readonly overview: Overview,
    names: string[],
    title: string,
  ) {
    const { scores, moments, length } = overview;
    const final = at(scores, scores.length - 1).stores;
    const top = Math.max(10, Math.ceil(Math.max(...final) / 10) * 10);
    const y = (seeds: number) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * seeds) / top;
    const grid = Array.from({ length: top / 10 + 1 }, (_, tens) => [
      svg("line", {
        class: "jc-rung",
        x1: LEFT,
        x2: WIDTH - RIGHT,
        y1: y(tens * 10),
        y2: y(tens * 10),
      }),
      svg("text", { x: LEFT - 6, y: y(tens * 10) + 4, "text-anchor": "end" }, String(tens * 10)),
    ]);
    const lines = [0, 1].map((seat) => {
      const steps = scores.map(({ index, stores }) => `H${this.x(index)}V${y(at(stores, seat))}`);
      const d = `M${LEFT} ${y(at(at(scores, 0).stores, seat))}${steps.join("")}H${this.x(length)}`;
      return svg("path", { d, "data-seat": seat });
    });
    const flags = moments.map(({ index }, place) =>
      svg(
        "g",
        { class: "jc-flag", transform: `translate(${this.x(index + 1)} 9)` },
        svg("circle", { r: 8.5 }),
        svg("text", { y: 4.2, "text-anchor": "middle" }, String(place + 1)),
      ),
    );
    const plot = svg("svg", {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": title,
    });
    fill(plot, ...grid.flat(), this.cursor, ...lines, ...flags);
    const key = names.map((name, seat) => el("bdi", "jc-name", { "data-seat": seat }, name));
    this.element = el("div", "jc-chart", {}, el("p", "jc-key", {}, ...key), plot);
  }

  pointAt(index: number): void {
    set(this.cursor, { x1: this.x(index), x2: this.x(index) });
  }

  private x(index: number): number {
    return LEFT + ((WIDTH - LEFT - RIGHT) * index) / (this.overview.length || 1);
  }
}
