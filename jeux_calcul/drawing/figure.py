"""A drawing as SVG, by matplotlib. Neither pyplot nor a notebook's own style has a say."""

from collections.abc import Sequence
from io import StringIO

from matplotlib import style
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyBboxPatch, Polygon

from .pen import WIDTH, Drawing, Font, Paint, Point, baseline, corner_radius

_PIXELS_AN_INCH = 96
_POINT = 72 / _PIXELS_AN_INCH
_MARGIN = 6


def svg_of(drawing: Drawing) -> str:
    with style.context(["default", {"svg.hashsalt": "jeux-calcul"}]):
        pen = _FigurePen(drawing.height)
        drawing.draw(pen)
        text = StringIO()
        pen.figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    svg = text.getvalue()
    return svg[svg.index("<svg") :]


class _FigurePen:
    def __init__(self, height: float) -> None:
        size = (WIDTH + 2 * _MARGIN) / _PIXELS_AN_INCH, (height + 2 * _MARGIN) / _PIXELS_AN_INCH
        self.figure = Figure(size)
        self._axes = self.figure.add_axes((0, 0, 1, 1))
        self._axes.set(xlim=(-_MARGIN, WIDTH + _MARGIN), ylim=(height + _MARGIN, -_MARGIN))
        self._axes.set_axis_off()

    def box(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        self._axes.add_artist(
            FancyBboxPatch(
                (x, y),
                width,
                height,
                f"round,pad=0,rounding_size={corner_radius(width, height)}",
                facecolor=paint.fill,
                edgecolor=paint.edge or "none",
                linewidth=paint.edge_width * _POINT,
                linestyle=(0, (3, 3)) if paint.dashed else "solid",
            )
        )

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        xs, ys = zip(*points, strict=True)
        self._axes.plot(xs, ys, color=colour, linewidth=width * _POINT, zorder=1)

    def area(self, points: Sequence[Point], colour: str) -> None:
        self._axes.add_artist(Polygon(points, color=colour))

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self._axes.add_artist(Circle((x, y), radius, color=colour))

    def text(self, x: float, y: float, text: str, font: Font) -> None:
        self._axes.text(
            x,
            baseline(y, font),
            text,
            color=font.colour,
            fontsize=font.size * _POINT,
            fontweight="bold" if font.bold else "normal",
            horizontalalignment=font.align,
            parse_math=False,
        )
