import { Backlog } from "./backlog";
import { Desk, type DeskView } from "./desk";
import { enable, set, write } from "./dom";
import { openGames } from "./saved-games";
import type { Shell } from "./shell";
import { cheer, confirm, openEnding, openRules } from "./table-dialogs";

export interface Ending {
  winners: number[];
  why: string[];
  scores: string[];
}

/** What both boards' views hold. */
export interface TableView extends DeskView {
  change: { count: number; kind: "played" | "undone" | "restarted" };
  seats: { name: string; computer: boolean }[];
  turn: number;
  status: string;
  said: string[];
  started: boolean;
  thinking: boolean;
  waiting: boolean;
  /** Why the computer could not play. */
  trouble: string | null;
  ending: Ending | null;
  /** A game was erased to make way for this one, and can still be brought back. */
  erased: boolean;
  /** The other seats are at other screens, so nobody stops or restarts the game alone. */
  shared?: boolean;
}

/** What makes a table one game or the other. */
export interface Painter<V extends TableView> {
  /** Show a view from nothing but itself. */
  draw(view: V): void;
  /** Act out what led to a view. `draw` follows. */
  play(view: V, before: V, moved: boolean): Promise<void>;
  /** What a screen reader hears when a view comes. */
  news(view: V): string[];
  trophy(): Element[];
  /** What else the end screen offers. */
  afterwards(view: V): HTMLElement[];
  /** Whether the whole game may be sent to the page, as a file. */
  readonly exported: boolean;
}

const THINKING_PAUSE_MS = 700;
const LONG_NAME = 14;
const AFTER_THE_GAME = ["ending", "recap"];

/** The life of a game on the page: moves in order, then an end screen. */
export class Table<V extends TableView> {
  readonly step: HTMLElement;
  readonly stop: HTMLElement;
  readonly newGame: HTMLElement;
  private readonly rematch: HTMLElement;
  private drawn: V | undefined;
  private readonly bringBack: HTMLElement;
  /** While the computer thinks an intent would arrive out of date, so it waits for the move. */
  private readonly backlog = new Backlog(
    (intent) => this.shell.ask(intent),
    () => this.shell.view.thinking,
  );

  constructor(
    private readonly shell: Shell<V>,
    private readonly painter: Painter<V>,
  ) {
    const { say } = shell;
    new Desk(shell);
    const send = (intent: string) => this.send(intent);
    const startAgain = () =>
      shell.view.started && !shell.view.ending
        ? confirm(shell, "new-game", send)
        : send("new-game");
    this.step = shell.button(
      "step",
      "robot",
      () => say("step"),
      () => shell.ask("step"),
      "jc-go",
    );
    this.stop = shell.button(
      "stop",
      "stop",
      () => say("stop"),
      () => confirm(shell, "stop", send),
    );
    this.newGame = shell.button("new-game", "plus", () => say("new-game"), startAgain);
    this.rematch = shell.button(
      "play-again",
      "again",
      () => say("rematch"),
      () => shell.ask("rematch"),
      "jc-go",
    );
    this.bringBack = shell.button(
      "bring-back",
      "undo",
      () => say("bring-back"),
      () => send("bring-back"),
      "jc-help",
    );
    const games = shell.tool(
      "games",
      "save",
      () => say("games"),
      () => openGames(shell, painter.exported),
    );
    games.hidden = shell.view.desk.hosted;
    this.newGame.hidden = Boolean(shell.view.shared);
    shell.tools.prepend(
      shell.tool(
        "rules",
        "rules",
        () => say("rules"),
        () => openRules(shell),
      ),
      games,
    );
  }

  get buttons(): HTMLElement[] {
    return [this.stop, this.newGame, this.rematch, this.bringBack];
  }

  send(intent: string): void {
    this.backlog.add(intent);
  }

  showEnding(view: V): void {
    const { shell, painter } = this;
    if (view.ending)
      openEnding(shell, view, view.ending, painter.trophy(), painter.afterwards(view));
  }

  receive(view: V): void {
    const { shell, painter, drawn: before } = this;
    this.drawn = view;
    void this.backlog.flush();
    if (!before) {
      this.draw(view, true);
      return;
    }
    const moved = view.change.count !== before.change.count;
    if (moved) shell.announce([...painter.news(view), view.status]);
    shell.show.add(async () => {
      if (moved && AFTER_THE_GAME.includes(shell.dialogs.kind ?? "")) shell.dialogs.close();
      if (moved && before.thinking) await shell.show.pause(THINKING_PAUSE_MS);
      set(shell.root, { "data-thinking": false });
      await painter.play(view, before, moved);
      this.draw(view, moved);
    });
  }

  draw(view: V, fresh: boolean): void {
    const { shell } = this;
    shell.keepingFocus(() => {
      write(shell.status, view.status);
      set(shell.status, { "data-long": view.seats.some(({ name }) => name.length > LONG_NAME) });
      set(shell.root, { "data-thinking": view.thinking });
      this.step.hidden = !view.waiting;
      this.stop.hidden = Boolean(view.ending || view.shared || view.erased);
      this.bringBack.hidden = !view.erased;
      this.rematch.hidden = !view.ending;
      enable(this.stop, view.started);
      if (view.trouble) write(shell.notice, view.trouble);
      this.painter.draw(view);
    });
    if (fresh || shell.dialogs.kind === "ending") this.showEnding(view);
    if (fresh && view.ending) cheer(shell, view, view.ending);
  }
}
