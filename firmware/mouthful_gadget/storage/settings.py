"""The settings in force: defaults, then what was flashed, then what players chose."""

from mouthful_core import const, deckfile, defaults, options, paths
from mouthful_core.deck_choice import DeckChooser
from mouthful_core.guests import Guest, as_known

from .choices import Choices

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from mouthful_core.categories import Categories
    from mouthful_core.seating import Seating

    from .documents import Documents
    from .seats import Seats

_OF_ALL_GAMES = ("rules", "players", "faceoff_clock", "language", "brightness", "sound")
_OF_EACH_GAME = ("cards", "turn_seconds", "rounds", "gestures")
_NO_GUEST = Guest("")


class Settings:
    """`values` are those of the game that Home shows."""

    def __init__(self, documents: "Documents") -> None:
        document = documents.read(paths.SETTINGS)
        self.version: str = document.get("version", "")
        self.languages: Sequence[str] = document.get("languages", defaults.LANGUAGES)
        self.decks = [deckfile.DeckInfo(*entry) for entry in document.get("decks", ())]
        self._alphabets = document.get("alphabets", {})
        self._category_names = document.get("category_names", ())
        flashed = self._flashed = document.get("values", {})
        self.guests = [Guest(**entry) for entry in flashed.pop("guests", ())]
        self.values = values = defaults.with_defaults(flashed)
        # With guests these three are slow to work out, so they are kept until the next choice.
        self._seating: Seating = []
        self._line_up: options.Options | None = None
        self._decks_in_play: list[deckfile.DeckInfo] | None = None
        stored = documents.read(paths.CHOICES)
        if paths.CHOICES in documents.older:
            from . import migrations

            stored = migrations.choices(stored, values, self.guests, self.decks)
            documents.write(paths.CHOICES, stored)
        self._choices = choices = Choices(documents, stored, flashed if document else None)
        for key in _OF_ALL_GAMES:
            values[key] = choices.get(key, values[key])
        self.seats: Seats | None = None  # only with guests
        if self.guests:
            from . import seats

            self.seats = seats.Seats(self.guests, values, choices)
        self.show_game()

    def choose(self, key: str, value: "Any") -> None:
        self.values[key] = value
        self._choices.put(key + " " + self.values["rules"] if key in _OF_EACH_GAME else key, value)
        self.show_game()

    def choose_next(self, key: str, among: "Sequence[Any]", current: "Any") -> None:
        following = among.index(current) + 1 if current in among else 0
        self.choose(key, among[following % len(among)])

    def as_flashed(self, key: str) -> "Any":
        return self._flashed.get(key, defaults.GAME[key])

    def line_up(self) -> options.Options:
        """The game that Home shows."""
        self._line_up = line_up = self._line_up or self.line_up_begun_by(0)
        return line_up

    def line_up_begun_by(self, first: int) -> options.Options:
        if not self.guests:
            return options.line_up(self.values, first)
        from mouthful_core.seating import sizes

        return options.line_up(self.values, first, sizes(self.seating()))

    def guest(self, name: str) -> Guest:
        """Anyone who is not on the list has the gadget's language and the game's cards."""
        names = [guest.name for guest in self.guests]
        listed = as_known([name], names)[0] if name else ""
        return self.guests[names.index(listed)] if listed in names else _NO_GUEST

    def language_of(self, guest: Guest) -> str:
        language: str = guest.language or self.values["language"]
        return language

    def seating(self) -> "Seating":
        """Of the guests, in the game that Home shows."""
        if self.seats and not self._seating:
            self._seating = self.seats.in_game(self.values["rules"])
        return self._seating

    def sitting_out(self) -> int:
        return len(self.seating()) - self.line_up().players if self.guests else 0

    def readers(self) -> "list[Guest]":
        """All who play the game that Home shows, team by team."""
        if not self.guests:
            return [_NO_GUEST] * self.line_up().players
        seating = self.seating()
        seated = list(zip(self.guests + [_NO_GUEST] * (len(seating) - len(self.guests)), seating))
        return [guest for side in range(max(seating) + 1) for guest, own in seated if own == side]

    def party_languages(self) -> "list[str]":
        return [self.language_of(guest) for guest in self.guests or [_NO_GUEST]]

    def chooser(self, line_up: options.Options, languages: "Sequence[str]" = ()) -> DeckChooser:
        """`languages` are those of a game's people, who may no longer be on the list."""
        read = list(set(self.party_languages()).union(languages))
        return DeckChooser(self.decks, line_up, self._alphabets, read)

    def cards_of(self, rules: str) -> "tuple[Any, str]":
        """What was flashed, and anything else that has been chosen in its place."""
        flashed = self.as_flashed("cards")
        chosen = self._choices.get("cards " + rules, flashed)
        return flashed, "" if chosen == flashed else chosen

    def decks_in_play(self) -> "list[deckfile.DeckInfo]":
        """All that the Readers of the game that Home shows are dealt from. None on paper."""
        if self._decks_in_play is None:
            chooser, cards = self.chooser(self.line_up()), self.cards_of(self.values["rules"])
            dealt, asked = [], []
            for guest in self.readers():
                if (guest.language, guest.cards) not in asked:
                    asked.append((guest.language, guest.cards))
                    dealt += chooser.decks_for(self.language_of(guest), guest.cards, *cards)
            self._decks_in_play = [deck for deck in self.decks if deck in dealt]
        return self._decks_in_play

    def may_leave_out_categories(self, rules: str) -> bool:
        """Usually not, and then the code for them need not be loaded."""
        ticks = self._choices.get("categories " + rules, {})
        return bool(self.values["categories"]) or not all(ticks.values())

    def categories(self, rules: str) -> "Categories":
        from mouthful_core.categories import Categories

        ticks = self._choices.get("categories " + rules, {})
        return Categories(self.values["categories"], ticks, self._category_names)

    def tick(self, category: str, is_in_play: bool) -> None:
        ticks = self.categories(self.values["rules"]).ticks
        ticks[category] = is_in_play
        self._choices.put("categories " + self.values["rules"], ticks)

    def show_game(self) -> None:
        """Work out afresh the game that Home shows, after a choice or a change of seats."""
        self._seating, self._line_up, self._decks_in_play = [], None, None
        for key in _OF_EACH_GAME:
            chosen_for = key + " " + self.values["rules"]
            self.values[key] = self._choices.get(chosen_for, self.as_flashed(key))
