"""Making the teams for a game. See docs/reference/teams-and-cards.md."""

from . import const, options
from .options import LETTERS
from .rulebooks import ALONE, BY_NAME
from .seating import GIVEN, OUT, fault, kind, sizes, without_gaps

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

    The `latest` seating, in any game, says who plays; if it is empty, all do. They sit in the teams
    that were chosen and `saved` for this kind of game, or else by their own letters, or else in
    those that the gadget last gave them, if those are still even, or else in the usual ones.
    """
    rules, buttons = settings["rules"], settings["team_buttons"]
    playing = [side != OUT for side in latest] or [True] * len(guests)
    playing += [True] * (BY_NAME[rules].fewest_players - sum(playing))
    own_kind = options.seating_kind(rules, sum(playing), buttons)
    usual = options.line_up(dict(settings, players=sum(playing))).sizes
    lettered = [LETTERS.index(guest.team) for guest in guests if guest.team and own_kind != ALONE]
    for wish in (saved.get(own_kind), lettered):
        if wish and max(wish) != OUT:
            # The usual number of teams grows with the party, but one that the table chose does not.
            usual_then = options.side_count(rules, sum(sizes(wish)), buttons, settings["teams"])
            seating = _fitted(wish, playing, settings, len(usual) * (max(wish) + 1 >= usual_then))
            if not fault(seating, rules, buttons) and (max(seating) or _is_one_team(wish, playing)):
                return seating
    given = saved.get(GIVEN + own_kind)
    if given and max(given) != OUT:
        for fewest_sides in (len(usual), min(2, len(usual))):
            seating = _fitted(given, playing, settings, fewest_sides)
            counts = sizes(seating)
            is_even = max(counts) - min(counts) <= 1 and len(counts) >= min(2, len(usual))
            if is_even and not fault(seating, rules, buttons):
                return seating
    sides = iter([side for side, size in enumerate(usual) for _ in range(size)])
    return [next(sides) if plays else OUT for plays in playing]


def _is_one_team(wish: "Seating", playing: "list[bool]") -> bool:
    """A team with no rivals is only for those who chose it, so teams never merge into one."""
    wished = zip(wish + [OUT] * len(playing), playing)
    return len({side for side, plays in wished if plays or side != OUT}) == 1


def _fitted(
    wish: "Seating", playing: "list[bool]", settings: "dict[str, Any]", fewest_sides: int
) -> "Seating":
    """Everyone keeps their side. One who has none, or is left alone, joins the smallest."""
    rules, buttons = settings["rules"], settings["team_buttons"]
    sides = list(range(max(max(wish) + 1, fewest_sides)))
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
