"""Python's half of the copy that a browser keeps of a record, for hosts that drop their files."""

from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from ..errors import InvalidInput
from ..storage.classroom import Classroom
from ..storage.record import Record
from ..storage.record_lines import LONGEST_LINE, Entry, is_entry, is_header, text_of

BATCH = 500
_LATEST = 2


class Copy(TypedDict):
    pupil: str
    key: str
    count: int
    latest: list[Entry]


class Comparison(TypedDict):
    unknown: list[str]
    """What the browser has and the record lacks."""
    missing: list[Entry]
    """A batch of what the browser lacks."""
    batch: int


def summary(classroom: Classroom, record: Record) -> Copy:
    """The key holds the folder's name, so that two classes' Léas stay apart in one browser."""
    folder = sha256(classroom.folder.name.encode("utf-8", "replace")).hexdigest()[:8]
    return {
        "pupil": record.pupil.id,
        "key": f"{folder}/{record.pupil.id}",
        "count": len(record.entries),
        "latest": record.entries[-_LATEST:],
    }


def compared(record: Record, ids: list[str]) -> Comparison:
    record.refresh()
    held = set(ids)
    missing = [entry for entry in record.entries if entry["id"] not in held]
    return {"unknown": sorted(held - record.ids), "missing": missing[:BATCH], "batch": BATCH}


def restore(record: Record, entries: list[Entry], folder: Path | None) -> None:
    if len(entries) > BATCH or not all(map(_is_sound, entries)):
        raise InvalidInput("widget.bad-intent")
    record.append(entries, folder=folder)


def _is_sound(entry: Entry) -> bool:
    return is_entry(entry) and not is_header(entry) and len(text_of([entry])) <= LONGEST_LINE
