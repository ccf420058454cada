"""Installed outside the checkout and without Node, the package is whole."""

import json
import os
import shutil
import sys

import pytest

from jeux_calcul.i18n import LANGUAGES
from tests.installs import Venv, committed, fresh_copy, newcomer, notebooks_in, run, shipped_lessons
from tools.environment import ROOT

pytestmark = pytest.mark.full

BUILD_BOARDS = """
import json
from jeux_calcul import AwaleBoard, SumoBoard
print(json.dumps([[str(board._esm), str(board._css)] for board in (AwaleBoard(), SumoBoard())]))
"""


def wheel(source):
    run(sys.executable, "-m", "build", source)  # by way of the source distribution
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    return f"git+{committed(source).as_uri()}"


@pytest.fixture
def without_node(tmp_path):
    """Variables under which Node, which may share its folder with git, only fails."""
    folder = tmp_path / "broken-node"
    folder.mkdir()
    for name in ("node", "npm", "npx"):
        (folder / name).write_text("#!/bin/sh\nexit 127\n")
        (folder / name).chmod(0o755)
    return newcomer(PATH=os.pathsep.join([str(folder), *os.get_exec_path()]))


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_base_install_brings_the_boards_and_the_lessons(tmp_path, without_node, package):
    source = fresh_copy(tmp_path / "source")
    venv = Venv(tmp_path / "venv")
    venv.install(package(source), env=without_node)
    shutil.rmtree(source, ignore_errors=True)

    static = ROOT / "jeux_calcul" / "widgets" / "static"
    bundles = {path.read_text(encoding="utf-8") for path in static.iterdir()}
    for script, style in json.loads(run(venv.python, "-c", BUILD_BOARDS, cwd=tmp_path)):
        assert {script, style} <= bundles

    command = venv.program("jeux-calcul")
    for language in LANGUAGES:
        run(command, "lessons", language, "--language", language, cwd=tmp_path)
        assert notebooks_in(tmp_path / language) == shipped_lessons(language)

    assert 'pip install ".[classroom]"' in run(command, "start", cwd=tmp_path, status=1)
    assert not (tmp_path / "classe").exists()
