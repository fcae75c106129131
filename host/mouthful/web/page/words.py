"""The words that a page's scripts put into it."""

from functools import cache

from mouthful import languages
from mouthful.languages import Language


@cache
def page_words(language: Language, section: str = "page.") -> dict[str, str]:
    keys = (key for key in languages.sources() if key.startswith(section))
    # Their fields are left for the page to fill in.
    return {key.removeprefix(section): language.pattern(key) for key in keys}
