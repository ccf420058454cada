"""What the page knows of a quiz."""

from typing import Any, TypedDict

from ...i18n import Label
from ..door import PupilView
from .ending import Gauge

View = dict[str, Any]


class Access(TypedDict):
    large_text: bool
    wide_spacing: bool
    read_aloud: bool


class QuizView(PupilView):
    title: Label
    access: Access
    progress: Gauge | None
    stage: View
