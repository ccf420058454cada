import doctest
import re
from importlib import import_module

import pytest

import jeux_calcul
from tools.environment import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "seeds").glob("*.md")]


def test_the_readme_example_runs():
    results = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("name", jeux_calcul.__all__)
def test_each_public_name_is_in_the_manual_and_its_examples_run(name):
    assert any(name in page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*/*.md"))
    assert not doctest.testmod(import_module(getattr(jeux_calcul, name).__module__)).failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
