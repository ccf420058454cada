"""Install Firefox, WebKit and their drivers: ``python -m tools.other_browsers``.

Only the tests marked ``full`` need them. Debian packages all but geckodriver, which comes from
conda-forge. On another system, put the programs of ``PROGRAMS`` on PATH.
"""

import os
import shutil
import subprocess
import sys

from tools.browser import administer
from tools.environment import HOME

PROGRAMS = {
    "firefox": ("firefox-esr", "firefox"),
    "geckodriver": ("geckodriver",),
    "webkit": ("WebKitWebDriver",),
    "screen": ("Xvfb",),
}
_DEBIAN_PACKAGES = {"firefox": "firefox-esr", "webkit": "webkit2gtk-driver", "screen": "xvfb"}
_CONDAS = ("micromamba", "mamba", "conda")
_CONDA_PREFIX = HOME / "geckodriver"


class MissingProgram(Exception):
    def __init__(self, role: str) -> None:
        super().__init__(
            f"{PROGRAMS[role][0]} was not found. `python -m tools.other_browsers` installs it on "
            "Debian, given micromamba or conda. Elsewhere, put it on PATH."
        )


def program(role: str) -> str:
    """Its path. Raises ``MissingProgram``."""
    if path := _find(role):
        return path
    raise MissingProgram(role)


def install() -> None:
    """Install whatever is missing. Raises ``MissingProgram`` if something still is."""
    packages = [package for role, package in _DEBIAN_PACKAGES.items() if not _find(role)]
    if packages and shutil.which("apt-get"):
        administer("apt-get", "update")
        administer("apt-get", "install", "--yes", "--no-install-recommends", *packages)
    conda = next(filter(shutil.which, _CONDAS), None)
    if conda and not _find("geckodriver"):
        source = ("--override-channels", "--channel", "conda-forge")
        subprocess.run(
            [conda, "create", "--yes", "--prefix", _CONDA_PREFIX, *source, "geckodriver"]
        )
    for role in PROGRAMS:
        program(role)


def _find(role: str) -> str | None:
    path = os.pathsep.join([*os.get_exec_path(), str(_CONDA_PREFIX / "bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in PROGRAMS[role])), None)


if __name__ == "__main__":
    try:
        install()
    except MissingProgram as missing:
        sys.exit(str(missing))
