import type { RenderProps } from "@anywidget/types";
import { Shell } from "../shared/shell";
import { SumoBoard } from "./board";
import type { SumoView } from "./view";

function render({ model, el }: RenderProps<{ view: SumoView }>): () => void {
  const shell = new Shell<SumoView>(model, "sumo", () => "Sumo");
  const board = new SumoBoard(shell);
  const unmount = shell.mount(el, (view) => board.table.receive(view));
  return () => {
    board.clock.stop();
    unmount();
  };
}

export default { render };
