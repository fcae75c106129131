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
    # One new name, in the place of one that has gone, is most likely that name corrected.
    seated_as = places[:]
    if places.count(OUT) == 1 and places.index(OUT) in set(range(len(names))) - set(places):
        seated_as[places.index(OUT)] = places.index(OUT)
    carried = {}
    for kind, seating in saved.items():
        if kind == "latest":
            carried[kind] = [0 if place == OUT else seating[place] for place in places]
        elif kind != "guests" and not is_relettered:
            carried[kind] = [
                _side_of(guest, place, seating, listed) for guest, place in zip(guests, seated_as)
            ]
    return carried


def _side_of(guest: "Guest", place: int, seating: "list[int]", listed: "list[Any]") -> int:
    if place != OUT and guest.team in ("", listed[place][2]):
        return seating[place]
    return LETTERS.index(guest.team) if guest.team else OUT
