"""The pages' HTML, and the files that go with it."""

from pathlib import Path

from mouthful import languages
from mouthful.languages import ENGLISH
from mouthful.languages.templates import templates_in
from mouthful.web.page.words import page_words

STATIC = Path(__file__).parent / "static"
TEMPLATES = Path(__file__).parent / "templates"


def rendered() -> dict[str, str]:
    """By file name. Each is in English until its feed says what the gadget speaks."""
    english = languages.load(ENGLISH)
    templates = templates_in(TEMPLATES, english)
    return {
        name: templates.get_template(name).render(
            words=page_words(english), assets="", opens_saved_games=False, policy=""
        )
        for name in ("play.html", "scoreboard.html")
    }
