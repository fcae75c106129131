"""Who plays on which side.

A seating is a list with a side, or OUT, for each guest in the order of the guest list, and then
for each person who has no name.
"""

from . import const, options
from .dealing import card_at
from .options import LETTERS, MOST_PLAYERS
from .rulebooks import BY_NAME, PAIRS, TWO_TEAMS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .guests import Guest

    Seating = list[int]

OUT = -1

# Why a game cannot be played with a seating.
TOO_FEW, TOO_MANY, TOO_MANY_TEAMS = "too_few", "too_many", "too_many_teams"
EMPTY_TEAM, LONE_PLAYER = "empty_team", "lone_player"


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


def fault(seating: "Seating", rules: str, buttons: int) -> "tuple[str, int] | None":
    """Why no game can begin like this, with the limit or else the side concerned."""
    rulebook, counts = BY_NAME[rules], sizes(seating)
    if sum(counts) < rulebook.fewest_players:
        return TOO_FEW, rulebook.fewest_players
    if len(counts) > most_sides(rules, buttons):
        return TOO_MANY_TEAMS, most_sides(rules, buttons)
    if rulebook.has_teams and 1 in counts and 0 not in counts:
        return LONE_PLAYER, counts.index(1)
    return fault_in_play(seating, max(len(counts), 1 if rulebook.has_teams else 2))


def fault_in_play(seating: "Seating", sides: int) -> "tuple[str, int] | None":
    """Once a game has begun, it is enough that each of its sides has somebody."""
    if len(seating) - seating.count(OUT) > MOST_PLAYERS:
        return TOO_MANY, MOST_PLAYERS
    empty = [side for side in range(sides) if side not in seating]
    return (EMPTY_TEAM, empty[0]) if empty else None


def kinds_affected(rules: str, before: "Seating", after: "Seating") -> "tuple[str, ...]":
    """The kinds of game that a change is chosen for. Coming and going remakes no other's teams."""
    rulebook = BY_NAME[rules]
    has_moved = any(OUT != old != new != OUT for old, new in zip(before, after))
    return (PAIRS, TWO_TEAMS) if has_moved and rulebook.has_teams else (rulebook.sides,)


def without_gaps(seating: "Seating") -> "Seating":
    """Each letter moves up to the first that is free."""
    used = sorted(set(seating) | {OUT})
    return [used.index(side) - 1 for side in seating]


def shuffled(seating: "Seating", seed: int) -> "Seating":
    """The same people in teams of the same sizes, drawn by lot."""
    sides = [side for side in seating if side != OUT]
    drawn = iter([sides[card_at(place, len(sides), seed)] for place in range(len(sides))])
    return [OUT if side == OUT else next(drawn) for side in seating]


def arrange(
    guests: "list[Guest]", rules: str, buttons: int, latest: "Seating", chosen: "Seating"
) -> "Seating":
    """The seating for a game. Either of the last two arguments is empty until players choose.

    Their `latest` seating, in any game, says who plays. The one `chosen` for games of this kind
    comes first, then the guests' own letters, and then the game's usual teams.
    """
    rulebook = BY_NAME[rules]
    playing = [side != OUT for side in latest] or [True] * len(guests)
    playing += [True] * (rulebook.fewest_players - sum(playing))
    if rulebook.has_teams:
        lettered = [LETTERS.index(guest.team) for guest in guests if guest.team]
        wishes = [
            _fitted(wish, playing) for wish in (chosen, lettered) if wish and max(wish) != OUT
        ]
    else:
        wishes = [chosen] if [side != OUT for side in chosen] == playing else []
    for wish in wishes:
        if not fault(wish, rules, buttons):
            return wish
    sides = iter(_usual_sides(rules, sum(playing), buttons))
    return [next(sides) if plays else OUT for plays in playing]


def _fitted(wish: "Seating", playing: "list[bool]") -> "Seating":
    """Those who were not playing when the teams were made join the smallest."""
    count = max(wish) + 1
    wish = wish + [OUT] * len(playing)
    seating = [side if plays else OUT for side, plays in zip(wish, playing)]
    for person, plays in enumerate(playing):
        if plays and seating[person] == OUT:
            seating[person] = min(range(count), key=seating.count)
    return seating


def _usual_sides(rules: str, players: int, buttons: int) -> "list[int]":
    line_up = options.Options(rules, players, options.side_count(rules, players, buttons))
    if not line_up.rulebook.has_teams:
        return [person % line_up.sides for person in range(players)]
    return [side for side, size in enumerate(line_up.sizes) for _ in range(size)]
