"""Bringing what an older Mouthful stored up to today's formats. See docs/formats.md."""

from binascii import crc32

from mouthful_core import cards, const, dealing, deckfile, paths

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from . import Storage
    from .seen_cards import SeenCards
    from .settings import Settings

_CARDS_AT_ONCE = const(50)


def choices(old: "dict[str, Any]", settings: "Settings") -> "dict[str, Any]":
    """From version 1 or 2. Each value is a choice, and the flashed value that it overrode."""
    new, seats = {}, {}
    shown = old.get("rules", [settings.values["rules"]])[0]
    language = old.get("language", [settings.values["language"]])[0]
    checksum = crc32("".join([guest.name + ":" + guest.team for guest in settings.guests]).encode())
    short_names = {deck.name: deck.short_name() for deck in settings.decks}
    # A deck was chosen for one language, and that for the gadget's own prevails.
    for key in sorted(old, key=lambda key: (key.endswith(" " + language), key)):
        (choice, flashed), (name, _, rest) = old[key], key.partition(" ")
        if name == "seats":
            if flashed == checksum:
                seats[rest or "latest"] = choice
        elif name == "gestures":
            new["gestures original"], new["gestures free"] = old[key], old[key]
        elif name in ("cards", "turn_seconds", "rounds"):
            is_deck = isinstance(choice, str) and choice != flashed
            choice = short_names.get(choice, choice) if is_deck else choice
            new[name + " " + (rest.split(" ")[0] or shown)] = [choice, flashed]
        else:
            new[key] = old[key]
    if seats:
        new["teams"] = [dict(seats, guests=settings.guest_list()), settings.flashed.get("teams")]
    return new


def piles(old: "dict[str, Any]", storage: "Storage", seen: "SeenCards") -> None:
    """From version 1 or 2, which held how far each deck, or each category, had been dealt."""
    for deck in storage.settings.decks:
        if deck.deck_id in old:
            try:
                _note_seen(deck, old[deck.deck_id] + [0], storage, seen)
            except (OSError, ValueError):  # dealing from that deck will report it
                pass
    seen.remember({})


def _note_seen(
    deck: deckfile.DeckInfo, state: "list[int]", storage: "Storage", seen: "SeenCards"
) -> None:
    seed, reached = state[:2]
    bookmarks = dict(zip(deck.categories, state[4:-1]))
    for first in range(0, reached, _CARDS_AT_ONCE):
        changes = {}
        with storage.files.open(paths.DECKS + "/" + deck.deck_id, "rb") as stream:
            for position in range(first, min(reached, first + _CARDS_AT_ONCE)):
                packed = deckfile.read_card(stream, dealing.card_at(position, deck.count, seed))
                if not bookmarks or position < bookmarks.get(cards.words_of(packed)[0], reached):
                    changes[dealing.card_key(packed)] = 1
        seen.remember(changes)
