"""Real widgets on a plain page: their own Python, in the test's process, and their own bundles.

It opens in a fraction of the time that JupyterLab and a kernel take, so it serves every test
whose point is not the host. The fixture ``open_page`` takes the arguments of ``Tabs.open``::

    def test_a_click_plays(open_page):
        shown = open_page(["board = AwaleBoard(); board"])
        Board(shown, "awale").sow("F")
        assert shown.python("board.turn") == 1
"""

import ast
import json
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from comm.base_comm import BaseComm

from tests.browser.chromium import watched_page

_HERE = Path(__file__).parent


class PlainPage:
    """``page`` is Playwright's page, and ``names`` the variables that the cells share."""

    def __init__(self, page, problems):
        self.page, self.problems = page, problems
        self.names = {"display": self._display}
        self._comms, self._outbox = {}, []
        exec("from jeux_calcul import *", self.names)

    def run(self, code):
        """Run a cell, and draw the widget that it ends with."""
        *setup, last = ast.parse(code).body
        is_shown = isinstance(last, ast.Expr)
        exec(compile(ast.Module(setup if is_shown else [*setup, last], []), "", "exec"), self.names)
        if is_shown:
            self._display(eval(compile(ast.Expression(last.value), "", "eval"), self.names))
        self.page.evaluate("deliver", self._take())

    def python(self, expression):
        """The value of an expression, by way of JSON: a tuple becomes a list."""
        self.wait_for_replies()
        return json.loads(json.dumps(eval(expression, self.names)))

    def wait_for_replies(self):
        self.page.wait_for_function("() => !wire.travelling")

    def stop_time(self):
        """From now on only ``wait`` moves it, however busy the machine is."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)

    def wait(self, ms):
        self.wait_for_replies()
        self.page.clock.run_for(ms)

    def new_comm(self, *arguments, **options):
        shown = self

        class Comm(BaseComm):
            def publish_msg(self, msg_type, data=None, **_):
                shown._comms[self.comm_id] = self
                shown._outbox.append(json.dumps([msg_type, self.comm_id, data or {}]))

        return Comm(*arguments, **options)

    def receive(self, message):
        identity, content = json.loads(message)
        data = {"method": "custom", "content": content}
        self._comms[identity].handle_msg({"content": {"data": data}, "buffers": []})
        return self._take()

    def _display(self, *values):
        for value in values:
            if hasattr(value, "model_id"):
                bundle = value._repr_mimebundle_()
                data = bundle[0] if isinstance(bundle, tuple) else bundle
                identity = data["application/vnd.jupyter.widget-view+json"]["model_id"]
                self._outbox.append(json.dumps(["display", identity, {}]))

    def _take(self):
        messages, self._outbox = self._outbox, []
        return f"[{','.join(messages)}]"


class Tabs:
    """A new browser window costs more than most tests, so each is used again."""

    def __init__(self, browser):
        self._browser = browser
        self._spare = None
        self._shown = {}
        self._ports = count(10_100)  # each page has an origin, and so a storage, of its own

    @contextmanager
    def open(
        self,
        cells,
        *,
        viewport=(1280, 900),
        reduced_motion=False,
        served=False,
        touch=False,
        clock=False,
    ):
        """``served`` gives the whole screen to the widgets, as Voilà does. With ``clock``, the
        test may stop the page's time."""
        own = touch or clock
        if own or not self._spare:
            closer, page, problems = self._new(touch)
        else:
            (closer, page, problems), self._spare = self._spare, None
        with closer:
            shown = self._shown[page] = PlainPage(page, problems)
            page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
            page.emulate_media(reduced_motion="reduce" if reduced_motion else "no-preference")
            if clock:
                page.clock.install(time=0)
            page.goto(f"http://localhost:{next(self._ports)}/{'?served' * served}")
            with patch("comm.create_comm", shown.new_comm):
                for cell in cells:
                    shown.run(cell)
                yield shown
            if not (own or problems or self._spare):
                page.goto("about:blank")
                self._spare = closer.pop_all(), page, problems

    def close(self):
        if self._spare:
            self._spare[0].close()

    def _new(self, touch):
        closer = ExitStack()
        page, problems = closer.enter_context(watched_page(self._browser, has_touch=touch))
        page.on("pageerror", lambda error: problems.append(error.message))
        # Answered inside the browser: nothing listens at these addresses.
        page.route("http://localhost:*/**", _answer)
        page.expose_function("toPython", lambda message: self._shown[page].receive(message))
        return closer, page, problems


def _answer(route):
    route.fulfill(path=_HERE / ("plain.js" if route.request.url.endswith(".js") else "plain.html"))
