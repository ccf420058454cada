"""The other browser tests are only as good as these guards."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import watched_page
from tests.browser.hosts import KernelError

BUTTON = """
import anywidget, traitlets

class Button(anywidget.AnyWidget):
    clicks = traitlets.Int(0).tag(sync=True)
    _esm = '''export default { render({ model, el }) {
        el.innerHTML = "<button id='count'>Count</button><button id='throw'>Throw</button>";
        el.firstChild.onclick = () => model.send("click");
        el.lastChild.onclick = () => { throw new Error("thrown on purpose") };
        model.on("change:clicks", () => { el.firstChild.textContent = model.get("clicks") });
    } }'''

button = Button()
button.on_msg(lambda *_: setattr(button, "clicks", button.clicks + 1))
button
"""


@pytest.mark.parametrize("host", ["lab", pytest.param("notebook", marks=pytest.mark.full)])
def test_page_and_kernel_are_both_in_reach(open_notebook, host):
    notebook = open_notebook([BUTTON], host=host, dark=True)
    expect(notebook.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    notebook.reload()
    notebook.page.click("#count")
    expect(notebook.page.locator("#count")).to_have_text("1")
    assert notebook.python("button.clicks, 'é' * 999") == [1, "é" * 999]
    notebook.restart()
    with pytest.raises(KernelError, match="NameError"):
        notebook.run("button")


def test_errors_in_a_cell_and_in_a_widget_are_noticed(open_notebook):
    notebook = open_notebook([BUTTON, "1 / 0"], run=False)
    with pytest.raises(KernelError, match="ZeroDivisionError"):
        notebook.run_all()
    with notebook.page.expect_event("pageerror"):
        notebook.page.click("#throw")
    assert "thrown on purpose" in notebook.problems.pop()


def test_a_request_beyond_loopback_fails_the_test(browser):
    def visit(address):
        with watched_page(browser) as (page, _):
            page.route(address, lambda route: route.fulfill(body=""))  # it never leaves the browser
            page.goto(address)

    with pytest.raises(AssertionError, match=r"request to http://fonts\.invalid/"):
        visit("http://fonts.invalid/")
