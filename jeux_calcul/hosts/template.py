"""The pupil's view under Voilà: no code, no menu, and nothing from the network."""

from pathlib import Path

from ..i18n import say
from .floor import first_scripts

SHARE = Path(__file__).parent / "share"
"""A Jupyter data directory, which holds the template."""


def voila_settings(language: str, **resources: object) -> dict[str, object]:
    words = {"title": say(language, "serve.title"), "loading": say(language, "serve.loading")}
    return {
        "template": "jeux-calcul",
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "extension_allowlist": [
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
        "resources": {
            "first_scripts": first_scripts(language),
            "language": language,
            "words": words,
            **resources,
        },
    }
