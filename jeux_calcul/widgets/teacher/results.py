"""The dashboard: the files handed in go in, and what to teach next comes out."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...errors import InvalidInput
from ...exercises.marking import checked_kind, number_in
from ...i18n import Phrase, say
from ...reports.exports import KINDS, exported
from ...reports.gathering import class_report
from ...reports.grids import Grid, levels_grid, marks_grid
from ...reports.groups import groups_of
from ...reports.report import Report
from ...reports.sample import sample_report
from ...storage import handed_in, register
from ...storage.class_file import are_cut_offs
from ..base import View, query
from ..form import Field, for_page
from ..settings import Switch
from .page import TeacherPage, answers_in, text_field
from .uploads import download

if TYPE_CHECKING:
    from ...reports.charts import Chart

_LEVELS = ("partly", "met", "exceeded")


class ResultsPage(TeacherPage):
    hide_names = Switch()
    sample = Switch()
    """Show an invented class."""

    _read: tuple[object, Report] | None = None
    _readings = 0

    def _forget_report(self) -> None:
        self._read = None

    @property
    def _report(self) -> Report:
        source = self.sample and self.language
        if not self._read or self._read[0] != source:
            self._readings += 1
            reading = partial(self._show_progress, Phrase("teacher.reading"))
            report = (
                sample_report(self.language)
                if self.sample
                else class_report(self._classroom, handed_in.collected(self._classroom), reading)
            )
            self._read = source, report
        report = replace(self._read[1], cut_offs=tuple(self._classroom.read_or_blank()["cut_offs"]))
        return report.without_names(self.language) if self.hide_names else report

    def _results_view(self) -> View:
        report = self._report
        groups = [
            {
                "title": group.title,
                "practise": group.practise,
                "deck": group.deck_words,
                "answers": group.answers,
                "pupils": [figures.pupil.name for figures in group.pupils],
            }
            for group in groups_of(report)
        ]
        tables = [levels_grid, marks_grid] if report.works else [levels_grid]
        return {
            "reading": self._readings,
            "sample": self.sample,
            "hidden": self.hide_names,
            "answers": sum(figures.answers for figures in report.pupils),
            "notices": report.notices,
            "groups": groups,
            "tables": [_table(table(report, self.language)) for table in tables if report.pupils],
        }

    @query
    def _switch(self, name: object, value: object) -> None:
        self._set({checked_kind(name, ("hide_names", "sample")): value})
        self._news = []

    @query
    def _charts(self, row: object = None) -> list[View]:
        """The class's, or those of the pupil on this row of the tables."""
        from ...reports import charts  # matplotlib is slow to load

        report = self._report
        if row is None:
            return self._drawn(charts.class_charts(report, self.language))
        if type(row) is not int or row not in range(len(report.pupils)):
            raise InvalidInput("widget.bad-intent")
        return self._drawn(charts.pupil_charts(report.pupils[row], self.language))

    def _drawn(self, charts: "list[Chart]") -> list[View]:
        drawn: list[View] = []
        for chart in charts:
            self._show_progress(Phrase("teacher.drawing"), len(drawn), len(charts))
            drawn.append(
                {"title": chart.title, "description": chart.description, "svg": chart.svg()}
            )
        return drawn

    @query
    def _export(self, kind: object) -> View:
        kind, report = checked_kind(kind, KINDS), self._report
        writing = partial(self._show_progress, Phrase("teacher.writing"))
        content = exported(report, kind, self.language, writing)  # type: ignore[arg-type]
        name = say(self.language, "teacher.report-name", day=report.day)
        return download(f"{name}.{kind}", content)

    # Work that is handed in

    @query
    def _receive(self, first: object) -> None:
        """One file of a drop. Its answers join the class's records."""
        found = handed_in.in_content(*self._upload.take())
        news = [] if first else self._news
        for done, item in enumerate(found):
            self._show_progress(Phrase("teacher.reading"), done, len(found))
            news += [item] if isinstance(item, Phrase) else register.receive(self._classroom, item)
        self._done(*news)

    @query
    def _read_again(self) -> None:
        self._forget_report()

    # The levels

    def _cut_off_fields(self) -> list[Field]:
        cut_offs = self._classroom.read()["cut_offs"]
        return [text_field(level, str(n)) for level, n in zip(_LEVELS, cut_offs, strict=True)]

    @query
    def _open_cut_offs(self) -> object:
        return for_page({"teacher.cut-offs": self._cut_off_fields()})

    @query
    def _save_cut_offs(self, values: object) -> None:
        answers = answers_in(values, *self._cut_off_fields())
        cut_offs = [number_in(str(answers[level]).strip().removesuffix("%")) for level in _LEVELS]
        if not are_cut_offs(cut_offs):
            raise InvalidInput("teacher.bad-cut-offs")
        with self._classroom.changing() as document:
            document["cut_offs"] = cut_offs


def _table(table: Grid) -> View:
    rows = [[{"text": c.text, "note": c.note, "level": c.level} for c in row] for row in table.rows]
    return {"title": table.title, "headings": table.headings, "rows": rows}
