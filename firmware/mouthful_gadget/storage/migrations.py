"""Bringing what an older Mouthful stored up to today's formats."""

from binascii import crc32

from mouthful_core import cards, const, dealing, deckfile, paths
from mouthful_core.guests import listing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from mouthful_core.guests import Guest

    from ..parts import Files
    from .seen_cards import SeenCards

_CARDS_AT_ONCE = const(50)


def choices(
    old: "dict[str, Any]",
    values: "dict[str, Any]",
    guests: "list[Guest]",
    decks: "list[deckfile.DeckInfo]",
) -> "dict[str, Any]":
    """From version 1 or 2. Each value is a choice, and the flashed value that it overrode."""
    new, seats = {}, {}
    shown = old.get("rules", [values["rules"]])[0]
    language = old.get("language", [values["language"]])[0]
    checksum = crc32("".join([guest.name + ":" + guest.team for guest in guests]).encode())
    short_names = {deck.name: deck.short_name() for deck in decks}
    for key in sorted(old):  # so that a deck for one language comes after the choice for all
        (choice, flashed), (name, _, rest) = old[key], key.partition(" ")
        if name == "seats":
            if flashed == checksum:
                seats[rest or "latest"] = choice
        elif name == "gestures":
            new["gestures original"], new["gestures free"] = old[key], old[key]
        elif name in ("cards", "turn_seconds", "rounds"):
            rules, _, for_language = rest.partition(" ")
            if isinstance(choice, str) and choice != flashed:
                choice = short_names.get(choice, choice)
            if for_language in ("", language):
                new[name + " " + (rules or shown)] = [choice, flashed]
        else:
            new[key] = old[key]
    if seats:
        new["teams"] = [dict(seats, guests=listing(guests)), values["teams"] or None]
    return new


def tally(old: "dict[str, Any]", counters: "dict[str, Any]") -> "dict[str, Any]":
    """From version 1, which counted a game either by name or by letter."""
    new = {"evening": counters.get("evenings", 0), "counted": old.get("counted")}
    if old.get("people"):
        new["wins"] = {"people": old["people"], "letters": old.get("letters", {})}
    elif old.get("letters"):
        new["wins"] = {"letters": old["letters"]}
    if "latest" in old:
        game_id, kind, teams = old["latest"]
        new["latest"] = [game_id, teams if kind == "people" else [[""] for _ in teams]]
    return new


def piles(
    old: "dict[str, Any]", decks: "list[deckfile.DeckInfo]", files: "Files", seen: "SeenCards"
) -> None:
    """From version 1 or 2, which held how far each deck, or each category, had been dealt."""
    for deck in decks:
        if deck.deck_id in old:
            try:
                _note_seen(deck, old[deck.deck_id] + [0], files, seen)
            except (OSError, ValueError):  # dealing from that deck will report it
                pass
    seen.remember({})


def _note_seen(
    deck: deckfile.DeckInfo, state: "list[int]", files: "Files", seen: "SeenCards"
) -> None:
    seed, reached = state[:2]
    bookmarks = dict(zip(deck.categories, state[4:-1]))
    for first in range(0, reached, _CARDS_AT_ONCE):
        changes = {}
        with files.open(paths.DECKS + "/" + deck.deck_id, "rb") as stream:
            for position in range(first, min(reached, first + _CARDS_AT_ONCE)):
                packed = deckfile.read_card(stream, dealing.card_at(position, deck.count, seed))
                if not bookmarks or position < bookmarks.get(cards.words_of(packed)[0], reached):
                    changes[dealing.card_key(packed)] = 1
        seen.remember(changes)
