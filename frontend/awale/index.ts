import type { RenderProps } from "@anywidget/types";
import type { AwaleBoardIntents, AwaleView } from "../shared/protocol";
import { Shell } from "../shared/shell";
import { AwaleBoard } from "./board";

function render({ model, el }: RenderProps<{ view: AwaleView }>): () => void {
  const shell = new Shell<AwaleView, AwaleBoardIntents>(model, "awale", () => "Awalé");
  const board = new AwaleBoard(shell);
  return shell.mount(el, (view) => board.game.receive(view));
}

export default { render };
