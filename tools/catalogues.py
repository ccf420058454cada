"""Compile the gettext catalogues: ``python -m tools.catalogues``.

Python reads ``.mo`` files. The catalogues named ``page-*`` hold the fixed labels of the widgets,
and become JSON that is bundled with them.
"""

import json
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from jeux_calcul.i18n import DEFAULT_LANGUAGE, languages_with

ROOT = Path(__file__).parent.parent
SOURCES = ROOT / "jeux_calcul" / "i18n"
PAGE_WORDS = ROOT / "frontend" / "words"
PAGE_PREFIX = "page-"


def domains() -> list[str]:
    return sorted(path.stem for path in (SOURCES / DEFAULT_LANGUAGE).glob("*.po"))


def read(language: str, domain: str) -> Catalog:
    with (SOURCES / language / f"{domain}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(catalogue: Catalog) -> dict[str, list[str]]:
    """Each entry's wording, or its singular and plural."""
    return {
        (entry.id if isinstance(entry.id, str) else entry.id[0]): (
            [entry.string] if isinstance(entry.string, str) else list(entry.string or ())
        )
        for entry in catalogue
        if entry.id
    }


def compiled() -> dict[Path, bytes]:
    """Every generated file, with the content that it should have."""
    files, languages = {}, languages_with("language.po")
    for domain in domains():
        catalogues = {language: read(language, domain) for language in languages}
        if domain.startswith(PAGE_PREFIX):
            words = {language: forms(catalogue) for language, catalogue in catalogues.items()}
            path = PAGE_WORDS / f"{domain.removeprefix(PAGE_PREFIX)}.json"
            files[path] = f"{json.dumps(words, ensure_ascii=False, indent=1)}\n".encode()
        else:
            for language, catalogue in catalogues.items():
                files[SOURCES / language / f"{domain}.mo"] = _mo(catalogue)
    return files


def _mo(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, _Reproducible(catalogue))
    return buffer.getvalue()


class _Reproducible(Catalog):
    """A copy whose header holds no date and no Babel version, so that its bytes never vary."""

    def __init__(self, source: Catalog) -> None:
        super().__init__(locale=source.locale)
        self._header = [
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Plural-Forms", source.plural_forms),
        ]
        for entry in source:
            if entry.id:
                self.add(entry.id, entry.string)

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return self._header


if __name__ == "__main__":
    for target, content in compiled().items():
        target.write_bytes(content)
