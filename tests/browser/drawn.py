"""What a notebook shows when nobody has run it."""

import ast

import nbformat
from playwright.sync_api import expect

import jeux_calcul
from jeux_calcul.widgets.base import Widget
from tests.browser.looks import flaws

_WIDGETS = {
    name
    for name in jeux_calcul.__all__
    if isinstance(value := getattr(jeux_calcul, name), type) and issubclass(value, Widget)
}
# A windowed notebook holds only the cells near the viewport, so go down as a reader does.
_SCROLL_TO = """async (panel, index) => {
    const scroller = panel.querySelector(".jp-WindowedPanel-outer");
    const cell = () => scroller.querySelector(`[data-windowed-list-index="${index}"]`);
    for (let step = 0; step < 600 && !cell()?.offsetHeight; step++) {
        const shown = [...scroller.querySelectorAll(".jp-Cell")].filter((c) => c.offsetHeight);
        const above = shown.some((c) => Number(c.dataset.windowedListIndex) > index);
        scroller.scrollTop += above ? -300 : 300;
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    cell().scrollIntoView();
}"""


def widget_cells(path):
    """The places of the cells that end in a widget: a call to its class, or a name for one."""
    makers, places = set(_WIDGETS), []

    def is_widget(node):
        return getattr(getattr(node, "func", node), "id", None) in makers

    for place, cell in enumerate(nbformat.read(path, as_version=4).cells):
        statements = ast.parse(cell.source).body if cell.cell_type == "code" else []
        for statement in statements:
            if isinstance(statement, ast.Assign) and is_widget(statement.value):
                makers.add(ast.unparse(statement.targets[0]))
        if statements and isinstance(statements[-1], ast.Expr) and is_widget(statements[-1].value):
            places.append(place)
    return places


def panel_of(page, path):
    """The notebook's panel, once its tab is in front."""
    tab = page.locator("#jp-main-dock-panel .lm-TabBar-tab.lm-mod-current")
    expect(tab).to_have_text(path.name)
    panel = page.locator(f'.jp-NotebookPanel[id="{tab.get_attribute("data-id")}"]')
    panel.locator(".jp-Cell:visible").first.wait_for()
    return panel


def expect_widgets(page, path, *, flawless=False):
    """Scroll through the notebook, and find each of its widgets drawn."""
    panel, places = panel_of(page, path), widget_cells(path)
    assert places, f"{path.name} has no widget"
    for place in places:
        panel.evaluate(_SCROLL_TO, place)
        widget = panel.locator(f'[data-windowed-list-index="{place}"] .jc[data-rev]').first
        expect(widget, f"cell {place} of {path.name}").to_be_visible()
        found = flaws(widget, both_themes=True) if flawless else []
        assert not found, f"cell {place} of {path.name}: {found}"
    expect(panel).not_to_contain_text("Error displaying widget")
