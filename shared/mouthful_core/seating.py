"""Who plays on which side.

A seating is a list with a side, or OUT, for each guest in the order of the guest list, and then
for each person who has no name.
"""

from . import const, options
from .dealing import card_at
from .options import LETTERS, MOST_PLAYERS
from .rulebooks import ALONE, BY_NAME, PAIRS, TWO_TEAMS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .guests import Guest

    Seating = list[int]

OUT = -1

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
    """The kinds of game that a change is chosen for. Coming and going remakes no other's teams."""
    has_moved = any(OUT != old != new != OUT for old, new in zip(before, after))
    return (PAIRS, TWO_TEAMS) if has_moved and own_kind != ALONE else (own_kind,)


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
    guests: "list[Guest]",
    settings: "dict[str, Any]",
    latest: "Seating",
    saved: "dict[str, Seating]",
) -> "Seating":
    """The seating for the game that complete `settings` ask for.

    The `latest` seating, in any game, says who plays; if it is empty, all do. They sit as was
    `saved` for this kind of game, or else by their own letters, or else in the game's usual teams.
    """
    rules, buttons = settings["rules"], settings["team_buttons"]
    playing = [side != OUT for side in latest] or [True] * len(guests)
    playing += [True] * (BY_NAME[rules].fewest_players - sum(playing))
    own_kind = options.seating_kind(rules, sum(playing), buttons)
    lettered = [LETTERS.index(guest.team) for guest in guests if guest.team and own_kind != ALONE]
    for wish in (saved.get(own_kind), lettered):
        if wish and max(wish) != OUT:
            seating = _fitted(wish, playing, settings)
            # Teams that would merge into one are better made afresh.
            if not fault(seating, rules, buttons) and (max(seating) or not max(without_gaps(wish))):
                return seating
    usual = options.line_up(dict(settings, players=sum(playing))).sizes
    sides = iter([side for side, size in enumerate(usual) for _ in range(size)])
    return [next(sides) if plays else OUT for plays in playing]


def _fitted(wish: "Seating", playing: "list[bool]", settings: "dict[str, Any]") -> "Seating":
    """Everyone keeps their side. One who has none, or is left alone, joins the smallest."""
    rules, buttons = settings["rules"], settings["team_buttons"]
    count, wished_for = max(wish) + 1, len(wish) - wish.count(OUT)
    # The usual number of teams grows with the party, but a number that the table chose does not.
    if count >= options.side_count(rules, wished_for, buttons, settings["teams"]):
        count = max(count, options.side_count(rules, sum(playing), buttons, settings["teams"]))
    sides = list(range(count))
    seating = [side if plays else OUT for side, plays in zip(wish + [OUT] * len(playing), playing)]
    while True:
        for person, plays in enumerate(playing):
            if plays and seating[person] == OUT:
                seating[person] = min(sides, key=seating.count)
        sides = [side for side in sides if side in seating]
        lone = [side for side in sides if seating.count(side) == 1]
        if not BY_NAME[rules].has_teams:  # one may play alone, if they were meant to
            is_each_alone = kind(seating, rules, buttons) == ALONE
            lone = [side for side in lone if wish.count(side) != 1 and not is_each_alone]
        if not lone or len(sides) <= BY_NAME[rules].fewest_sides:
            return without_gaps(seating)
        sides.remove(lone[-1])
        seating[seating.index(lone[-1])] = OUT
