"""The table of who is dealt what in the game that the settings ask for. The core decides it."""

import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from mouthful import languages
from mouthful.languages import ENGLISH, Language
from mouthful.system.terminal import printable
from mouthful_core import defaults, options, paths, sealed, seating, team_making
from mouthful_core.categories import Categories
from mouthful_core.deck_choice import DeckChooser
from mouthful_core.deckfile import DeckInfo
from mouthful_core.guests import Guest

_COLUMNS = 80
_MOST_NAMES_CHARS = 30
_GLUE = "\0"  # stands for a space at which a line must not break


class DealTable(NamedTuple):
    """Each row has a heading and the phrases beside it. All the text is printable."""

    title: str
    rows: list[tuple[str, list[str]]]

    def show(self, say: Callable[[str], object]) -> None:
        say(f"{self.title}:")
        width = max(len(heading) for heading, _ in self.rows)
        for heading, phrases in self.rows:
            start = f"  {heading:{width}}  "
            room = _COLUMNS - len(start)
            text = " ".join(
                phrase.replace(" ", _GLUE) if len(phrase) <= room else phrase for phrase in phrases
            )
            for line in textwrap.wrap(text, room, break_on_hyphens=False):
                say(start + line.replace(_GLUE, " "))
                start = " " * len(start)


def of(files: dict[str, bytes], language_code: str = ENGLISH) -> DealTable:
    """The table is worked out from the gadget's own settings file, so the two cannot disagree."""
    language, document = languages.load(language_code), sealed.unseal(files[paths.SETTINGS])
    say = language.say
    values = defaults.with_defaults(document["values"])
    guests = [Guest(**guest) for guest in document["values"].get("guests", ())]
    seats = team_making.arrange(guests, values, [], {}) if guests else []
    game = options.line_up(values, sizes=seating.sizes(seats) if seats else ())
    numbered = [Guest(say("deal.reader", number=at + 1)) for at in range(len(guests), len(seats))]
    readers = guests + numbered or [Guest(say("deal.everyone"))]

    rows = list(_card_rows(document, values, game, readers, language))
    if seats:
        teams = seating.teams([reader.name for reader in readers], seats)
        sides = (f"{options.LETTERS[side]}: {', '.join(team)}" for side, team in enumerate(teams))
        heading = say("deal.teams" if max(game.sizes) > 1 else "deal.buttons")
        rows.append((heading, _listed(sides, ";")))
    if left_out := game.left_without_a_turn():
        why = say("deal.few_rounds", count=left_out, rounds=game.rounds)
        rows.append((say("deal.no_turn"), [why, say("deal.more_rounds", rounds=max(game.sizes))]))
    return DealTable(
        say("deal.title", count=game.players, game=language.game_title(game.rules)),
        [(printable(heading), list(map(printable, phrases))) for heading, phrases in rows],
    )


def _card_rows(
    document: dict[str, Any],
    values: dict[str, Any],
    game: options.Options,
    readers: list[Guest],
    language: Language,
) -> Iterator[tuple[str, list[str]]]:
    decks = [DeckInfo(*entry) for entry in document["decks"]]
    guests = document["values"].get("guests") or [{}]
    read = [guest.get("language") or values["language"] for guest in guests]
    chooser, say = DeckChooser(decks, game, document["alphabets"], read), language.say

    def described(deck: DeckInfo) -> str:
        is_part = any(other is not deck and other.name == deck.name for other in decks)
        key = f"deal.cards.{deck.alphabet.lower()}" if is_part else "deal.cards.all"
        count = deck.usable(game)
        return f"{deck.name} ({say(key if count else 'deal.other_game', count=count)})"

    groups: dict[tuple[DeckInfo, ...], list[str]] = {}
    for reader in readers:
        own = chooser.decks_for(
            reader.language or values["language"], reader.cards, values["cards"]
        )
        groups.setdefault(tuple(own), []).append(reader.name)
    for group, names in groups.items():
        yield _shortened(names, language), _listed(map(described, group)) or [say("deal.paper")]

    dealt = [deck for deck in decks if any(deck in group for group in groups)]
    if idle := [deck for deck in decks if deck.name in document["own_decks"] and deck not in dealt]:
        yield say("deal.nobody"), _listed(map(described, idle))
    if dealt and values["categories"]:
        categories = Categories(values["categories"], {}, document["category_names"])
        in_play, _ = categories.of(list(filter(categories.is_narrowed, dealt)))
        named = _listed(categories.name_in(values["language"], each) for each in in_play)
        yield (
            say("deal.categories"),
            [say("deal.only"), *named, say("deal.fewer")] if named else [say("deal.all")],
        )


def _listed(items: Iterable[str], mark: str = ",") -> list[str]:
    phrases = list(items)
    return [phrase + mark for phrase in phrases[:-1]] + phrases[-1:]


def _shortened(names: list[str], language: Language) -> str:
    text = ", ".join(names)
    for shown in range(len(names) - 1, 0, -1):
        if len(text) > _MOST_NAMES_CHARS:
            text = language.say(
                "deal.more", names=", ".join(names[:shown]), rest=len(names) - shown
            )
    return text
