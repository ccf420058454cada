import re
import sys

import pytest

from jeux_calcul.hosts.lessons import copy_lessons
from tests.browser.servers import private_environment
from tests.installs import run


@pytest.mark.parametrize("language", ["en", pytest.param("fr", marks=pytest.mark.full)])
def test_every_lesson_passes_nbval(tmp_path, language):
    # On copies, since a kernel works, and may write, in its notebook's folder.
    folder = tmp_path / "class"
    copy_lessons(folder, language)
    nbval = (sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env")
    output = run(*nbval, "--nbval-cell-timeout=120", cwd=folder, env=private_environment(tmp_path))
    assert re.search(r"\d+ passed", output)
