"""The protocol that every widget speaks.

Python to page: one synced trait, ``view``, replaced whole, with a revision that only grows.
Page to Python: intents such as ``{"intent": "play", "rev": 4, "id": "…", "pit": "A"}``.
Each intent gets one reply, ``{"reply": id}``, with a ``refusal`` or an ``answer`` if there is one.
"""

import logging
from collections import deque
from collections.abc import Callable
from inspect import signature
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from anywidget import AnyWidget
from traitlets import Dict, validate

from ..errors import InvalidInput, Refusal, quoted
from ..i18n import DEFAULT_LANGUAGE, LANGUAGES, Phrase, say, worded
from .form import Field, Form, choice, for_page, switch
from .settings import Choice, InvalidSetting, Setting, Switch

Handler = TypeVar("Handler", bound=Callable[..., object])
View = dict[str, Any]

STATIC = Path(__file__).parent / "static"
_REMEMBERED_INTENTS = 32
_log = logging.getLogger("jeux_calcul")


def intent(handler: Handler) -> Handler:
    """Let the page call this method: ``_new_game`` handles the intent ``new-game``."""
    handler.is_intent = True  # type: ignore[attr-defined]
    return handler


def query(handler: Handler) -> Handler:
    """An intent that means the same at any revision, and so is never stale."""
    handler.is_query = True  # type: ignore[attr-defined]
    return intent(handler)


def _checked_locks(locked: object) -> bool | list[str]:
    if isinstance(locked, bool):
        return locked
    if isinstance(locked, list | tuple | set) and all(isinstance(name, str) for name in locked):
        return sorted(locked)
    raise InvalidInput("widget.bad-locks", value=quoted(locked))


class Widget(AnyWidget):
    view = Dict(read_only=True).tag(sync=True)

    language = Choice(DEFAULT_LANGUAGE, LANGUAGES)
    sounds = Switch()
    locked = Setting[bool | list[str]](False, _checked_locks)
    """The settings that the panel may not change, or ``True`` for all."""

    # JupyterLab sends intents to a subshell: a thread beside the one that runs cells. The lock is
    # shared, since widgets tell each other of a change.
    _lock = RLock()
    _publishes_as_it_changes = False
    """If so, a view sent during an intent need not be built again after it."""

    def __init__(self, **settings: object) -> None:
        self._handled: deque[object] = deque(maxlen=_REMEMBERED_INTENTS)
        layout = {"layout": settings.pop("layout")} if "layout" in settings else {}
        self._set(settings)
        self._apply_settings()
        self._prepare()
        self._publish()
        super().__init__(**layout)
        self.observe(self._setting_changed, self._setting_names())
        self.on_msg(self._dispatch)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def set_state(self, sync_data: dict[str, object]) -> None:
        """The page can write to any synced trait, even a read-only one. Tell it the truth back."""
        self.send_state([name for name in sync_data if name in self.keys])

    # What each widget provides

    def _view(self) -> View:
        """All that the page may know. Phrases in it are worded on the way."""
        raise NotImplementedError

    def _form(self) -> Form:
        raise NotImplementedError

    def _apply_settings(self) -> None:
        """Bring the widget's own state into line with its settings."""

    def _prepare(self) -> None:
        """Whatever must be done once the keywords are set, and before the first view."""

    # Python to page

    def _shared_view(self) -> View:
        return {
            "rev": self.view.get("rev", 0),
            "language": self.language,
            "sounds": self.sounds,
            "adjustable": self.locked is not True,
        }

    def _publish(self) -> None:
        with self._lock:
            view = worded(self._shared_view() | self._view(), self.language)
            if view != self.view:
                self.set_trait("view", view | {"rev": view["rev"] + 1})

    # Page to Python

    def _dispatch(self, _widget: object, message: object, _buffers: object) -> None:
        fields = dict(message) if isinstance(message, dict) else {}
        reply = {"reply": fields.get("id")}
        try:
            with self._lock:
                reply |= self._handle(fields)
        except Refusal as refusal:
            reply["refusal"] = refusal.words(self.language)
        except Exception:
            # Raised from here, it would show nowhere.
            _log.exception("%r failed on the intent %s", self, quoted(fields.get("intent")))
            reply["refusal"] = say(self.language, "widget.failed")
        self.send(reply)

    def _handle(self, message: dict[str, Any]) -> dict[str, object]:
        arguments = {k: v for k, v in message.items() if k not in ("intent", "rev", "id")}
        handler = self._handler(message.get("intent"), arguments)
        identity = message.get("id")
        outdated = message.get("rev") != self.view["rev"] and not hasattr(handler, "is_query")
        if outdated or (identity and identity in self._handled):
            self.send_state("view")
            return {"stale": True}
        self._handled.append(identity)
        revision = self.view["rev"]
        answer = handler(**arguments)
        if not (self._publishes_as_it_changes and self.view["rev"] != revision):
            self._publish()
        return {} if answer is None else {"answer": worded(answer, self.language)}

    def _handler(self, name: object, arguments: dict[str, object]) -> Callable[..., object]:
        method = f"_{name}".replace("-", "_")
        if getattr(getattr(type(self), method, None), "is_intent", False):
            handler: Callable[..., object] = getattr(self, method)
            try:
                signature(handler).bind(**arguments)
            except TypeError:
                pass
            else:
                return handler
        raise InvalidInput("widget.bad-intent")

    # Settings

    @classmethod
    def _setting_names(cls) -> list[str]:
        return sorted(cls.class_trait_names(setting=True))

    def _check_setting_names(self, names: list[str]) -> None:
        known = self._setting_names()
        for name in names:
            if name not in known:
                raise InvalidSetting("widget.no-such-setting", value=quoted(name), names=known)

    def _set(self, settings: dict[str, object]) -> None:
        """Change all of these settings, or none."""
        self._check_setting_names(list(settings))
        with self.hold_trait_notifications():
            for name, value in settings.items():
                setattr(self, name, value)

    def _setting_changed(self, _change: object) -> None:
        with self._lock:
            self._apply_settings()
            self._publish()

    @validate("locked")
    def _locks_name_settings(self, proposal: dict[str, Any]) -> object:
        if isinstance(proposal["value"], list):
            self._check_setting_names(proposal["value"])
        return proposal["value"]

    def _is_locked(self, name: str) -> bool:
        return self.locked if isinstance(self.locked, bool) else name in self.locked

    def _comfort_fields(self) -> list[Field]:
        languages = [(code, say(code, "widget.language-name")) for code in LANGUAGES]
        return [switch(self, "sounds", "widget"), choice(self, "language", "widget", languages)]

    @query
    def _open_settings(self) -> object:
        form = {
            title: [field for field in fields if not self._is_locked(field.name)]
            for title, fields in self._form().items()
        }
        return for_page(form)

    @intent
    def _save_settings(self, values: object, sure: object = True) -> Phrase | None:
        """Unless the page is ``sure``, what would destroy work is answered with a warning."""
        fields = {field.name: field for section in self._form().values() for field in section}
        if not isinstance(values, dict) or not values.keys() <= fields.keys():
            raise InvalidInput("widget.bad-intent")
        settings: dict[str, object] = {}
        for name, answer in values.items():
            settings |= fields[name].settings(answer)
        if any(self._is_locked(name) for name in settings):
            raise InvalidInput("widget.locked")
        if not sure and (warning := self._warning_about(settings)):
            return warning
        self._take_from_panel(settings)
        return None

    def _warning_about(self, settings: dict[str, Any]) -> Phrase | None:
        return None

    def _take_from_panel(self, settings: dict[str, Any]) -> None:
        self._set(settings)
