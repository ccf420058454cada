"""Whatever users stored with release 3eddafe opens whole."""

import json

import pytest

from tests.promises.release import class_in, python, recorded, report


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_class_has_the_same_marks_levels_and_csv(tmp_path, language):
    assert report(class_in(tmp_path), language) == recorded(f"report-{language}")


@pytest.mark.parametrize("what", ["questions", "assignment", "games", "homes"])
def test_each_pupil_finds_things_as_they_left_them(tmp_path, what):
    found = python(class_in(tmp_path), "-m", "tests.promises.reopening", what)
    assert json.loads(found) == recorded("reopened")[what]
