"""The rules of Awalé in a child's words, for the options in force."""

from ...games.awale.position import START, read_position
from ...games.awale.rules import OPTIONS, AwaleRules
from ...i18n import Phrase
from ...pictures.awale import move_picture
from ..boards.views import RulePage

_EXAMPLES = {
    "sow": (START, "D"),
    "take": (read_position("3-0-4-1-3-0-4-2-5-0-1-4-0-0-S"), "E"),
    "chain": (read_position("3-0-4-1-0-4-4-1-2-1-0-4-0-0-S"), "F"),
}


def rule_book(rules: AwaleRules) -> list[RulePage]:
    pages: list[RulePage] = [
        {
            "title": Phrase(f"awale.rule-{name}-title"),
            "lines": [Phrase(f"awale.rule-{name}")],
            "picture": move_picture(position, pit, rules),
        }
        for name, (position, pit) in _EXAMPLES.items()
    ]
    points = [f"{option}-{'on' if getattr(rules, option) else 'off'}" for option in OPTIONS]
    lines = [Phrase(f"awale.rule-{name}") for name in ("win", *points, "repetition")]
    return [*pages, {"title": Phrase("awale.rule-win-title"), "lines": lines}]
