"""Measuring what each screen of the tour shows, and tracing it back to the keys that said it.

A scene cuts and joins what it is told. So every row of words is tagged with a private-use
character that stands for its key, and the tags are read off the finished view.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple
from unittest.mock import patch

from mouthful_core import options
from mouthful_gadget.screen import layout
from mouthful_gadget.screen.oled import PAGES
from mouthful_gadget.screen.view import ROW_CHARS, Page, View
from mouthful_gadget.screen.words import Words
from tools.check_languages.tour import STOPS, Tour, firmware_of

_FIRST_TAG = 0xF0000
_BEATS = 8  # enough for every notice to have its turn
_MOST_ROUNDS = options.ROUNDS_RANGE[1]
# Fields at their widest, where it would take an evening's play to get there.
_WIDEST = {
    "round": _MOST_ROUNDS,
    "rounds": _MOST_ROUNDS,
    "seconds": options.TURN_SECONDS_RANGE[1],
    "score": 100,
    "gain": "+10",
    "cards": 10_000,
    "games": 10,
    "pin": 28,
}


class Sighting(NamedTuple):
    keys: tuple[str, ...]  # whose words share one place on the screen
    misfit: str  # empty if they fit there


def sightings(language_code: str) -> list[Sighting]:
    keys: list[str] = []  # by tag
    tour, real_say = Tour(language_code), Words.say

    def say_with_tags(words: Words, key: str, **fields: Any) -> str:
        widest = {name: _WIDEST.get(name, value) for name, value in fields.items()}
        if key not in keys:
            keys.append(key)
        tag = chr(_FIRST_TAG + keys.index(key))
        return tag + real_say(words, key, **widest).replace("\n", "\n" + tag)

    # Nobody looks at the pixels, and drawing them is most of the work.
    with patch.object(Words, "say", say_with_tags), patch.object(Page, "draw", lambda *_: 0):
        directors = [firmware_of(tour.visit(stop)).director for stop in STOPS]
        views = [director.view(beat) for director in directors for beat in range(_BEATS)]
    found = []
    for tagged, misfit in (place for view in views for place in _places(view)):
        # What has no tag is a card, or a score.
        if said := [keys[ord(char) - _FIRST_TAG] for char in tagged if ord(char) >= _FIRST_TAG]:
            found.append(Sighting(tuple(dict.fromkeys(said)), misfit))
    return list(dict.fromkeys(found))


def _places(view: View) -> Iterator[tuple[str, str]]:
    """The tagged text of each row and of the body, and what is wrong with it."""
    title_bar = f"{view.title} {view.corner}" if view.corner else view.title
    for row in (title_bar, *view.notes):
        yield row, _row_misfit(_untagged(row), ROW_CHARS)
    for button, label in view.hints:
        # The gap after a button's name is narrower than a letter, and is always there.
        hint = f"{button} {label}" if button else label
        yield hint, _row_misfit(_untagged(hint), ROW_CHARS + bool(button))
    rows = PAGES - 1 - len(view.notes) - min(view.hint_rows, len(view.hints))
    body = _untagged(view.body)
    _, pages = layout.lay_out(body, min(8 * rows, layout.CARD_HEIGHT), view.may_shrink)
    yield view.body, f"takes {len(pages)} pages: {body!r}" if len(pages) > 1 else ""


def _row_misfit(row: str, most_chars: int) -> str:
    if "\n" in row:
        return f"has a line break too many: {row!r}"
    if len(row) > most_chars:
        return f"is clipped, being {len(row) - most_chars} too long: {row!r}"
    return ""


def _untagged(text: str) -> str:
    return "".join(char for char in text if ord(char) < _FIRST_TAG)
