"""The charts of a class and of a pupil. None holds a name."""

from typing import NamedTuple

from ..drawing.pen import Drawing
from ..drawing.svg import svg_of
from ..i18n import say
from .drawings.counting import counting
from .drawings.errors import errors
from .drawings.facts import class_facts, pupil_facts
from .drawings.fluency import class_fluency, pupil_fluency
from .figures import PupilFigures
from .report import Report


class Chart(NamedTuple):
    name: str
    title: str
    drawing: Drawing

    @property
    def description(self) -> str:
        """What it shows, and on how many answers, for whoever cannot see it."""
        return self.drawing.description

    def svg(self) -> str:
        return svg_of(self.drawing)


def class_charts(report: Report, language: str) -> list[Chart]:
    return _titled(
        language,
        facts=class_facts(report.pupils, language),
        fluency=class_fluency(report.pupils, language),
        counting=counting(report.pupils, language),
        errors=errors(report.pupils, language),
    )


def pupil_charts(figures: PupilFigures, language: str) -> list[Chart]:
    return _titled(
        language,
        facts=pupil_facts(figures, language),
        fluency=pupil_fluency(figures, language),
        counting=counting([figures], language),
        errors=errors([figures], language),
    )


def _titled(language: str, **drawings: Drawing) -> list[Chart]:
    return [
        Chart(name, say(language, f"report.chart-{name}"), drawing)
        for name, drawing in drawings.items()
    ]
