"""What the package refuses: a code and its values, worded in the reader's language."""

from collections.abc import Iterator
from contextlib import contextmanager

from .i18n import DEFAULT_LANGUAGE, LANGUAGES, Phrase

_LONGEST_QUOTE = 60


class Refusal(Exception):
    """``str()`` is in the language of the widget or call that raised it, and else in French.

    ``words("en")`` is always English.
    """

    _language = DEFAULT_LANGUAGE

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.phrase = Phrase(code, **values)

    @property
    def code(self) -> str:
        return self.phrase.code

    def words(self, language: str) -> str:
        return self.phrase.words(language)

    def __str__(self) -> str:
        return self.phrase.words(self._language)

    def _render_traceback_(self) -> list[str]:
        # IPython shows these lines in place of a traceback.
        return [f"{type(self).__name__}: {self}"]


class InvalidInput(Refusal, ValueError):
    """A bad argument or a bad file. The message names the cause."""


class IllegalMove(Refusal, ValueError):
    """A move that the rules refuse. The game is unchanged."""


@contextmanager
def speaking(language: object) -> Iterator[None]:
    """Whatever is refused inside reads in this language, if it is one of ours."""
    try:
        yield
    except Refusal as refusal:
        if language in LANGUAGES:
            refusal._language = str(language)
        raise


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    try:
        text = repr(value)
    except Exception:  # repr() refuses a very long integer, even inside a list
        return "…"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
