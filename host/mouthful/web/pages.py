"""The pages' HTML, and the words that their scripts put into it."""

from functools import cache
from pathlib import Path
from typing import Any

from mouthful import languages
from mouthful.languages import ENGLISH, Language
from mouthful.languages.templates import templates_in
from mouthful.simulator.ring_legend import ring_signals
from mouthful.web.guide import now, rules
from mouthful_gadget.gadget import Gadget

_TEMPLATES = Path(__file__).parent / "templates"
_SECTION = "page."


def rendered() -> dict[str, str]:
    """By file name. Each is in English until its feed says what the gadget speaks."""
    english = languages.load(ENGLISH)
    templates = templates_in(_TEMPLATES, english)
    return {
        path.name: templates.get_template(path.name).render(words=words(english))
        for path in _TEMPLATES.glob("*.html")
    }


@cache
def words(language: Language) -> dict[str, str]:
    keys = (key for key in languages.sources() if key.startswith(_SECTION))
    # Their fields are left for the page to fill in.
    return {key.removeprefix(_SECTION): language.pattern(key) for key in keys}


def guide(firmware: Gadget | None, language: Language) -> dict[str, Any]:
    """While the gadget is switched off, the rules stay as they were."""
    advice = now.advice(firmware, language)
    values: dict[str, Any] = {
        "advice": advice._asdict() | {"presses": [press._asdict() for press in advice.presses]},
        "asleep": firmware is not None and firmware.is_dark,
    }
    if firmware:
        line_up = now.line_up_shown(firmware)
        title = language.game_title(line_up.rules)
        values["rules"] = {"title": title, "paragraphs": rules.paragraphs(line_up, language)}
    return values


@cache
def legend(language: Language) -> list[dict[str, Any]]:
    signals = ring_signals(language.code)
    return [{"meaning": signal.meaning, "pixels": signal.pixels} for signal in signals]
