"""Who plays on which side.

A seating is a list with a side, or OUT, for each guest in the order of the guest list, and then
for each person who has no name.
"""

from . import const, options
from .options import MOST_PLAYERS
from .rulebooks import ALONE, BY_NAME, PAIRS, TWO_TEAMS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Seating = list[int]

OUT = -1
GIVEN = "given "  # before a kind of game, for teams that the gadget made and nobody chose

# Why a game cannot be played with a seating.
TOO_FEW, TOO_MANY, TOO_MANY_TEAMS = "too_few", "too_many", "too_many_teams"
EMPTY_TEAM, LONE_PLAYER, SHARED_BUTTON = "empty_team", "lone_player", "shared_button"


def sizes(seating: "Seating") -> "tuple[int, ...]":
    return tuple(seating.count(side) for side in range(max(seating) + 1))


def teams(names: "list[str]", seating: "Seating") -> "list[list[str]]":
    """The names on each side. Those who come after the given ones have an empty one."""
    names = names + [""] * len(seating)
    return [
        [name for name, own in zip(names, seating) if own == side]
        for side in range(max(seating) + 1)
    ]


def most_sides(rules: str, buttons: int) -> int:
    return 2 if BY_NAME[rules].sides == TWO_TEAMS else buttons


def kind(seating: "Seating", rules: str, buttons: int) -> str:
    """Games of one kind share their teams."""
    return options.seating_kind(rules, len(seating) - seating.count(OUT), buttons)


def fault(seating: "Seating", rules: str, buttons: int) -> "tuple[str, int] | None":
    """Why no game can begin like this, with the limit or else the side concerned."""
    rulebook, counts = BY_NAME[rules], sizes(seating)
    if sum(counts) < rulebook.fewest_players:
        return TOO_FEW, rulebook.fewest_players
    if len(counts) > most_sides(rules, buttons):
        return TOO_MANY_TEAMS, most_sides(rules, buttons)
    if kind(seating, rules, buttons) == ALONE and max(counts) > 1:
        return SHARED_BUTTON, counts.index(max(counts))
    if 0 in counts or len(counts) < rulebook.fewest_sides:
        return EMPTY_TEAM, (counts + (0,)).index(0)
    return fault_in_play(seating, rules)


def fault_in_play(seating: "Seating", rules: str) -> "tuple[str, int] | None":
    """Once a game has begun, a whole team may go home, so long as one stays."""
    counts = sizes(seating)
    if not counts:
        return EMPTY_TEAM, 0
    if sum(counts) > MOST_PLAYERS:
        return TOO_MANY, MOST_PLAYERS
    return (LONE_PLAYER, counts.index(1)) if BY_NAME[rules].has_teams and 1 in counts else None


def kinds_affected(own_kind: str, before: "Seating", after: "Seating") -> "tuple[str, ...]":
    """The kinds of game whose teams a change chooses. Leaving chooses none, and coming its own."""
    if all(new in (OUT, old) for old, new in zip(before + [OUT] * len(after), after)):
        return ()
    has_moved = any(OUT != old != new != OUT for old, new in zip(before, after))
    return (PAIRS, TWO_TEAMS) if has_moved and own_kind != ALONE else (own_kind,)


def without_gaps(seating: "Seating") -> "Seating":
    """Each letter moves up to the first that is free."""
    used = sorted(set(seating) | {OUT})
    return [used.index(side) - 1 for side in seating]
