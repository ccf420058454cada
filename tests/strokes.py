"""What a drawing asks of its pen."""

from unittest.mock import Mock

from jeux_calcul.drawing.pdf.fonts import width_of
from jeux_calcul.drawing.pen import WIDTH


def strokes(drawing, method):
    drawing.draw(pen := Mock())
    return [call.args for call in getattr(pen, method).call_args_list]


def texts_that_leave(drawing):
    def is_inside(x, y, text, font):
        width = width_of(text, font)
        left = x - width * {"left": 0, "center": 0.5, "right": 1}[font.align]
        return 0 <= left <= WIDTH - width and 0 < y < drawing.height

    return [stroke for stroke in strokes(drawing, "text") if not is_inside(*stroke)]
