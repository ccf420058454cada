"""A lesson's notebook as a column of widgets, made in the kernel that the pupil already has.

A page of its own would take a new kernel, and seconds, at each tap.
"""

import ast
import mimetypes
import re
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from mistune import HTMLRenderer, create_markdown

from ...storage.notebooks import cells_of
from ..jupyter import Shown, is_shown, prose

_ONLY_A_LINK = re.compile(r"\s*\[[^]]*\]\([^)]*\)\s*")


class _Prose(HTMLRenderer):
    """Text stays text, no link leads away, and pictures come from the lesson's folder alone."""

    def __init__(self, folder: Path) -> None:
        super().__init__(escape=True)
        self._folder = folder.resolve()

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return text

    def image(self, text: str, url: str, title: str | None = None) -> str:
        path = (self._folder / unquote(url)).resolve()
        kind = mimetypes.guess_type(path)[0] or ""
        if not (kind.startswith("image/") and path.is_relative_to(self._folder) and path.is_file()):
            return text
        content, description = b64encode(path.read_bytes()).decode(), re.sub("<.*?>", "", text)
        return f'<img src="data:{escape(kind)};base64,{content}" alt="{description}">'


def parts_of(path: Path) -> Iterator[Shown]:
    markdown = create_markdown(renderer=_Prose(path.parent), plugins=["table"])
    names: dict[str, Any] = {"__name__": "__main__"}
    for cell in cells_of(path):
        source = cell["source"]
        if cell["cell_type"] == "markdown" and not _ONLY_A_LINK.fullmatch(source):
            yield prose(f'<div class="jc-prose" data-jc="tablet">{markdown(source)}</div>')
        elif cell["cell_type"] == "code" and is_shown(shown := _run(source, names)):
            yield shown


def _run(source: str, names: dict[str, Any]) -> object:
    """The value that ends the cell. The code is the teacher's: nothing in it comes from a page."""
    module = ast.parse(source)
    last = module.body[-1] if module.body else None
    if isinstance(last, ast.Expr):
        module.body.pop()
    exec(compile(module, "<lesson>", "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), "<lesson>", "eval"), names)
    return None
