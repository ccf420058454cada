"""One job of a widget, with the intents that belong to it."""

from contextlib import AbstractContextManager, nullcontext

from ..station.station import News
from .intents import Intent

_NOTHING = nullcontext()


class Part:
    """Its widget calls each of these on every part, in the order in which it took them."""

    def start(self) -> None:
        """The keywords are set, and the first view is still to come."""

    def hear(self, news: News) -> None:
        """Something has happened at the station."""

    def around(self, intent: Intent) -> AbstractContextManager[None]:
        """For any intent of the widget. A view that is sent on the way in makes it stale."""
        return _NOTHING
