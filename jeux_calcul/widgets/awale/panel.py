"""The parts of the settings panel that belong to Awalé."""

from ...errors import InvalidInput
from ...games.awale.rules import OPTIONS, PRESETS, AwaleRules, checked_rules, preset_of
from ...i18n import Phrase
from ..form import Field, options_field


def named_if_preset(rules: object) -> str | AwaleRules:
    checked = checked_rules(rules)
    return preset_of(checked) or checked


def rules_field(rules: AwaleRules, restarts: bool = True) -> Field:
    presets = [(_on(PRESETS[name]), Phrase(f"awale.preset-{name}")) for name in PRESETS]
    boxes = [(option, Phrase(f"awale.option-{option}")) for option in OPTIONS]
    label, note = Phrase("awale.setting-rules"), Phrase("board.restarts") if restarts else None
    return options_field("rules", label, _on(rules), boxes, presets, note)._replace(read=_read)


def _on(rules: AwaleRules) -> list[str]:
    return [option for option in OPTIONS if getattr(rules, option)]


def _read(answer: object) -> dict[str, object]:
    if not isinstance(answer, list):
        raise InvalidInput("widget.bad-intent")
    return {"rules": {str(option): True for option in answer}}
