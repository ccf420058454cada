"""Find a Chromium for the tests, or get one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from jeux_calcul.i18n import Phrase
from tools.environment import succeeds
from tools.messages import SetupFailure, tell

_CANDIDATES = (
    "chromium-headless-shell",  # with no window to draw, it takes half the processor time
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)

_PACKAGE_MANAGERS = {
    "apt-get": ["update", "install --yes chromium", "install --yes chromium-headless-shell"],
    "dnf": ["install --assumeyes chromium"],
    "pacman": ["--sync --noconfirm chromium"],
    "zypper": ["--non-interactive install chromium"],
}

_LAUNCH_PLAYWRIGHTS_OWN = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""


def system_browser() -> str | None:
    """The browser named by ``CHROMIUM``, else one that is installed, else None."""
    named = os.environ.get("CHROMIUM")
    if not named:
        return next(filter(None, map(shutil.which, _CANDIDATES)), None)
    if path := shutil.which(named):
        return path
    raise SetupFailure("setup.no-such-browser", name=named)


def ensure_browser(python: Path) -> None:
    """Leave a browser on the system, or with the Playwright that ``python`` has."""
    if system_browser() or succeeds(python, "-c", _LAUNCH_PLAYWRIGHTS_OWN):
        return
    tell(Phrase("setup.downloading-browser"))
    succeeds(python, "-m", "playwright", "install", "--only-shell", "chromium")
    # A download that went well may still lack the system's libraries.
    if succeeds(python, "-c", _LAUNCH_PLAYWRIGHTS_OWN):
        return
    _install_from_packages()
    if not system_browser():
        raise SetupFailure("setup.no-browser")


def _install_from_packages() -> None:
    manager = next(filter(shutil.which, _PACKAGE_MANAGERS), None)
    if sys.platform == "win32" or manager is None:
        return
    tell(Phrase("setup.installing-browser", manager=manager))
    for arguments in _PACKAGE_MANAGERS[manager]:
        administer(manager, *arguments.split())


def administer(*command: str) -> None:
    """Show a package manager's command, and run it as root."""
    if sys.platform != "win32" and os.geteuid() != 0 and shutil.which("sudo"):
        command = ("sudo", *command)
    print("$", *command, file=sys.stderr)
    subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
