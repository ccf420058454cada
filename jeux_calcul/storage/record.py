"""One pupil's record. It is only ever appended to, and a line is on the disk before it counts."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import FileIO
from itertools import product
from pathlib import Path

from ..errors import InvalidInput
from . import files, record_lines
from .classroom import Classroom
from .locks import locked
from .pupils import Pupil, file_stem
from .record_lines import LARGEST, SUFFIX, Entry

_TAIL = 64


class Record:
    """A guest's record: it is kept nowhere."""

    def __init__(self, pupil: Pupil) -> None:
        self.pupil = pupil
        self.entries: list[Entry] = []
        self.ids: set[str] = set()
        self.damaged = 0

    def refresh(self) -> None:
        """Catch up with what other kernels wrote."""

    def append(
        self,
        entries: Iterable[Entry],
        check: Callable[[], None] = lambda: None,
        folder: Path | None = None,
    ) -> None:
        """Add the entries that are new. ``check`` runs once no other kernel can write.

        They go to ``folder`` if one is given, which is read too from then on.
        """
        check()
        self._hold(entries)

    def text(self) -> str:
        return record_lines.text_of([record_lines.header(self.pupil), *self.entries])

    def _hold(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry["id"] not in self.ids:
                self.ids.add(entry["id"])
                self.entries.append(entry)


class FiledRecord(Record):
    """Every file of the folder whose name holds the pupil's id is part of it, so a copy that was
    handed in is merged by putting it there."""

    def __init__(
        self, folder: Path, pupil: Pupil, folders: Iterable[Path] = (), ids: Iterable[str] = ()
    ) -> None:
        """Other ``folders`` and ``ids`` are read too."""
        super().__init__(pupil)
        self._folder = folder
        self._folders, self._ids = {folder, *folders}, {pupil.id, *ids}
        self._read: dict[Path, tuple[int, bytes]] = {}
        """For each file: how far it was read, and its last bytes, to notice a replacement."""
        self._lost = False
        self.refresh()

    @property
    def path(self) -> Path:
        return self._path_in(self._folder)

    def _path_in(self, folder: Path) -> Path:
        own = folder / f"{file_stem(self.pupil)}{SUFFIX}"
        alike = (p for p in self._read if p.parent == folder and self.pupil.id in p.name)
        return own if own in self._read else min(alike, default=own)

    def refresh(self) -> None:
        places = product(self._folders, self._ids)
        paths = sorted(p for place, i in places for p in place.glob(f"*.{i}*{SUFFIX}"))
        self._lost |= not self._read.keys() <= set(paths)
        self._read = {path: self._read.get(path, (0, b"")) for path in paths}
        for path in paths:
            with files.about(path.name), FileIO(path) as file, locked(file):
                self._catch_up(path, file)

    def append(
        self,
        entries: Iterable[Entry],
        check: Callable[[], None] = lambda: None,
        folder: Path | None = None,
    ) -> None:
        folder = folder or self._folder
        self._folders.add(folder)
        self.refresh()
        path = self._path_in(folder)
        with files.failures_about(path.name):
            folder.mkdir(parents=True, exist_ok=True)
            with FileIO(path, "a+") as file, locked(file):
                with files.about(path.name):
                    self._catch_up(path, file)
                check()
                new = list({e["id"]: e for e in entries if e["id"] not in self.ids}.values())
                # If the file was deleted or replaced meanwhile, this kernel gives back what it has.
                self._write(path, file, [*self.entries, *new] if self._lost else new)
                self._lost = False
                self._catch_up(path, file)

    def _catch_up(self, path: Path, file: FileIO) -> None:
        offset, tail = self._read.get(path, (0, b""))
        file.seek(offset - len(tail))
        if file.read(len(tail)) != tail:
            offset, tail, self._lost = file.seek(0), b"", True
        content = file.read(LARGEST + 1) if not offset else file.readall()
        _, entries, damaged = record_lines.parsed(content, from_start=not offset)
        self.damaged += damaged
        self._hold(entries)
        self._read[path] = (offset + len(content), (tail + content)[-_TAIL:])

    def _write(self, path: Path, file: FileIO, entries: list[Entry]) -> None:
        size, tail = self._read[path]
        lines = entries if size else [record_lines.header(self.pupil), *entries]
        # A torn line is closed, not erased.
        text = ("\n" if size and not tail.endswith(b"\n") else "") + record_lines.text_of(lines)
        content = text.encode("utf-8", "replace")
        if size + len(content) > LARGEST:
            raise InvalidInput("record.full")
        try:
            while content:
                content = content[file.write(content) or 0 :]
            os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(size)
            raise


def record_of(classroom: Classroom, pupil: Pupil) -> FiledRecord:
    """All of a pupil's work in a class."""
    return FiledRecord(classroom.records, pupil, classroom.record_folders, classroom.ids_of(pupil))
