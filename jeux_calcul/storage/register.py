"""What a teacher does to the pupils of a class. Only erasing takes anything off the disk."""

import os
from collections.abc import Collection, Iterable

from ..errors import InvalidInput
from ..i18n import Phrase
from ..names import folded
from . import files
from .classroom import Classroom
from .handed_in import HandedIn
from .pupils import Pupil, id_for
from .record import record_of
from .record_lines import new_entry, now, standing
from .versioned import Document

_IDS_A_LINE = 500
_BY_PUPIL = ("adjustments", "roster", "renamed", "retakes")


def take_list(classroom: Classroom, name: str, pupils: Iterable[Pupil]) -> None:
    """Whoever is no longer on the list keeps their record."""
    roster = dict(pupils)
    with files.failures_about(classroom.folder):
        classroom.mark()
    typed = {pupil.id for pupil in classroom.pupils()} - classroom.roster.keys() - roster.keys()
    with classroom.changing() as document:
        merged = document["merged"]
        document["name"] = name
        document["roster"] = {merged.get(identity, identity): n for identity, n in roster.items()}
        # The Léa who typed her name before there was a list is the list's only Léa.
        for identity, shown in document["roster"].items():
            if id_for(shown) in typed:
                _merge(document, id_for(shown), identity)


def drop_list(classroom: Classroom) -> None:
    with classroom.changing() as document:
        document["roster"] = {}


def add(classroom: Classroom, name: str) -> None:
    pupil = classroom.known_as(Pupil(id_for(name), name)) or classroom.newcomer(name)
    if classroom.roster:
        with classroom.changing() as document:
            document["roster"].setdefault(pupil.id, pupil.name)
    else:
        record_of(classroom, pupil).append([])


def rename(classroom: Classroom, pupil: Pupil, name: str) -> None:
    if any(other != pupil and folded(other.name) == folded(name) for other in classroom.pupils()):
        raise InvalidInput("record.name-taken", name=name)
    with classroom.changing() as document:
        document["renamed"][pupil.id] = name


def merge(classroom: Classroom, pupil: Pupil, into: Pupil) -> None:
    """Both records stay as they are, and are read as one."""
    record_of(classroom, into).append([])
    with classroom.changing() as document:
        if document["roster"].pop(pupil.id, None) is not None:
            document["roster"].setdefault(into.id, into.name)
        _merge(document, pupil.id, into.id)


def _merge(document: Document, old: str, new: str) -> None:
    merged = document["merged"]
    merged.update({earlier: new for earlier in merged if merged[earlier] == old} | {old: new})
    for name in ("adjustments", "retakes"):
        if moved := document[name].pop(old, None):
            document[name][new] = moved | document[name].get(new, {})
    for paper in document["papers"].values():
        if old in paper["scores"]:
            paper["scores"].setdefault(new, paper["scores"].pop(old))


def erase(classroom: Classroom, pupil: Pupil) -> None:
    ids = classroom.ids_of(pupil)
    with classroom.changing() as document:
        tables = [document[name] for name in (*_BY_PUPIL, "merged")]
        tables += [paper["scores"] for paper in document["papers"].values()]
        for identity in ids:
            for table in tables:
                table.pop(identity, None)
            for path in (p for f in classroom.record_folders for p in f.glob(f"*.{identity}*")):
                with files.about(path.name):
                    path.unlink()


def give_back(classroom: Classroom, ids: Collection[str], wrong: Pupil, right: Pupil) -> int:
    """Move entries that were recorded under the wrong name, and say how many."""
    source = record_of(classroom, wrong)
    moved = [entry for entry in standing(source.entries) if entry["id"] in ids]
    # First the copies, so that a crash in between loses nothing. New ids let them come back.
    record_of(classroom, right).append(entry | {"id": os.urandom(8).hex()} for entry in moved)
    batches = (moved[start : start + _IDS_A_LINE] for start in range(0, len(moved), _IDS_A_LINE))
    source.append(new_entry("withdrawal", ids=[e["id"] for e in batch]) for batch in batches)
    return len(moved)


def receive(classroom: Classroom, handed: HandedIn) -> list[Phrase]:
    """Add a record that was handed in to its pupil's, and say what came of it."""
    try:
        entries, damaged = handed.lines()
        pupil = classroom.known_as(handed.pupil)
        if not pupil:
            classroom.check_room()
        record = record_of(classroom, pupil or handed.pupil)
        before = len(record.entries)
        record.append(entries)
    except InvalidInput as error:
        return [error.phrase]
    gained, name = len(record.entries) - before, record.pupil.name
    news = [Phrase("assignment.received", name=name, count=gained)]
    if entries and not gained:
        news = [Phrase("assignment.handed-in-twice", name=handed.name)]
    if damaged:
        news.append(Phrase("assignment.damaged-lines", name=handed.name, count=damaged))
    if not pupil and classroom.roster:
        news.append(Phrase("assignment.off-the-list", name=name))
    return news


def allow_retake(classroom: Classroom, pupil: Pupil, test: str) -> None:
    with classroom.changing() as document:
        document["retakes"].setdefault(pupil.id, {}).setdefault(test, []).append(now())
