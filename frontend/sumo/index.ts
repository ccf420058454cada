import type { RenderProps } from "@anywidget/types";
import type { SumoBoardIntents, SumoView } from "../shared/protocol";
import { Shell } from "../shared/shell";
import { SumoBoard } from "./board";

function render({ model, el }: RenderProps<{ view: SumoView }>): () => void {
  const shell = new Shell<SumoView, SumoBoardIntents>(model, "sumo", () => "Sumo");
  const board = new SumoBoard(shell);
  const unmount = shell.mount(el, (view) => board.game.receive(view));
  return () => {
    board.clock.stop();
    unmount();
  };
}

export default { render };
