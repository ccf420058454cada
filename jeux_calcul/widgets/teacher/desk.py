"""The teacher's desk: one page at a time, each in a file of its own."""

from ...errors import InvalidInput
from ..base import STATIC, View, query
from ..form import Form
from ..settings import Choice
from .assignments import AssignmentsPage
from .binder import BinderPage
from .live import LivePage
from .papers import PapersPage
from .printing import PrintingPage
from .pupils import PupilsPage
from .results import ResultsPage
from .tablets import TabletsPage

PAGES = ("pupils", "assignments", "papers", "results", "printing", "tablets", "live", "binder")


class TeacherDesk(
    PupilsPage,
    AssignmentsPage,
    PapersPage,
    ResultsPage,
    PrintingPage,
    TabletsPage,
    LivePage,
    BinderPage,
):
    """``TeacherDesk()``, in a notebook of the class folder."""

    _esm = STATIC / "teacher.js"
    _css = STATIC / "teacher.css"

    page = Choice("pupils", PAGES)

    def _view(self) -> View:
        try:
            content, news = getattr(self, f"_{self.page}_view")(), self._news
        except InvalidInput as error:
            content, news = None, [error.phrase]
        named = not (self.page == "results" and self.hide_names)
        return {
            "name": self._classroom.read_or_blank()["name"],
            "pages": PAGES,
            "page": self.page,
            "content": content,
            "news": news if named else [],
        }

    def _form(self) -> Form:
        return {"widget.section-display": self._comfort_fields()}

    @query
    def _turn_to(self, page: object) -> None:
        """Pupils work in other kernels, so each turn of a page reads the files again."""
        self._news = []
        self._forget_report()
        self._set({"page": page})
