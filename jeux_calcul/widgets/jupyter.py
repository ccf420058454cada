"""All that our widgets need of Jupyter. A host without it supplies its own module of this name."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import ipywidgets
from anywidget import AnyWidget
from traitlets import Dict

STATIC = Path(__file__).parent / "static"

Shown: TypeAlias = ipywidgets.Widget
"""Whatever can stand in a column. It has ``close()``."""
Layout: TypeAlias = ipywidgets.Layout | Mapping[str, str] | None


class HostWidget(AnyWidget):
    """Traits, of which the page sees only ``view``, and a line to every page that draws it."""

    view = Dict(read_only=True).tag(sync=True)
    _column: "Column | None" = None

    def _connect(self, receive: Callable[[object], None], layout: Layout) -> None:
        """Until now, nothing has left Python."""
        super().__init__(**({} if layout is None else {"layout": layout}))
        self.on_msg(lambda _widget, message, _buffers: receive(message))
        if self._column:
            self._column.hang_from(self)

    def _post(self, message: Mapping[str, object]) -> None:
        self.send(message)

    def _post_view_again(self) -> None:
        self.send_state("view")

    def set_state(self, sync_data: dict[str, object]) -> None:
        """The page can write to any synced trait, even a read-only one. Tell it the truth back."""
        self.send_state([name for name in sync_data if name in self.keys])

    def close(self) -> None:
        if self._column:
            self._column.close()
        super().close()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if self._column:
            return self._column.box._repr_mimebundle_(**options) | {"text/plain": repr(self)}
        return super()._repr_mimebundle_(**options)


class Column:
    """What a widget opens below itself, in the same cell."""

    def __init__(self) -> None:
        self.box = ipywidgets.VBox()
        self.below: tuple[Shown, ...] = ()

    def hang_from(self, top: HostWidget) -> None:
        self.box.children = [top]

    def show(self, *widgets: Shown) -> None:
        """Those that were there are closed."""
        before, self.below = self.below, widgets
        self.box.children = [*self.box.children[:1], *map(_with_its_column, widgets)]
        for widget in before:
            widget.close()

    def close(self) -> None:
        self.show()
        self.box.close()


def is_shown(value: object) -> bool:
    return isinstance(value, ipywidgets.Widget)


def prose(html: str) -> Shown:
    return ipywidgets.HTML(html)


def _with_its_column(widget: Shown) -> Shown:
    return widget._column.box if isinstance(widget, HostWidget) and widget._column else widget
