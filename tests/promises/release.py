"""The sample that release 3eddafe left, and a process of its own in which to open it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from openpyxl import load_workbook

SAMPLE = Path(__file__).parent / "samples" / "3eddafe"
_ROOT = Path(__file__).parents[2]


def recorded(name):
    return json.loads((SAMPLE / f"{name}.json").read_text(encoding="utf-8"))


def class_in(folder):
    return shutil.copytree(SAMPLE / "classe", folder / "classe")


def python(folder, *arguments, **variables):
    """What it prints. A new process finds its class as a new kernel does."""
    environment = os.environ | {"PYTHONPATH": str(_ROOT), "PYTHONUTF8": "1", "TZ": "UTC"}
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env=environment | variables,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def report(folder, language):
    """What the command prints, the CSV, and the rows of each sheet but the one that is dated."""
    for name in ("marks.xlsx", "marks.csv"):
        said = python(folder, "-m", "jeux_calcul", "report", "--out", name, "--language", language)
    sheets = load_workbook(folder / "marks.xlsx").worksheets[:-1]
    return {
        "said": said.splitlines(),
        "csv": (folder / "marks.csv").read_bytes().decode().split("\r\n"),
        **{s.title: ["|".join(map(str, row)) for row in s.values] for s in sheets},
    }
