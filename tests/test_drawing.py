"""Every chart, with each of the three pens."""

import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import matplotlib
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from pypdf import PdfReader

from jeux_calcul.drawing.figure import figure_of
from jeux_calcul.drawing.pdf.paper import Paper
from jeux_calcul.drawing.pen import BORDER, WIDTH, message
from jeux_calcul.drawing.svg import svg_of
from jeux_calcul.i18n import LANGUAGES
from jeux_calcul.pictures.tournament import tournament_chart
from jeux_calcul.players.awale.levels import LEVELS
from jeux_calcul.reports.charts import class_charts, pupil_charts
from jeux_calcul.reports.sample import sample_report
from tests.reports.classes import report_of
from tests.strokes import strokes, texts_that_leave

SVG = "{http://www.w3.org/2000/svg}"
TALLIES = {"beginner": (7, 1, 2), "easy": (0, 0, 10)}


def pixels(figure):
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return canvas.buffer_rgba()


def words_in_svg(drawing):
    return [text.text for text in ElementTree.fromstring(svg_of(drawing)).iter(f"{SVG}text")]


def words_in_pdf(drawing):
    paper = Paper(drawing.description, "fr")
    paper.drawing(0, 0, drawing, WIDTH)
    (page,) = PdfReader(BytesIO(paper.content())).pages
    return [page.extract_text()]


def words_in_figure(drawing):
    figure = figure_of(drawing)
    assert pixels(figure).shape[:2] == (drawing.height + 2 * BORDER, WIDTH + 2 * BORDER)
    return [text.get_text() for text in figure.axes[0].texts]


def letters(lines):
    """A PDF keeps no spaces of its own between two texts."""
    return "".join("".join(filter(None, lines)).split())


every_pen = pytest.mark.parametrize("words_in", [words_in_svg, words_in_pdf, words_in_figure])


@pytest.fixture(scope="module", params=LANGUAGES)
def drawings(request):
    language = request.param
    report = sample_report(language)
    charts = [
        *class_charts(report, language),
        *pupil_charts(report.pupils[0], language),
        *class_charts(report_of(), language),
    ]
    return [*(chart.drawing for chart in charts), tournament_chart("robot", TALLIES, language)]


@every_pen
def test_each_pen_writes_all_the_words_of_every_chart(drawings, words_in):
    for drawing in drawings:
        written = [text for _, _, text, _ in strokes(drawing, "text")]
        assert letters(words_in(drawing)) == letters(written) != ""


def test_the_svg_has_a_shape_for_each_stroke_and_says_what_it_shows(drawings):
    tags = {"box": "rect", "line": "polyline", "area": "polygon", "dot": "circle"}
    for drawing in drawings:
        title, background, *shapes = ElementTree.fromstring(svg_of(drawing))
        assert (title.text, background.get("fill")) == (drawing.description, "#ffffff")
        for method, tag in tags.items():
            assert sum(shape.tag == SVG + tag for shape in shapes) == len(strokes(drawing, method))


@every_pen
@pytest.mark.parametrize("text", ["</text><script>&amp;", r"$\oops{$ 5 %", ') Tj (\\ "Zoé"'])
def test_text_stays_text(words_in, text):
    assert [line.strip() for line in words_in(message(text))] == [text]


@every_pen
def test_a_control_character_is_a_space(words_in):
    assert [line.strip() for line in words_in(message("a\0b\nc\ud800d"))] == ["a b c d"]


def test_a_notebook_s_style_neither_changes_a_figure_nor_is_changed():
    drawing = tournament_chart("robot", TALLIES, "fr")
    plain = svg_of(drawing), bytes(pixels(figure_of(drawing)))
    style = {"text.usetex": True, "font.sans-serif": ["DejaVu Serif"], "figure.facecolor": "red"}
    with matplotlib.rc_context(style | {"savefig.bbox": "tight", "font.size": 30}):
        before = matplotlib.rcParams.copy()
        assert (svg_of(drawing), bytes(pixels(figure_of(drawing)))) == plain
        assert matplotlib.rcParams.copy() == before


def test_screens_draw_with_neither_matplotlib_nor_reportlab():
    code = """
import sys
sys.modules.update(matplotlib=None, reportlab=None)
from jeux_calcul import Awale, AwalePlayer, Sumo, tournament
from jeux_calcul.reports.charts import class_charts
from jeux_calcul.reports.sample import sample_report
for shown in Awale(), Sumo(), tournament(AwalePlayer("easy"), games=1):
    print(shown._repr_svg_()[:4])
for chart in class_charts(sample_report("fr"), "fr"):
    print(chart.svg()[:4])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["<svg"] * 7


def test_a_tournament_s_bars_are_in_proportion_and_show_no_zero():
    drawing = tournament_chart("robot", TALLIES, "en")
    *widths, whole = [width for _, _, width, _, _ in strokes(drawing, "box")[:4]]
    assert [10 * width / whole for width in widths] == pytest.approx([7, 1, 2])
    assert [text for text in words_in_svg(drawing) if text.isdigit()] == ["7", "1", "2", "10"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["f", "mon_robot_qui_compte_deux_coups_d_avance", "W" * 200])
def test_no_text_leaves_a_tournament_s_chart(name, language):
    drawing = tournament_chart(name, dict.fromkeys(LEVELS, (1, 1, 198)), language)
    assert texts_that_leave(drawing) == []
