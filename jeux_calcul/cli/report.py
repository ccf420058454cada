"""``jeux-calcul report [PATH]...``"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import InvalidInput
from ..i18n import Phrase, say
from ..storage import files
from ..storage.class_file import are_cut_offs
from ..storage.classroom import Classroom
from . import options
from .wording import help_text, language_option, refusals_in

if TYPE_CHECKING:
    from ..reports.report import Report

_REPORTS = "bilans"


@click.command(help=help_text("cli.help-report"))
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=Path)
@options.folder_option
@click.option("--out", metavar="DIR", type=Path, help=help_text("cli.help-out-reports"))
@click.option("--cut-offs", metavar="40,70,90", help=help_text("cli.help-cut-offs"))
@click.option("--hide-names", is_flag=True, help=help_text("cli.help-hide-names"))
@click.option("--sample", is_flag=True, help=help_text("cli.help-sample"))
@language_option
def report(
    paths: tuple[Path, ...],
    folder: Path | None,
    out: Path | None,
    cut_offs: str | None,
    hide_names: bool,
    sample: bool,
    language: str,
) -> None:
    from ..reports.exports import KINDS
    from ..reports.sample import sample_report

    with refusals_in(language):
        classes = (path for path in paths if Classroom(path).is_marked)
        classroom = options.classroom_in(next(classes, folder))
        handed = [path for path in paths if path != classroom.folder]
        made = sample_report(language) if sample else _gathered(classroom, handed, language)
        if cut_offs is not None:
            if not are_cut_offs(chosen := options.numbers_in("--cut-offs", cut_offs)):
                raise InvalidInput("teacher.bad-cut-offs")
            made = replace(made, cut_offs=(chosen[0], chosen[1], chosen[2]))
        if hide_names:
            made = made.without_names(language)
        click.echo("\n".join(_summary(made, language)))
        stem = say(language, "cli.name-sample" if sample else "teacher.report-name", day=made.day)
        out = out or classroom.folder / _REPORTS
        is_one_file = out.suffix.lower().lstrip(".") in KINDS
        for path in [out] if is_one_file else [out / f"{stem}.{kind}" for kind in KINDS]:
            # Today's report is ours to replace, but a named file may be the class list.
            if is_one_file and path.exists():
                raise InvalidInput("file.about", name=str(path), cause=Phrase("file.exists"))
            _write(made, path, language)


def _gathered(classroom: Classroom, handed: list[Path], language: str) -> "Report":
    from ..reports.gathering import class_report

    made = class_report(classroom, handed, _progress(say(language, "teacher.reading")))
    for notice in made.notices:
        click.echo(notice.words(language), err=True)
    if not made.pupils:
        raise InvalidInput("cli.nothing-to-report", folder=classroom.folder)
    return made


def _summary(made: "Report", language: str) -> Iterator[str]:
    from ..reports.grids import marks_grid
    from ..reports.groups import groups_of

    if made.invented:
        yield say(language, "cli.invented")
    for group in groups_of(made):
        yield from ("", group.title.words(language))
        yield "  " + ", ".join(figures.pupil.name for figures in group.pupils)
        yield f"  {group.practise.words(language)} {group.deck_words.words(language)}"
    marks = marks_grid(made, language)
    width = max(len(row[0].text) for row in marks.rows)
    for column, heading in enumerate(marks.headings[1:], start=1):
        yield from ("", heading)
        for row in marks.rows:
            yield f"  {row[0].text:{width}}  {row[column].text}  {row[column].note}".rstrip()
    yield ""


def _write(made: "Report", path: Path, language: str) -> None:
    from ..reports.exports import KINDS, exported

    kind = next(kind for kind in KINDS if path.suffix.lower() == f".{kind}")
    content = exported(made, kind, language, _progress(path.name))
    with files.about(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        files.write_bytes(path, content)
    click.echo(path)


def _progress(label: str) -> Callable[[int, int], None]:
    def show(done: int, total: int) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r{label} {done}/{total}", err=True, nl=done == total)

    return show
