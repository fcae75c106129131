"""The largest party: twenty guests with the longest names, three languages, and four decks."""

import tempfile
from pathlib import Path
from typing import Any

from mouthful.decks.bundled import named_deck
from mouthful.image import payload
from mouthful_core.guests import MOST_NAME_CHARS

_GUESTS = 20
_OWN_DECKS = ("family", "office", "school")
_CARDS_A_DECK = 60


def guests(teams: str) -> list[dict[str, str]]:
    """Each team's Readers take Russian and English in turn. Cyrillic takes the most heap.

    The last reads Spanish, so that its decks are listed on the heap too.
    """
    listed = [
        {
            "name": "Шушаника Мхитарян"[: MOST_NAME_CHARS - 1] + chr(ord("а") + index),
            "team": teams[index % len(teams)],
            "language": ("ru", "en")[index // len(teams) % 2],
        }
        for index in range(_GUESTS)
    ]
    listed[-1]["language"] = "es"
    return listed


def party_files(teams: str, settings: dict[str, Any]) -> dict[str, bytes]:
    """Three decks of Russian phrases are mixed with the game's own."""
    phrases = [card.texts[0] for card in named_deck(Path("free-ru")).cards]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{name}.txt") for name in _OWN_DECKS]
        for index, path in enumerate(paths):
            path.write_text("\n".join(phrases[index :: len(paths)][:_CARDS_A_DECK]), "utf-8")
        return payload.data_files(settings | {"guests": guests(teams), "cards": "mix"}, paths)
