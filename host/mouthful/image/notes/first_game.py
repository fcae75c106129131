"""The game that a gadget offers once it is flashed: who sits where, and what each is dealt."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mouthful_core import defaults, mixes, options, seating
from mouthful_core.deckfile import DeckInfo
from mouthful_core.guests import Guest

_MOST_NAMES_SHOWN = 3


class Reader(NamedTuple):
    """One with no `name` stands for all who are called by number."""

    name: str
    language: str
    wish: str | Sequence[str]  # their own `cards`, or else the game's
    decks: list[DeckInfo]


class FirstGame:
    def __init__(self, settings: dict[str, Any], decks: list[DeckInfo]) -> None:
        self.values = values = defaults.with_defaults(settings)
        self.decks = decks
        self.guests = [Guest(**guest) for guest in settings.get("guests", ())]
        self.seats: list[int] = []
        if self.guests:
            rules, buttons = values["rules"], values["team_buttons"]
            self.seats = seating.arrange(self.guests, rules, buttons, [], [])
        self.line_up = options.line_up(values, 0, seating.sizes(self.seats) if self.seats else ())
        unnamed = [Guest("")] if self.line_up.players > len(self.guests) else []
        self.readers = [self._reader(guest) for guest in self.guests + unnamed]

    def dealt(self, language: str, *wishes: str | Sequence[str]) -> list[DeckInfo]:
        return mixes.decks_for(self.decks, self.line_up, language, *wishes)

    def _reader(self, guest: Guest) -> Reader:
        language, cards = guest.language or self.values["language"], self.values["cards"]
        decks = self.dealt(language, guest.cards, cards)
        return Reader(guest.name, language, guest.cards or cards, decks)


def who(readers: Sequence[Reader]) -> str:
    names = [reader.name or f'Readers of "{reader.language}"' for reader in readers]
    if len(names) > _MOST_NAMES_SHOWN + 1:
        names[_MOST_NAMES_SHOWN:] = [f"{len(names) - _MOST_NAMES_SHOWN} more"]
    return _joined(names)


def titles(decks: Iterable[DeckInfo]) -> str:
    return _joined(list(dict.fromkeys(f'"{deck.name}"' for deck in decks)))


def _joined(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
