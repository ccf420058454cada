"""From the class folder, and the files handed in, to a report. One pupil is read at a time."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache, partial
from operator import itemgetter
from pathlib import Path

from ..assignments import stored
from ..assignments.marking import by_assignment, checks_marked, marked
from ..assignments.marks import MISSING, Work, WorkMark
from ..errors import InvalidInput
from ..i18n import Phrase
from ..names import folded
from ..storage import class_file, files, handed_in, record_lines
from ..storage.classroom import Classroom, owner_of
from ..storage.handed_in import Found, HandedIn
from ..storage.pupils import Pupil
from ..storage.record_lines import Entry
from ..storage.versioned import Document
from .figures import PupilFigures, pupil_figures
from .report import Report

OnStep = Callable[[int, int], None]


@contextmanager
def _no_cycle_hunting() -> Iterator[None]:
    """A year's entries hold no cycles, and Python's search for some takes a fifth of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_no_cycle_hunting()
def class_report(
    classroom: Classroom, handed: Iterable[Path] = (), progress: OnStep = lambda *_: None
) -> Report:
    """No file is changed. One that cannot be read is named, and the rest are reported."""
    assignments, notices = stored.kept(classroom)
    try:
        document = classroom.read()
    except InvalidInput as error:
        document = class_file.blank()
        notices.append(error.phrase)
    own = [found for path in classroom.record_files() for found in _own(path)]
    others = [found for path in handed for found in handed_in.in_path(path)]
    records = _by_pupil(classroom, [*own, *others], notices)

    known = {assignment.id: assignment for assignment in assignments}
    works = {a.id: Work(a.id, a.title, False, {}) for a in assignments}
    figures: list[PupilFigures] = []
    checks: dict[int, dict[str, WorkMark]] = {}
    authors: dict[str, Pupil] = {}
    for pupil, sources in records.items():
        progress(len(figures), len(records))
        entries = _entries(sources, notices)
        figures.append(pupil_figures(pupil, entries))
        if unreadable := figures[-1].unreadable:
            notices.append(Phrase("assignment.unreadable", name=pupil.name, count=unreadable))
        tests = [entry for entry in entries if entry.get("mode") == "test"]
        retakes = document["retakes"].get(pupil.id, {})
        for lesson, mark in checks_marked(tests, retakes).items():
            checks.setdefault(lesson, {})[pupil.id] = mark
        for identity, answers in by_assignment(tests).items():
            mark = WorkMark("other", answers=len(answers))
            if assignment := known.get(identity):
                mark = marked(assignment, answers, retakes.get(assignment.key, [])).mark
            works.setdefault(identity, Work(identity, "", False, {})).marks[pupil.id] = mark
            if (author := authors.setdefault(answers[0]["id"], pupil)) != pupil:
                notices.append(Phrase("assignment.same-file", name=pupil.name, other=author.name))
    progress(len(records), len(records))
    papers = [_paper(identity, paper) for identity, paper in document["papers"].items()]
    return Report(
        document["name"],
        date.today(),
        tuple(figures),
        (*(_check(n, checks[n]) for n in sorted(checks)), *works.values(), *papers),
        tuple(document["cut_offs"]),
        tuple(notices),
    )


def _own(path: Path) -> Iterable[Found]:
    """A record of the class is its pupil's by its name, even if its first line is damaged."""
    if owner := owner_of(path):
        content = partial(files.read_bytes, path, record_lines.LARGEST)
        return [HandedIn(path.name, owner, content, is_the_class_s=True)]
    return handed_in.in_path(path)


def _by_pupil(
    classroom: Classroom, found: list[Found], notices: list[Phrase]
) -> dict[Pupil, list[HandedIn]]:
    pupils = {pupil.id: pupil for pupil in classroom.pupils()}
    records: dict[Pupil, list[HandedIn]] = {pupil: [] for pupil in pupils.values()}
    known_as, has_list = cache(classroom.known_as), bool(classroom.roster)
    for item in found:
        if isinstance(item, Phrase):
            notices.append(item)
            continue
        pupil = pupils.get(item.pupil.id) or known_as(item.pupil)
        if not pupil:
            pupil = pupils[item.pupil.id] = item.pupil
            if has_list:
                notices.append(Phrase("assignment.off-the-list", name=pupil.name))
        records.setdefault(pupil, []).append(item)
    return dict(sorted(records.items(), key=lambda pair: folded(pair[0].name)))


def _entries(sources: list[HandedIn], notices: list[Phrase]) -> list[Entry]:
    entries: dict[str, Entry] = {}
    seen_in_hand: set[str] = set()
    for source in sources:
        try:
            lines, damaged = source.lines()
        except InvalidInput as error:
            notices.append(error.phrase)
            continue
        if damaged:
            notices.append(Phrase("assignment.damaged-lines", name=source.name, count=damaged))
        if not source.is_the_class_s:
            ids = {entry["id"] for entry in lines}
            if ids and ids <= seen_in_hand:
                notices.append(Phrase("assignment.handed-in-twice", name=source.name))
            seen_in_hand |= ids
        entries = {entry["id"]: entry for entry in lines} | entries
    return sorted(record_lines.standing(entries.values()), key=itemgetter("at"))


def _check(lesson: int, marks: dict[str, WorkMark]) -> Work:
    return Work(f"lesson-{lesson}", Phrase("course.check-of", lesson=lesson), False, marks)


def _paper(identity: str, paper: Document) -> Work:
    marks = {
        pupil: MISSING if score == class_file.ABSENT else WorkMark("done", score, paper["out_of"])
        for pupil, score in paper["scores"].items()
    }
    return Work(identity, paper["title"], True, marks)
