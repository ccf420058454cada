"""From a file to its classes, and to the one that is wanted."""

from ...errors import InvalidInput
from ...i18n import Phrase
from ...names import folded
from .. import files
from .classes import ClassList, classes_of
from .formats import sheets_in
from .sheets import LARGEST


def classes_in(file_name: str, content: bytes) -> list[ClassList]:
    """Every class of the file, and at least one. The file's name serves only in messages."""
    with files.about(file_name):
        return classes_of(sheets_in(content))


def read_class_list(path: files.FilePath, class_name: str | None = None) -> ClassList:
    """The class of that name, however it is typed, or else the only class of the file."""
    source = files.checked_path(path)
    with files.about(source):
        content = files.read_bytes(source, LARGEST)
        return _chosen(classes_of(sheets_in(content)), class_name)


def _chosen(classes: list[ClassList], name: str | None) -> ClassList:
    if not name and len(classes) == 1:
        return classes[0]
    listed = list(map(_listed, classes))
    if name is None:
        raise InvalidInput("roster.several-classes", classes=listed)
    for found in classes:
        if folded(found.name) == folded(name):
            return found
    # « CE2-CM1 » is enough for « CE2-CM1 Mme Exemple », but « CE2 » is not.
    if len(begun := [found for found in classes if folded(name) in _beginnings(found.name)]) == 1:
        return begun[0]
    if not any(found.name for found in classes):
        raise InvalidInput("roster.no-class-named", name=name)
    raise InvalidInput("roster.unknown-class", name=name, classes=listed)


def _beginnings(name: str) -> list[str]:
    words = name.split()
    return [folded("".join(words[:count])) for count in range(1, len(words))]


def _listed(found: ClassList) -> Phrase:
    if not found.name:
        return Phrase("roster.without-class", count=len(found.pupils))
    return Phrase("roster.class", name=found.name, count=len(found.pupils))
