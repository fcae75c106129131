"""Matching the decks and categories that the settings name to those that there are."""

import difflib
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from mouthful.decks import typography
from mouthful.image.settings.source_lines import (
    Place,
    SettingError,
    guest_place,
    naming_lines,
    shown,
)
from mouthful_core import deckfile
from mouthful_core.deckfile import DeckInfo

WORDS = (deckfile.AUTO, deckfile.PAPER, deckfile.MIX)
_MOST_CATEGORIES_SHOWN = 12

Spellings = dict[str, list[str]]  # by their folded form


def folded(name: str) -> str:
    """A name as it is compared. macOS spells the accents in file names its own way."""
    return unicodedata.normalize("NFC", name).casefold()


def folded_category(category: str) -> str:
    return folded(typography.clean(category))


def as_list(cards: str | Sequence[str]) -> list[str]:
    return [cards] if isinstance(cards, str) else list(cards)


def exact(settings: dict[str, Any], decks: Sequence[DeckInfo]) -> dict[str, Any]:
    """The settings with every name as the decks spell it, since the gadget compares exactly."""
    values = dict(sorted(settings.items()))
    names = deck_names(decks)
    with naming_lines(settings):
        if "cards" in values:
            values["cards"] = _cards(values["cards"], names, decks, ("game", "cards"))
        if values.get("categories"):
            values["categories"] = _categories(values["categories"], decks)
        del names[deckfile.PAPER]  # which is not for one guest alone
        if "guests" in values:
            values["guests"] = [dict(guest) for guest in values["guests"]]
        for index, guest in enumerate(values.get("guests", ())):
            if "cards" in guest:
                place = (*guest_place(settings, index), "cards")
                guest["cards"] = _cards(guest["cards"], names, decks, place)
    return values


def deck_names(decks: Sequence[DeckInfo]) -> Spellings:
    """Jokes-en and jokes-ru give one short name two spellings. A deck may be called Mix."""
    words = {word: [word] for word in WORDS}
    in_full = _grouped(deck.name for deck in decks)
    names = _grouped(name for deck in decks for name in (deck.short_name(), deck.name))
    return words | names | {word: in_full.get(word, [word]) for word in WORDS}


def category_names(decks: Sequence[DeckInfo]) -> Spellings:
    return _grouped(category for deck in decks for category in deck.categories)


def _grouped(names: Iterable[str]) -> Spellings:
    groups: Spellings = {}
    for name in dict.fromkeys(names):
        groups.setdefault(folded(name), []).append(name)
    return groups


def _cards(
    wanted: str | Sequence[str], names: Spellings, decks: Sequence[DeckInfo], place: Place
) -> str | list[str]:
    listed, found = as_list(wanted), list[str]()
    for index, name in enumerate(listed):
        spellings = _deck(name, names, (*place, index))
        is_word = spellings[0] in WORDS and all(deck.name != spellings[0] for deck in decks)
        if is_word and len(listed) == 1:
            return spellings[0]
        if is_word:
            raise SettingError(
                (*place, index),
                f"{shown(name)} is no deck, so it cannot be in a list of cards.",
                'Use it alone, or list decks by name, such as ["jokes", "original"].',
            )
        found += spellings
    found = list(dict.fromkeys(found))
    return found[0] if isinstance(wanted, str) and len(found) == 1 else found


def _deck(wanted: str, names: Spellings, place: Place) -> list[str]:
    for spelling in (folded(wanted), folded(Path(wanted).stem)):
        if spelling in names:
            return names[spelling]
    choices = ", ".join(spellings[0] for spellings in names.values())
    raise SettingError(
        place,
        f"cards names {shown(wanted)}, but there is no such deck.",
        _guess(wanted, names) + f"Name its file on the command line, or use one of: {choices}.",
    )


def _categories(wanted: Sequence[str], decks: Sequence[DeckInfo]) -> list[str]:
    known = category_names(decks)
    found = []
    for index, category in enumerate(wanted):
        spellings = known.get(folded_category(category))
        if not spellings:
            some = [each[0] for each in known.values()][:_MOST_CATEGORIES_SHOWN]
            raise SettingError(
                ("game", "categories", index),
                f"categories names {shown(category)}, but no deck has such a category.",
                _guess(category, known)
                + "Name its deck's file on the command line, or use one such as: "
                + f"{', '.join(some)}.",
            )
        found += spellings
    return list(dict.fromkeys(found))


def _guess(wanted: str, known: Spellings) -> str:
    if "," in wanted and all(folded(part.strip()) in known for part in wanted.split(",")):
        listed = ", ".join(f'"{part.strip()}"' for part in wanted.split(","))
        return f"Did you mean the list [{listed}]? "
    near = difflib.get_close_matches(folded(wanted), known, n=1)
    return f'Did you mean "{known[near[0]][0]}"? ' if near else ""
