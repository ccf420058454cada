"""The oldest browsers that a class may use. The scripts' source is ``frontend/floor``."""

from functools import cache
from pathlib import Path

_STATIC = Path(__file__).parent / "static"


@cache
def first_scripts(language: str) -> str:
    """HTML that must come before any other script of a page.

    They are two, because a browser below the floor could not even parse the second.
    """
    too_old, polyfills = (
        (_STATIC / name).read_text(encoding="utf-8") for name in ("too-old.js", "polyfills.js")
    )
    return f'<script data-language="{language}">{too_old}</script><script>{polyfills}</script>'
