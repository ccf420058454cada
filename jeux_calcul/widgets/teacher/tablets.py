"""The page that gets the tablets in: the address, the class code, and what is open to them."""

import os
import subprocess
import sys
from contextlib import suppress
from time import sleep, time

from ...errors import InvalidInput
from ...i18n import Phrase
from ...station.offers import offers_in, opened_in
from ...storage.live import ServerNotes
from ...storage.visits import Visits
from ..intents import intent
from .page import DeskPage
from .qr import qr_code
from .views import (
    Poster,
    TabletsContent,
)

WITH_STDIN = "JEUX_CALCUL_ENDS_WITH_STDIN"
"""Set for a server that the desk starts, so that it never outlives the desk's kernel."""
_PATIENCE_SECONDS = 90
_SECONDS_BEFORE_HELP = 60


class TabletsPage(DeskPage):
    _server: subprocess.Popen[str] | None = None

    def content(self) -> TabletsContent:
        classroom = self._classroom
        opened, status = opened_in(classroom), ServerNotes(classroom).status()
        online = sum(visit.is_online for visit in Visits(classroom).all())
        server: Poster | None = (
            None
            if not status
            else {
                "addresses": [address.removeprefix("http://") for address in status["addresses"]],
                "code": status["code"],
                "qr": qr_code(f"{status['addresses'][0]}/?code={status['code']}"),
                "lan": status["lan"],
                "online": online,
                "lonely": not online and time() - status["since"] > _SECONDS_BEFORE_HELP,
            }
        )
        return {
            "server": server,
            "offers": [
                {"key": offer.key, "title": offer.title, "open": offer in opened}
                for offer in offers_in(classroom)
            ],
            "free_tables": classroom.read()["free_tables"],
        }

    @intent.never_stale
    def offer(self, key: str, opened: bool) -> None:
        if key not in [offer.key for offer in offers_in(self._classroom)]:
            raise InvalidInput("tablet.closed")
        with self._classroom.changing() as document:
            document["opened"][key] = opened

    @intent.never_stale
    def free_tables(self, opened: bool) -> None:
        with self._classroom.changing() as document:
            document["free_tables"] = opened

    @intent.never_stale
    def serve(self, lan: bool) -> None:
        notes, started = ServerNotes(self._classroom), time()
        if notes.status():
            return
        options = ["--no-browser", "--language", self._language, *(["--lan"] if lan else [])]
        log = notes.folder.path("log", ".txt")
        with notes.folder.locked(), log.open("w", encoding="utf-8") as errors:
            self._server = server = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "jeux_calcul",
                    "serve",
                    self._classroom.folder,
                    *options,
                ],
                env=os.environ | {WITH_STDIN: "1", "PYTHONUTF8": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                text=True,
                start_new_session=True,
            )
        while not notes.status() and time() - started < _PATIENCE_SECONDS:
            self._desktop.show_step(Phrase("tablet.starting"), int(time() - started), 10)
            with suppress(subprocess.TimeoutExpired):
                server.wait(0.3)
                raise InvalidInput("tablet.not-started", cause=log.read_text("utf-8")[-600:])

    @intent.never_stale
    def stop_serving(self) -> None:
        notes, asked = ServerNotes(self._classroom), time()
        notes.ask_to_stop()
        while notes.status() and time() - asked < _PATIENCE_SECONDS:
            self._desktop.show_step(Phrase("tablet.stopping"), int(time() - asked), 5)
            sleep(0.3)
        if self._server:
            self._server.communicate()
            self._server = None
