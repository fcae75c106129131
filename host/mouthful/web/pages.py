"""The pages' HTML, and the words that their scripts put into it."""

from functools import cache
from pathlib import Path
from typing import Any

from mouthful import languages
from mouthful.languages import ENGLISH, Language
from mouthful.languages.templates import templates_in
from mouthful.simulator.ring_legend import ring_signals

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
    # The one field is left for the page, which has a button for each letter.
    return {key.removeprefix(_SECTION): language.say(key, letter="{letter}") for key in keys}


@cache
def legend(language: Language) -> list[dict[str, Any]]:
    signals = ring_signals(language.code)
    return [{"meaning": signal.meaning, "pixels": signal.pixels} for signal in signals]
