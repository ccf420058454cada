"""A hand belongs to its seat, so whoever stays in a game must keep theirs."""

from typing import Any

from ...errors import InvalidInput
from ...names import folded
from ..boards.seats_field import PUPIL
from ..form import Field

Row = dict[str, Any]


def keeping_seats(field: Field) -> Field:
    """The same field, in which a newcomer takes the seat of the player who left."""

    def read(rows: Any) -> dict[str, object]:
        try:
            seated = _seated(rows, field.control["value"])
        except (AttributeError, KeyError, TypeError):
            raise InvalidInput("widget.bad-intent") from None
        return field.settings(seated)

    return field._replace(read=read)


def _seated(rows: list[Row], before: Any) -> list[Row]:
    """A row is known by its name or, if it has none, by the ``seat`` at which the page drew it."""
    names = list(map(_who, before))
    some_are_new = len({"seat" in row for row in rows}) > 1
    same_people = not some_are_new and sorted(map(_who, rows)) == sorted(names)
    if len(rows) != len(names) or same_people:
        return rows
    by_name = [names.index(who) if (who := _who(row)) and who in names else None for row in rows]
    free, taken = list(range(len(rows))), {}
    for wishes in (by_name, [row.get("seat") for row in rows]):
        for place, seat in enumerate(wishes):
            if place not in taken and seat in free:
                taken[place] = free.pop(free.index(seat))
    seats = [taken[place] if place in taken else free.pop(0) for place in range(len(rows))]
    return [rows[seats.index(seat)] for seat in range(len(rows))]


def _who(row: Row) -> str:
    kind = str(row["opponent"])
    return kind if kind.startswith(PUPIL) else folded(row["name"])
