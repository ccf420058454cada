"""The parts of the settings panel that belong to Sumo."""

from ...games.sumo.cards import TABLES
from ...games.sumo.deck import Deck
from ...i18n import Label, Phrase
from ..form import Field, choices

_USUAL_MINUTES = (5, 10, 15, 20)


def deck_field(deck: Deck) -> Field:
    details = {
        "presets": choices((name, Phrase(f"sumo.deck-{name}")) for name in ("standard", "hard")),
        "choices": choices((table, f"×\u00a0{table}") for table in TABLES),
        "note": Phrase("board.restarts"),
    }
    return Field("deck", "options", Phrase("sumo.setting-deck"), deck, details)


def time_caps(chosen: int | None) -> list[tuple[int | None, Label]]:
    minutes = sorted({*_USUAL_MINUTES, chosen or _USUAL_MINUTES[0]})
    return [(None, Phrase("sumo.no-cap")), *((n, Phrase("sumo.minutes", n=n)) for n in minutes)]
