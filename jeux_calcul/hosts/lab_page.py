"""The Jupyter Server extension that lets JupyterLab's page run in the oldest browsers."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from jupyter_server.serverapp import ServerApp
from tornado.routing import PathMatches, Rule
from tornado.web import StaticFileHandler

from .floor import first_scripts

_FIRST_SCRIPTS = "{{ first_scripts(page_config.jeuxCalculLanguage) | safe }}"

# JupyterLab 4.7 uses it to cut a long output at a space, for which any space will do.
_LOOKBEHIND, _PLAIN = rb"/(?<=\S)\s/g", rb"/\s/g"


class _Templates(FileSystemLoader):
    """JupyterLab's page has no block for scripts, and a lab extension would come too late."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Any]:
        source, path, is_fresh = super().get_source(environment, template)
        if template == "index.html":
            source = source.replace("<title>", f"{_FIRST_SCRIPTS}<title>", 1)
        return source, path, is_fresh


class _CoreScript(StaticFileHandler):
    """Before 16.4, Safari refuses a whole script for one lookbehind, which no polyfill mends."""

    @classmethod
    def get_content(cls, abspath: str, start: int | None = None, end: int | None = None) -> Any:
        # Padded, since the size that is announced is the file's.
        script = Path(abspath).read_bytes().replace(_LOOKBEHIND, _PLAIN.ljust(len(_LOOKBEHIND)))
        return script[start:end]


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Required, but too early: extensions load in alphabetical order, this before JupyterLab."""


async def _start_jupyter_server_extension(server: ServerApp) -> None:
    lab = server.web_app.settings.get("lab")
    if lab is None:
        return
    lab.jinja2_env.loader = _Templates(lab.template_paths)
    lab.jinja2_env.globals["first_scripts"] = first_scripts
    core = PathMatches(r".*/static/lab/(jlab_core\.\w+\.js)")
    # Ahead of JupyterLab's own route, behind which add_handlers would put it.
    server.web_app.default_router.rules.insert(0, Rule(core, _CoreScript, {"path": lab.static_dir}))
