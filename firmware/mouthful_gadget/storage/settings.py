"""The settings in force: defaults, then what was flashed, then what players chose."""

from binascii import crc32

from mouthful_core import const, deckfile, defaults, mixes, options, paths
from mouthful_core.guests import Guest
from mouthful_core.rulebooks import BY_NAME

from .choices import Choices

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from mouthful_core.seating import Seating

    from .documents import Documents

_OF_ALL_GAMES = ("rules", "players", "gestures", "faceoff_clock", "language", "brightness", "sound")
_OF_EACH_GAME = ("cards", "turn_seconds", "rounds")
_SEATS = "seats"
_NO_GUEST = Guest("")


class Settings:
    """`values` are those of the game that Home shows."""

    def __init__(self, documents: "Documents") -> None:
        document = documents.read(paths.SETTINGS)
        self.version: str = document.get("version", "")
        self.languages: Sequence[str] = document.get("languages", defaults.LANGUAGES)
        self.decks = [deckfile.DeckInfo(*entry) for entry in document.get("decks", ())]
        flashed = self._flashed = document.get("values", {})
        self.guests = [Guest(**entry) for entry in flashed.pop("guests", ())]
        self.values = values = defaults.with_defaults(flashed)
        # With guests these three are slow to work out, so they are kept until the next choice.
        self._seating: Seating = []
        self._line_up: options.Options | None = None
        self._decks_in_play: list[deckfile.DeckInfo] | None = None
        # Seats are by place in the guest list, so they lapse when that changes.
        flashed[_SEATS] = crc32("".join([g.name + ":" + g.team for g in self.guests]).encode())
        self._choices = choices = Choices(documents, flashed if document else None)
        for key in _OF_ALL_GAMES:
            values[key] = choices.get(key, values[key])
        for key in _OF_EACH_GAME:
            for_all = choices.get(key)  # version 1 of the file has one choice for all games
            if for_all is not None:
                choices.forget(key)
                self.choose(key, for_all)
        self._show_game()

    def choose(self, key: str, value: "Any") -> None:
        self.values[key] = value
        if key in _OF_EACH_GAME:
            key += " " + self.values["rules"]
        if key.startswith("cards"):
            # A deck belongs to a language as well. Paper, or a mix, is for every Reader.
            of_language = key + " " + self.values["language"]
            is_deck = value in [deck.name for deck in self.decks]
            self._choices.forget(key if is_deck else of_language)
            key = of_language if is_deck else key
        self._choices.put(key, value)
        self._show_game()

    def choose_next(self, key: str, among: "Sequence[Any]", current: "Any") -> None:
        following = among.index(current) + 1 if current in among else 0
        self.choose(key, among[following % len(among)])

    def of_game(self, key: str, rules: str, language: str = "") -> "Any":
        value = self._choices.get(key + " " + rules, self.as_flashed(key))
        return self._choices.get("%s %s %s" % (key, rules, language), value)

    def as_flashed(self, key: str) -> "Any":
        return self._flashed.get(key, defaults.GAME[key])

    def left_out(self, deck: deckfile.DeckInfo, rules: str) -> "list[str]":
        """Of its categories."""
        ticks = self._choices.get("categories " + rules, {})
        return mixes.left_out(deck, self.values["categories"], ticks)

    def tick(self, category: str, is_in_play: bool) -> None:
        key = "categories " + self.values["rules"]
        ticks = self._choices.get(key, {})
        ticks[category] = is_in_play
        self._choices.put(key, ticks)

    def choose_seating(self, rules: str, seating: "Seating", before: "Seating") -> None:
        from mouthful_core.seating import kinds_affected

        self._choices.put(_SEATS, seating)
        for kind in kinds_affected(rules, before, seating):
            self._choices.put(_SEATS + " " + kind, seating)
        self._show_game()

    def seating(self) -> "Seating":
        """Of the guests, in the game that Home shows."""
        if not self._seating:
            from mouthful_core.seating import arrange

            rules, chosen = self.values["rules"], self._choices.get
            latest, own = chosen(_SEATS, []), chosen(_SEATS + " " + BY_NAME[rules].sides, [])
            self._seating = arrange(self.guests, rules, self.values["team_buttons"], latest, own)
        return self._seating

    def teams(self) -> "list[list[str]]":
        """The names on each side of the game that Home shows. None without a guest list."""
        if not self.guests:
            return []
        from mouthful_core.seating import teams

        return teams([guest.name for guest in self.guests], self.seating())

    def line_up(self) -> options.Options:
        """The game that Home shows."""
        self._line_up = line_up = self._line_up or self.line_up_begun_by(0)
        return line_up

    def line_up_begun_by(self, first: int) -> options.Options:
        values, flashed = self.values, self._flashed
        rules, players = values["rules"], values["players"]
        is_as_flashed = (rules, players) == (flashed.get("rules"), flashed.get("players"))
        if not (is_as_flashed or BY_NAME[rules].has_teams):
            # A number that was meant for teams does not make people share their letters.
            values = dict(values, players=min(players, values["team_buttons"]))
        return options.line_up(values, first, self._sizes())

    def guest(self, name: str) -> Guest:
        """Anyone who is not on the list has the gadget's language and the game's cards."""
        for guest in self.guests:
            if guest.name == name:
                return guest
        return _NO_GUEST

    def language_of(self, guest: Guest) -> str:
        language: str = guest.language or self.values["language"]
        return language

    def decks_for(
        self, line_up: options.Options, guest: Guest, wanted: str = ""
    ) -> "list[deckfile.DeckInfo]":
        """`wanted` takes the place of the game's cards."""
        language = self.language_of(guest)
        of_game = wanted or self.of_game("cards", line_up.rules, language)
        return mixes.decks_for(self.decks, line_up, language, guest.cards, of_game)

    def decks_in_play(self) -> "list[deckfile.DeckInfo]":
        """All that the Readers of the game that Home shows are dealt from. None on paper."""
        if self._decks_in_play is None:
            is_paper = self.values["cards"] == deckfile.PAPER
            self._decks_in_play = [] if is_paper else self._decks_of_readers()
        return self._decks_in_play

    def _decks_of_readers(self) -> "list[deckfile.DeckInfo]":
        dealt, tastes = [], []
        for guest in self._readers():
            if (guest.language, guest.cards) not in tastes:
                tastes.append((guest.language, guest.cards))
                dealt += self.decks_for(self.line_up(), guest)
        return [deck for deck in self.decks if deck in dealt]

    def _sizes(self) -> "tuple[int, ...]":
        if not self.guests:
            return ()
        from mouthful_core.seating import sizes

        return sizes(self.seating())

    def _readers(self) -> "list[Guest]":
        if not self.guests:
            return [_NO_GUEST]
        from mouthful_core.seating import OUT

        seating = self.seating()
        everyone = self.guests + [_NO_GUEST] * (len(seating) - len(self.guests))
        return [guest for guest, side in zip(everyone, seating) if side != OUT]

    def _show_game(self) -> None:
        self._seating, self._line_up, self._decks_in_play = [], None, None
        for key in _OF_EACH_GAME:
            self.values[key] = self.of_game(key, self.values["rules"], self.values["language"])
