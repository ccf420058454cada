"""Preparing a Binder image: ``binder/postBuild`` runs this module at the server's root."""

import shutil
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from ..i18n import DEFAULT_LANGUAGE, LANGUAGES
from .lessons import copy_lessons
from .settings import write_configuration, write_language
from .template import SHARE, voila_settings

FOLDER = "classe"
_ROUTE = "jeux_calcul.hosts.binder_route"
_EXTENSIONS = (_ROUTE, "voila.server_extension")


def prepare(root: Path, configuration: Path) -> None:
    """Copy the lessons in every language, and open on the French welcome notebook."""
    lessons = {language: copy_lessons(root / FOLDER, language) for language in LANGUAGES}
    welcome = lessons[DEFAULT_LANGUAGE].welcome.relative_to(root)
    write_configuration(
        configuration,
        welcome.as_posix(),
        DEFAULT_LANGUAGE,
        _EXTENSIONS,
        VoilaConfiguration=voila_settings(DEFAULT_LANGUAGE),
        VoilaExporter={"markdown_renderer_class": f"{_ROUTE}.LinkedPictures"},
    )
    shutil.copytree(SHARE, jupyter_data_dir(), dirs_exist_ok=True)
    write_language(configuration / "lab" / "user-settings", DEFAULT_LANGUAGE)


if __name__ == "__main__":
    prepare(Path.cwd(), Path.home() / ".jupyter")
