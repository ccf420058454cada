"""The class folder: what the teacher decided in one file, and a record for each pupil."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path
from typing import Any

from ..errors import InvalidInput
from ..names import folded
from . import class_file, files, record_lines
from .locks import locked
from .pupils import ID, Pupil, file_stem, id_for
from .versioned import Document

CLASS_FILE = "classe.json"
RECORDS = "eleves"
ASSIGNMENTS = "devoirs"
ANSWERS = "reponses"
"""Beside an assignment's notebook, wherever that is."""
MOST_PUPILS = 500
_LARGEST = 5_000_000


class Classroom:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.records = folder / RECORDS
        self.assignments = folder / ASSIGNMENTS
        self.record_folders = (self.records, self.assignments / ANSWERS)
        self._path = folder / CLASS_FILE

    @classmethod
    def around(cls, folder: Path) -> "Classroom":
        """The nearest class folder, from here upwards, or else this one."""
        marked = (near for near in (folder, *folder.parents) if (near / CLASS_FILE).is_file())
        return cls(next(marked, folder))

    @property
    def is_marked(self) -> bool:
        return self._path.is_file()

    def mark(self) -> None:
        """Make this a class folder, so that notebooks in its subfolders find it."""
        if not self._path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            files.write_text(self._path, class_file.FORMAT.text(class_file.blank()))

    def read(self) -> Document:
        if not self._path.exists():
            return class_file.blank()
        with files.about(CLASS_FILE):
            return class_file.read(files.read_text(self._path, _LARGEST))

    def read_or_blank(self) -> Document:
        """A damaged class file keeps nobody from work. It is named where settings are read."""
        try:
            return self.read()
        except InvalidInput:
            return class_file.blank()

    @contextmanager
    def changing(self) -> Iterator[Document]:
        """Change the document that this yields, and it is saved."""
        lock = self.folder / f".{CLASS_FILE}.lock"
        with files.failures_about(CLASS_FILE), FileIO(lock, "a+") as file, locked(file):
            yield (document := self.read())
            files.write_text(self._path, class_file.FORMAT.text(document))

    def settings(self, pupil: Pupil | None) -> tuple[dict[str, Any], dict[str, Any]]:
        """What the teacher set for the class, and for this pupil alone."""
        document = self.read()
        return document["settings"], document["adjustments"].get(pupil and pupil.id, {})

    def retakes(self, pupil: Pupil, test: str) -> list[str]:
        """When the teacher allowed this pupil to take a test again."""
        return list(self.read_or_blank()["retakes"].get(pupil.id, {}).get(test, []))

    # Who is in the class

    @property
    def roster(self) -> dict[str, str]:
        """The class list: each name under its id. It is empty where pupils type their names."""
        return dict(self.read_or_blank()["roster"])

    def pupils(self) -> list[Pupil]:
        """Everyone on the list or with a record, in the order of their names."""
        document = self.read_or_blank()
        owners = filter(None, map(owner_of, self.record_files()))
        names = dict(owners) | document["roster"]
        pupils = [
            Pupil(identity, document["renamed"].get(identity, name))
            for identity, name in names.items()
            if identity not in document["merged"]
        ]
        return sorted(pupils, key=lambda pupil: folded(pupil.name))

    def listed(self) -> list[Pupil]:
        """Those who may give their name."""
        roster = self.roster
        return [pupil for pupil in self.pupils() if pupil.id in roster or not roster]

    def known_as(self, stranger: Pupil) -> Pupil | None:
        """Who of the class this is, by id or else by the name that they typed."""
        pupils = self.pupils()
        identity = self.read_or_blank()["merged"].get(stranger.id, stranger.id)
        same = [pupil for pupil in pupils if pupil.id == identity]
        return next(iter(same + [p for p in pupils if id_for(p.name) == identity]), None)

    def pupil_named(self, name: str) -> Pupil:
        """Someone of the class, however the name is typed. Without a list, it may be a new one."""
        pupil, roster = self.known_as(Pupil(id_for(name), name)), self.roster
        if roster and not (pupil and pupil.id in roster):
            raise InvalidInput("record.not-listed", name=name)
        return pupil or self.newcomer(name)

    def newcomer(self, name: str) -> Pupil:
        self.check_room()
        return Pupil(id_for(name), name[:1].upper() + name[1:])

    def check_room(self) -> None:
        if len(self.pupils()) >= MOST_PUPILS:
            raise InvalidInput("record.too-many-pupils", limit=MOST_PUPILS)

    def ids_of(self, pupil: Pupil) -> list[str]:
        """Their own, then those of the pupils who were merged into them."""
        merged = self.read_or_blank()["merged"]
        return [pupil.id, *(old for old, new in merged.items() if new == pupil.id)]

    # Their files

    def record_files(self) -> list[Path]:
        pattern = f"*{record_lines.SUFFIX}"
        return [path for folder in self.record_folders for path in sorted(folder.glob(pattern))]

    def game_file(self, pupil: Pupil, kind: str) -> Path:
        """Where a pupil's unfinished game waits."""
        waiting = self.records.glob(f"*.{pupil.id}.{kind}.json")
        return next(waiting, self.records / f"{file_stem(pupil)}.{kind}.json")


def owner_of(path: Path) -> Pupil | None:
    """Its header says, or else its name, so that a record that cannot be read is still listed."""
    name, _, rest = path.name.rpartition(".")[0].rpartition(".")
    if not (identity := ID.match(rest)):
        return None
    try:
        with path.open(encoding="utf-8-sig") as file:
            first = next(record_lines.lines_in(file.readline(record_lines.LONGEST_LINE)), None)
        return Pupil(identity[0], record_lines.pupil_in(first or {}).name)
    except (InvalidInput, OSError, UnicodeError):
        return Pupil(identity[0], name)
