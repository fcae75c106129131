"""The decks and categories that the settings name: checking them, and spelling them exactly."""

import difflib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from mouthful.decks import typography
from mouthful.decks.names import folded
from mouthful.image.settings.source_lines import (
    Place,
    SettingError,
    guest_place,
    naming_lines,
    shown,
)
from mouthful.system.messages import Message
from mouthful_core.deckfile import RESERVED_NAMES, DeckInfo

_MOST_CATEGORIES_SHOWN = 12


class CardNames:
    def __init__(self, decks: Sequence[DeckInfo], translations: Sequence[dict[str, str]]) -> None:
        """Each of the `translations` has one bundled category's name by language."""
        names = (name for deck in decks for name in (deck.short_name(), deck.name))
        self._decks = _by_folded_form([*RESERVED_NAMES, *names])
        lists = [*(deck.categories for deck in decks), *map(dict.values, translations)]
        self._categories = _by_folded_form(name for each in lists for name in each)

    def check(self, settings: dict[str, Any]) -> None:
        """Refuses a name that no deck or category has."""
        with naming_lines(settings):
            self._check_cards(settings, ("game",))
            for index, guest in enumerate(settings.get("guests", ())):
                self._check_cards(guest, guest_place(settings, index))
            for index, name in enumerate(settings.get("categories", ())):
                if not self._category(name):
                    some = [each[0] for each in self._categories.values()][:_MOST_CATEGORIES_SHOWN]
                    raise SettingError(
                        ("game", "categories", index),
                        Message(
                            "sheet.no_such_category",
                            f"categories names {shown(name)}, but no deck has such a category.",
                            name=name,
                        ),
                        f"{_guess(name, self._categories)}Name its deck's file on the command "
                        f"line, or use one such as: {', '.join(some)}.",
                    )

    def spelled(self, settings: dict[str, Any]) -> dict[str, Any]:
        """The settings with each name as the decks spell it, since the gadget compares exactly."""
        values = with_cards(settings, lambda name: self._deck(name) or [name])
        if "categories" in values:
            spellings = (self._category(name) or [name] for name in values["categories"])
            values["categories"] = _joined(spellings)
        return dict(sorted(values.items()))

    def _deck(self, name: str) -> list[str]:
        """A deck may be named by its file too."""
        stem = folded(Path(name).stem)
        by_file = [] if stem in RESERVED_NAMES else self._decks.get(stem, [])
        return self._decks.get(folded(name), by_file)

    def _category(self, name: str) -> list[str]:
        return self._categories.get(folded(typography.clean(name)), [])

    def _check_cards(self, table: dict[str, Any], place: Place) -> None:
        listed = _cards_of(table)
        for index, name in enumerate(listed):
            if not self._deck(name):
                decks = [each[0] for each in self._decks.values() if each[0] not in RESERVED_NAMES]
                raise SettingError(
                    (*place, "cards", index),
                    Message(
                        "sheet.no_such_list",
                        f"cards names {shown(name)}, but there is no such deck.",
                        name=name,
                    ),
                    f"{_guess(name, self._decks)}Name its file on the command line, "
                    f"or use one of: {', '.join(decks)}.",
                )
            if folded(name) in RESERVED_NAMES and len(listed) > 1:
                raise SettingError(
                    (*place, "cards", index),
                    f"{shown(name)} is no deck, so it cannot be in a list of cards.",
                    'Use it alone, or list decks by name, such as ["jokes", "original"].',
                )


def with_cards(table: dict[str, Any], names_for: Callable[[str], list[str]]) -> dict[str, Any]:
    """A copy of the settings with each name in `cards`, the game's and the guests', replaced."""
    changed = dict(table)
    if names := _joined(map(names_for, _cards_of(table))):
        changed["cards"] = names if len(names) > 1 else names[0]
    if "guests" in table:
        changed["guests"] = [with_cards(guest, names_for) for guest in table["guests"]]
    return changed


def _cards_of(table: dict[str, Any]) -> list[str]:
    cards = table.get("cards", [])
    return [cards] if isinstance(cards, str) else list(cards)


def _joined(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(name for each in lists for name in each))


def _by_folded_form(names: Iterable[str]) -> dict[str, list[str]]:
    """One name may have several spellings, as "jokes" has with Jokes-en and jokes-ru."""
    spellings: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        spellings.setdefault(folded(name), []).append(name)
    return spellings


def _guess(wanted: str, known: dict[str, list[str]]) -> str:
    if "," in wanted and all(folded(part.strip()) in known for part in wanted.split(",")):
        listed = ", ".join(f'"{part.strip()}"' for part in wanted.split(","))
        return f"Did you mean the list [{listed}]? "
    near = difflib.get_close_matches(folded(wanted), known, n=1)
    return f'Did you mean "{known[near[0]][0]}"? ' if near else ""
