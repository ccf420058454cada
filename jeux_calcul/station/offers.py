"""What a teacher can open to the tablets: the class folder's lessons, and its assignments."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..assignments import stored
from ..storage.classroom import Classroom
from ..storage.notebooks import cells_of

HOME, TABLE = "home", "table"
"""Always on offer."""


class Offer(NamedTuple):
    key: str
    """A notebook's file name, or an assignment's id."""
    title: str
    is_lesson: bool


def offers_in(classroom: Classroom) -> list[Offer]:
    """A lesson is a notebook numbered from 01 to 89 whose code is all folded away."""
    assignments = [Offer(a.id, a.title, False) for a in stored.kept(classroom)[0]]
    lessons = []
    for path in sorted(classroom.folder.glob("[0-8][0-9]-*.ipynb")):
        with suppress(AttributeError, KeyError, OSError, TypeError, ValueError):
            if not path.name.startswith("00") and (title := _title(path, path.stat().st_mtime_ns)):
                lessons.append(Offer(path.name, title, True))
    return assignments + lessons


def opened_in(classroom: Classroom) -> list[Offer]:
    """Until the teacher chooses, the lessons are open and the assignments are not."""
    chosen = classroom.read_or_blank()["opened"]
    return [offer for offer in offers_in(classroom) if chosen.get(offer.key, offer.is_lesson)]


@lru_cache(maxsize=128)
def _title(path: Path, _modified: int) -> str:
    cells = cells_of(path)
    code = [cell for cell in cells if cell["cell_type"] == "code" and cell["source"].strip()]
    if not all(cell["metadata"].get("jupyter", {}).get("source_hidden") for cell in code):
        return ""
    first = cells[0]["source"].partition("\n")[0] if cells[0]["cell_type"] == "markdown" else ""
    return first.lstrip("# ") or path.stem
