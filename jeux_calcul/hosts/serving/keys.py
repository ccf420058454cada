"""The day's class code and secrets, and the wait that slows guessing."""

import secrets
from collections.abc import Callable
from datetime import date
from math import ceil
from time import monotonic
from typing import NamedTuple

from ...storage.live import ServerNotes

CODE_DIGITS = 6
FREE_TRIES = 5
SECONDS_A_TRY = 15


class Keys(NamedTuple):
    code: str
    token: str
    """The teacher's."""
    secret: str
    """It signs the cookies."""


def todays_keys(notes: ServerNotes) -> Keys:
    """The same after a restart, so that no tablet has to give the code again."""
    kept, today = notes.folder.get("keys"), date.today().isoformat()
    if kept and kept.get("day") == today:
        return Keys(*kept["keys"])
    code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    keys = Keys(code, secrets.token_hex(24), secrets.token_hex(32))
    notes.folder.put("keys", {"day": today, "keys": keys})
    return keys


def is_same(typed: str, key: str) -> bool:
    return secrets.compare_digest("".join(typed.split()).encode("utf-8", "replace"), key.encode())


class Guesses:
    """An address has a few tries, and then earns one at a time."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._forgiven_at: dict[str, float] = {}

    def seconds_to_wait(self, address: str) -> int:
        owed = self._forgiven_at.get(address, 0) - self._clock()
        return max(0, ceil(owed - (FREE_TRIES - 1) * SECONDS_A_TRY))

    def note_wrong(self, address: str) -> None:
        now = self._clock()
        self._forgiven_at = {other: at for other, at in self._forgiven_at.items() if at > now}
        self._forgiven_at[address] = self._forgiven_at.get(address, now) + SECONDS_A_TRY
