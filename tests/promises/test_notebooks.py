"""The notebooks that release 3eddafe copied into class folders still run."""

import json

import pytest

from tests.promises.release import SAMPLE, class_in, python, recorded

# In a real IPython, which also draws whatever a cell ends with.
_RUN = """
import json, sys
from pathlib import Path
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

shell, ends = InteractiveShell.instance(), {}
for name, cells in json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")).items():
    shell.reset()
    for cell in cells:
        with capture_output() as output:
            ran = shell.run_cell(cell)
            shell.display_formatter.format(ran.result)
        ran.raise_error()
        assert "Traceback" not in output.stdout + output.stderr, output.stdout
        ends.setdefault(name, []).append(repr(ran.result))
print(json.dumps(ends))
"""


def run(notebooks, folder, scratch, **variables):
    """What each cell ends with."""
    (cells := scratch / "cells.json").write_text(json.dumps(notebooks), encoding="utf-8")
    return json.loads(python(folder, "-c", _RUN, cells, IPYTHONDIR=str(scratch), **variables))


def code_of(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_lessons_run(tmp_path, language):
    lessons = {name: cells for name, cells in recorded("lessons").items() if name[:2] == language}
    ends = run(lessons, class_in(tmp_path), tmp_path)
    assert [len(cells) for cells in ends.values()] == [len(cells) for cells in lessons.values()]
    assert sum("<ExitCheck>" in cells for cells in ends.values()) == 11


@pytest.mark.parametrize(
    ("notebook", "pupil", "points"),
    [("classe/devoirs/Devoir 1.ipynb", "Léa", "3.0"), ("assignment-en.ipynb", "Tom", "4.0")],
)
def test_an_assignment_opens_and_nbgrader_gets_its_points(tmp_path, notebook, pupil, points):
    """The points are those that the release gave. Its grading cell knows of no retake."""
    cells, folder = {"work": code_of(SAMPLE / notebook)}, class_in(tmp_path) / "devoirs"
    for answers in (folder / "reponses").iterdir():
        if not answers.name.startswith(pupil[0]):
            answers.unlink()
    assert run(cells, folder, tmp_path) == {"work": ["<AssignmentQuiz>", "None"]}
    graded = run(cells, folder, tmp_path, NBGRADER_EXECUTION="autograde")
    assert graded == {"work": ["<AssignmentQuiz>", points]}
