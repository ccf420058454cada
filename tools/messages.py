"""What the set-up says. No language is chosen yet, so it says everything in each."""

import sys

from jeux_calcul.errors import Refusal
from jeux_calcul.i18n import LANGUAGES, Phrase


class SetupFailure(Refusal):
    """The set-up cannot go on. The message says what to do."""


def tell(phrase: Phrase) -> None:
    for language in LANGUAGES:
        print(phrase.words(language), file=sys.stderr)
