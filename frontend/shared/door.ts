import { Copies } from "./copies";
import { button, el, set, write } from "./dom";
import { download } from "./download";
import { icon } from "./icons";
import type { Reply } from "./line";
import { nameForm } from "./name-form";
import type { DoorIntents, PanelIntents, PupilView } from "./protocol";
import type { Shell } from "./shell";

/** The pupil's name beside « J'ai fini », and the door at which they give it. */
export class Door {
  private readonly name = el("bdi", "jc-name");
  private readonly copies: Copies;
  private readonly trouble = el("p", "jc-trouble", { role: "alert" });
  private noCopy = false;
  private timer: number | undefined;
  private asked: (() => void) | undefined;

  constructor(private readonly shell: Shell<PupilView, PanelIntents & DoorIntents>) {
    const { say, line } = shell;
    this.copies = new Copies(line, () => {
      this.noCopy = true;
      write(this.trouble, say("no-copy"));
    });
    const done = shell.button(
      "sign-out",
      "check",
      () => say("done"),
      () => shell.ask("sign-out"),
    );
    const handIn = shell.tool(
      "hand-in",
      "download",
      () => say("hand-in"),
      () => this.handIn(),
    );
    const who = shell.tool(
      "door",
      "child",
      () => say("who"),
      () => this.openDoor(),
    );
    const badge = el("div", "jc-badge", {}, this.name, done, handIn);
    shell.header.prepend(badge, who);
    shell.header.after(this.trouble);
    shell.label(() => {
      const { pupil, asks, reserved, copies, notice, pause } = shell.view.station;
      write(this.name, pupil?.name ?? "");
      write(this.trouble, notice ?? (this.noCopy && pupil ? say("no-copy") : ""));
      badge.hidden = !pupil;
      set(badge, { "data-served": shell.view.station.served });
      done.hidden = reserved;
      handIn.hidden = shell.view.station.served;
      who.hidden = Boolean(pupil) || !asks;
      if (pupil && shell.dialogs.kind === "door") shell.dialogs.close();
      if (!pupil && shell.dialogs.kind === "restore") shell.dialogs.close();
      this.copies.follow(copies);
      clearInterval(this.timer);
      if (copies.length) this.timer = setInterval(() => this.knock(), (pause * 1000) / 4);
      const asked = this.asked;
      if (asked && (pupil || shell.view.station.trying)) {
        this.asked = undefined;
        asked();
      }
    });
  }

  /** `then` runs once the pupil is in, with their work. */
  async openDoor(then: () => void = () => {}): Promise<void> {
    const { shell } = this;
    const { say, dialogs } = shell;
    const { answer } = await shell.ask("open-door");
    if (!answer) return;
    const refusal = el("p", "jc-notice", { role: "alert" });
    const enter = async (send: () => Promise<Reply>) => {
      this.asked = () => {
        dialogs.close();
        void this.offerCopy(then);
      };
      const reply = await send();
      write(refusal, reply.refusal ?? "");
      if (reply.refusal || reply.stale) this.asked = undefined;
    };
    const names = answer.pupils.map(({ id, name }) =>
      button(
        "jc-button",
        { "data-pupil": id },
        () => enter(() => shell.line.send("sign-in", { pupil: id })),
        el("bdi", "jc-name", {}, name),
      ),
    );
    const body = [
      names.length > 0 && el("div", "jc-names", {}, ...names),
      answer.typing &&
        nameForm(say(names.length ? "new-name" : "my-name"), say("its-me"), (name) =>
          enter(() => shell.line.send("sign-in", { name })),
        ),
    ];
    const tryOut = () =>
      shell.view.station.trying ? dialogs.close() : enter(() => shell.line.send("try-out"));
    const buttons = [
      refusal,
      answer.trial && button("jc-button", { "data-action": "try-out" }, tryOut, say("try-out")),
      button("jc-button", { "data-action": "cancel" }, () => dialogs.close(), say("cancel")),
    ];
    dialogs.open({ kind: "door", title: say("who"), body, buttons }, true);
    if (!names.length) dialogs.layer.querySelector("input")?.focus({ preventScroll: true });
  }

  private async offerCopy(then: () => void): Promise<void> {
    const { say, dialogs, view } = this.shell;
    const copy = view.station.copies.find(({ pupil }) => pupil === view.station.pupil?.id);
    const lost = copy && (await this.copies.lost(copy));
    if (!copy || !lost?.unknown.length) return then();
    const refusal = el("p", "jc-notice", { role: "alert" });
    const accept = async () => {
      const refused = await this.copies.giveBack(copy, lost);
      write(refusal, refused ?? "");
      if (!refused) dialogs.close();
    };
    const buttons = [
      refusal,
      button("jc-button", { "data-action": "cancel" }, () => dialogs.close(), say("not-mine")),
      button(
        "jc-button jc-go",
        { "data-action": "restore" },
        accept,
        icon("check"),
        say("restore"),
      ),
    ];
    const name = view.station.pupil?.name ?? "";
    const body = [el("p", "", {}, say("copy-found", { count: lost.unknown.length, name }))];
    dialogs.open({ kind: "restore", title: say("copy-title"), body, buttons }, true);
  }

  private knock(): void {
    if (this.shell.root.isConnected) void this.shell.line.send("knock");
    else clearInterval(this.timer);
  }

  async handIn(): Promise<void> {
    const { answer } = await this.shell.ask("hand-in");
    if (answer) download(answer.name, answer.text);
  }
}
