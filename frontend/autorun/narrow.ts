import type { Application, Widget } from "./jupyter";

/** Phones and tablets, whichever way they are held. */
const NARROW = matchMedia("(max-width: 1100px)");
/** Where `styles.css` hides the side bars too. */
const UPRIGHT = matchMedia("(max-width: 900px)");

/** Lumino reads the styles' sizes only when it is asked to. */
function refit(widget: Widget): void {
  widget.fit();
  for (const child of widget.children()) refit(child);
}

/** On a narrow screen the side panels close: at the start, and when a file is chosen in one. */
export async function favourTheNotebook({ restored, shell }: Application): Promise<void> {
  function closePanels(): void {
    if (!NARROW.matches) return;
    shell.collapseLeft();
    shell.collapseRight();
  }

  await restored;
  closePanels();
  shell.currentChanged.connect(closePanels, shell);
  NARROW.addEventListener("change", closePanels);
  UPRIGHT.addEventListener("change", () => refit(shell));
}
