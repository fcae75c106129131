"""Carrying the saved seats over to a new guest list, in which a person is their name."""

from mouthful_core import const
from mouthful_core.guests import as_known
from mouthful_core.options import LETTERS
from mouthful_core.seating import OUT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from mouthful_core.guests import Guest


def carried_over(saved: "dict[str, Any]", guests: "list[Guest]") -> "dict[str, Any]":
    """Those still on the list keep their seats, and a new name is playing.

    If somebody has been given another letter, the letters prevail over the saved teams.
    """
    listed = [line.partition("\t") for line in saved["guests"].split("\n")]
    names = [line[0] for line in listed]
    known = as_known([guest.name for guest in guests], names)
    places = [names.index(name) if name in names else OUT for name in known]
    is_relettered = any(
        place != OUT and guest.team not in ("", listed[place][2])
        for guest, place in zip(guests, places)
    )
    carried = {}
    for kind, seating in saved.items():
        if kind == "latest" or not (kind == "guests" or is_relettered):
            carried[kind] = [
                seating[place] if place != OUT else _new_side(guest, kind)
                for guest, place in zip(guests, places)
            ]
    return carried


def _new_side(guest: "Guest", kind: str) -> int:
    if kind == "latest":
        return 0
    return LETTERS.index(guest.team) if guest.team else OUT
