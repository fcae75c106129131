"""Making the teams for a game. See docs/seating.md."""

from . import const, options
from .options import LETTERS
from .rulebooks import ALONE, BY_NAME
from .seating import OUT, fault, kind, without_gaps

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .guests import Guest
    from .seating import Seating


def shuffled(seating: "Seating", seed: int) -> "Seating":
    """The same people in teams of the same sizes, drawn by lot."""
    from .dealing import card_at  # only now, so that Home comes sooner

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
