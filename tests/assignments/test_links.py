from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeux_calcul import InvalidInput, TeacherDesk
from jeux_calcul.assignments import links, stored
from jeux_calcul.assignments.marking import marked
from jeux_calcul.assignments.setting import from_recipe
from jeux_calcul.hosts.binder_route import follow
from jeux_calcul.storage.classroom import Classroom
from tests.assignments.work import answers, pupil
from tests.widgets.page import Page

SAMPLES = Path(__file__).parent / "samples"
LESSON = links.Link("en", "lab", {"tables": [6]}, lesson=2)


@pytest.mark.parametrize(
    ("repository", "place"),
    [
        (" https://github.com/owner/copy ", "gh/owner/copy/HEAD"),
        ("github.com/owner/copy.git", "gh/owner/copy/HEAD"),
        ("git@github.com:owner/copy.git", "gh/owner/copy/HEAD"),
        ("https://www.github.com/owner/copy/tree/ce2?tab=readme", "gh/owner/copy/ce2"),
        ("https://github.com/owner/copy/blob/main/README.md", "gh/owner/copy/HEAD"),
        ("https://gitlab.com/a/b/c/-/tree/main/", "gl/a%2Fb%2Fc/main"),
        ("https://forge.example/a/b", "git/https%3A%2F%2Fforge.example%2Fa%2Fb.git/HEAD"),
    ],
)
def test_a_repository_is_read_as_teachers_copy_it(repository, place):
    start, path = links.binder_address(repository, LESSON).split("?urlpath=")
    assert start == f"https://mybinder.org/v2/{place}"
    assert links.unpacked(unquote(path).removeprefix(f"{links.ROUTE}/")) == LESSON


@pytest.mark.parametrize("bad", ["", None, "copy", "https://me:secret@github.com/a/b", "C:\\a\\b"])
def test_anything_else_is_refused(bad):
    with pytest.raises(InvalidInput, match="dépôt"):
        links.binder_address(bad, LESSON)


@given(st.text(max_size=40) | st.integers(0, 60).map(lambda n: links.packed(LESSON)[:n]))
def test_a_damaged_link_is_refused(text):
    with pytest.raises(InvalidInput):
        links.unpacked(text)


def test_a_link_of_version_1_still_makes_the_teachers_assignment_and_is_marked_from_it():
    link = links.unpacked((SAMPLES / "link-1.txt").read_text().strip())
    kept = stored.parse((SAMPLES / "assignment-1.json").read_text(encoding="utf-8"))
    made = from_recipe(link.recipe)
    assert made == replace(kept, allowances={}, day=made.day)
    assert marked(kept, answers(made, "Léa", wrong={0})).mark[:3] == ("done", 12, 13)


def test_a_link_holds_the_class_s_settings_and_nothing_of_a_pupil(station, tmp_path):
    teacher, lea = Page(TeacherDesk(page="binder")), pupil("Léa").id
    teacher.do("add-pupil", name="Léa")
    teacher.do("save-adjustments", pupil=None, values={"hints": True})
    teacher.do("save-adjustments", pupil=lea, values={"large_text": True})
    teacher.do("save-assignment", values={"more_time": [lea]})
    teacher.do("save-link", values={"repository": "github.com/owner/copy"})
    link = links.unpacked(teacher.view["content"]["link"]["address"].rpartition("%2F")[2])

    binder = Classroom(tmp_path)
    assert follow(link, binder) == follow(link, binder)
    assert binder.read()["settings"] == {"hints": True}
    (there,), (here,) = stored.kept(binder)[0], stored.kept(station.classroom)[0]
    assert (there.id, there.allowances) == (here.id, {})
    assert not any(trace in str(link) for trace in ("Léa", lea, "large_text"))
    assert follow(LESSON, binder).name == "02-sumo-missing-factor.ipynb"
    assert "JupyterLab" in teacher.ask("save-link", values={"destination": "11"})["refusal"]
