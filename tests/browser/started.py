"""A real ``jeux-calcul start``, in English, and a tab on it."""

import json
import sys
from contextlib import contextmanager

import nbformat

from jeux_calcul.hosts.lessons import copy_lessons
from tests.browser.hosts import NotebookPage
from tests.browser.servers import serving
from tests.installs import shipped_lessons

WELCOME, LESSON = shipped_lessons("en")[:2]
CURRENT = "jupyterapp.shell.currentWidget"
CELLS = f"{CURRENT}.model.toJSON().cells"
COMMAND = (sys.executable, "-m", "jeux_calcul")


class Classroom(NotebookPage):
    """The tab of a started class. ``path`` is the class folder."""

    def open(self, path):
        self.command("docmanager:open", path=path.relative_to(self.path).as_posix())

    def open_alone(self, path):
        self.page.evaluate("""async () => {
            for (const panel of [...jupyterapp.shell.widgets("main")]) panel.dispose();
            await jupyterapp.serviceManager.sessions.shutdownAll();
        }""")
        self.open(path)

    def settle(self):
        """The kernel answers in order: by its second answer, any automatic run is over."""
        self.wait_until_idle()
        self.run("")
        self.run("")

    def code_cells(self):
        return [cell for cell in self.page.evaluate(CELLS) if cell["cell_type"] == "code"]

    def outputs(self):
        self.settle()
        return [output for cell in self.code_cells() for output in cell["outputs"]]

    def is_unsaved(self):
        return self.page.evaluate(f"{CURRENT}.model.dirty")

    def copy_of_lesson(self, name, change=lambda notebook: None, lesson=LESSON):
        notebook = nbformat.read(self.path / lesson, as_version=4)
        change(notebook)
        path = self.path / name / lesson
        path.parent.mkdir()
        nbformat.write(notebook, path)
        return path


@contextmanager
def started(home):
    """Yield the server. Its ``folder`` has the lessons in both languages."""
    folder = copy_lessons(home / "classe", "fr").welcome.parent
    # A second kernel, and the test's handle on the page.
    other = {"argv": [sys.executable, "-m", "ipykernel", "-f", "{connection_file}"]}
    for name, content in {
        "data/kernels/other/kernel.json": other | {"display_name": "Other", "language": "python"},
        "more/jupyter_server_config.json": {"LabApp": {"expose_app_in_browser": True}},
    }.items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(json.dumps(content))
    command = [*COMMAND, "start", folder, "--language=en", "--no-browser"]
    variables = {"JUPYTER_PORT": "0", "JUPYTER_CONFIG_PATH": str(home / "more")}
    with serving(home, command, environment=variables) as server:
        server.folder, server.address = folder, f"{server.url}?token={server.token}"
        yield server
