// What the keys, the menus and the toolbar may do to a protected lesson.
import words from "../words/host.json";
import { type Commands, type MainMenu, type Notebooks, type Panel, SETTINGS } from "./jupyter";
import { isLesson, isProtected, isTitled, protect, unprotect } from "./protection";
import { recognise } from "./recognition";

const SWITCH = "jeux-calcul:protect";
const FAMILY = "notebook:";

/** Those that are allowed are listed, so that whatever a later JupyterLab adds is refused. */
const HARMLESS = [
  /^(create-new|close-and-shutdown|trust|export-to-format|show-export-guidance)$/,
  /^(change|get|interrupt|reconnect-to|restart|shutdown)-kernel$/,
  /^(run-all-cells|restart-run-all|render-all-markdown)$/,
  /^(move-cursor-up|move-cursor-down|enter-command-mode|copy-selected-text|copy-to-clipboard)$/,
];
const TYPING = /^(enter-edit-mode|undo|redo|cut-selected-text|paste-text)$/;
const RUNNING = /^(run-cell|run-cell-and-select-next)$/;
/** No shortcut made of these works: a child who answers 100 would restart the kernel with `0 0`. */
const CHARACTER = /^(Shift )?\S$/;

function isAllowed(name: string, panel: Panel): boolean {
  if (HARMLESS.some((pattern) => pattern.test(name))) return true;
  const cell = panel.content.activeCell;
  if (cell?.model.type !== "code") return false;
  if (TYPING.test(name)) return !isTitled(cell);
  // Where the widgets are drawn by themselves, running one again would only erase its game.
  return RUNNING.test(name) && (!isTitled(cell) || recognise(panel) === undefined);
}

/** Shortcuts, menus and buttons all ask `isEnabled` first. JupyterLab offers no other veto. */
export function disableHarmfulCommands(commands: Commands, notebooks: Notebooks): void {
  const isEnabled = commands.isEnabled.bind(commands);
  commands.isEnabled = (id, args) => {
    const panel = notebooks.currentWidget;
    if (panel && isProtected(panel)) {
      if (args?._luminoEvent?.keys?.every((key) => CHARACTER.test(key))) return false;
      if (id.startsWith(FAMILY) && !isAllowed(id.slice(FAMILY.length), panel)) return false;
    }
    return isEnabled(id, args);
  };
}

/** A tick at the top of the Edit menu, with no shortcut: it cannot be reached by accident. */
export function addProtectionSwitch(
  commands: Commands,
  notebooks: Notebooks,
  menu: MainMenu,
): void {
  const holds = (test: (panel: Panel) => boolean) => () =>
    notebooks.currentWidget !== null && test(notebooks.currentWidget);
  commands.addCommand(SWITCH, {
    label: words[SETTINGS.jeuxCalculLanguage as keyof typeof words].protect[0],
    isVisible: holds((panel) => isProtected(panel) || isLesson(panel)),
    isToggled: holds(isProtected),
    execute() {
      const panel = notebooks.currentWidget;
      if (panel) (isProtected(panel) ? unprotect : protect)(panel);
      commands.notifyCommandChanged();
    },
  });
  menu.editMenu.addGroup([{ command: SWITCH }], -1);
}
