"""The parts of the settings panel that belong to Sumo."""

from ...games.sumo.cards import TABLES
from ...i18n import Label, Phrase
from ..form import Field, options_field

_USUAL_MINUTES = (5, 10, 15, 20)


def deck_field(deck: object, restarts: bool = True) -> Field:
    presets = [(name, Phrase(f"sumo.deck-{name}")) for name in ("standard", "hard")]
    boxes = [(table, f"×\u00a0{table}") for table in TABLES]
    note = Phrase("board.restarts") if restarts else None
    return options_field("deck", Phrase("sumo.setting-deck"), deck, boxes, presets, note)


def time_caps(chosen: int | None) -> list[tuple[int | None, Label]]:
    minutes = sorted({*_USUAL_MINUTES, chosen or _USUAL_MINUTES[0]})
    return [(None, Phrase("sumo.no-cap")), *((n, Phrase("sumo.minutes", n=n)) for n in minutes)]
