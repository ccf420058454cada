"""The pen for screens. It needs the standard library alone, and never reads text as markup."""

from collections.abc import Sequence
from html import escape

from ..names import plain
from .pen import BORDER, WHITE, WIDTH, Drawing, Font, Paint, Point, baseline, corner_radius

# Charts are laid out for DejaVu Sans. Windows and Apple's devices have Verdana, which is as wide.
_CHART_TYPEFACE = "'DejaVu Sans', Verdana, sans-serif"
_ANCHORS = {"left": None, "center": "middle", "right": "end"}


def svg_of(drawing: Drawing, scale: float = 1) -> str:
    """On white, so that it reads in a dark theme too."""
    width, height = WIDTH + 2 * BORDER, drawing.height + 2 * BORDER
    pen = SvgPen(width, height, drawing.description, _CHART_TYPEFACE, corner=(-BORDER, -BORDER))
    pen.shape("rect", x=-BORDER, y=-BORDER, width=width, height=height, fill=WHITE)
    drawing.draw(pen)
    return pen.svg(scale)


class SvgPen:
    """A ``Pen``, which also takes the shapes that only SVG has."""

    def __init__(
        self, width: float, height: float, title: str, typeface: str, corner: Point = (0, 0)
    ) -> None:
        self._width, self._height, self._corner = width, height, corner
        self._typeface = typeface
        self._elements = [element("title", _as_text(title))]

    def box(self, x: float, y: float, width: float, height: float, paint: Paint) -> None:
        self.shape(
            "rect",
            x=x,
            y=y,
            width=width,
            height=height,
            rx=corner_radius(width, height),
            fill=paint.fill,
            stroke=paint.edge,
            stroke_width=paint.edge_width if paint.edge else None,
            stroke_dasharray="3 3" if paint.dashed else None,
        )

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self.shape(
            "polyline",
            points=_listed(points),
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_linejoin="round",
        )

    def area(self, points: Sequence[Point], colour: str) -> None:
        # With its edge, an area of no width still shows.
        self.shape("polygon", points=_listed(points), fill=colour, stroke=colour)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self.shape("circle", cx=x, cy=y, r=radius, fill=colour)

    def text(self, x: float, y: float, text: str, font: Font) -> None:
        self.shape(
            "text",
            _as_text(text),
            x=x,
            y=baseline(y, font),
            fill=font.colour,
            font_size=font.size,
            font_weight="bold" if font.bold else None,
            text_anchor=_ANCHORS[font.align],
        )

    def shape(self, tag: str, markup: str = "", **attributes: object) -> None:
        """People's words go through ``text``, never in ``markup``."""
        self._elements.append(element(tag, markup, **attributes))

    def svg(self, scale: float = 1) -> str:
        return element(
            "svg",
            "".join(self._elements),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=" ".join(map(_short, (*self._corner, self._width, self._height))),
            width=self._width * scale,
            height=self._height * scale,
            role="img",
            font_family=self._typeface,
        )


def element(tag: str, markup: str = "", **attributes: object) -> str:
    """``font_size`` is written ``font-size``. An attribute that is ``None`` is left out."""
    written = "".join(
        f' {name.replace("_", "-")}="{escape(_short(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{markup}</{tag}>"


def _as_text(words: str) -> str:
    return escape(plain(words))  # one control character, and a browser draws nothing


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{_short(x)},{_short(y)}" for x, y in points)


def _short(value: object) -> str:
    return f"{round(value, 1):g}" if isinstance(value, float) else str(value)
