"""Who is winning the evening. The gadget's tally and the report's leaderboard both ask here.

A record is a list of three numbers: games won, games drawn and games played.
"""

from . import const
from .guests import as_known

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    Records = dict[str, list[int]]

GAP_S = 5 * 3600  # a longer wait for the next game ends an evening


def count(records: "Records", teams: "Sequence[Sequence[str]]", winners: "Sequence[int]") -> None:
    """Add a game, with those seated at its end. It must be finished, and have had a rival."""
    if not winners or len(teams) < 2:
        return
    everyone = [name for names in teams for name in names]
    known = dict(zip(everyone, as_known(everyone, records)))
    for side, names in enumerate(teams):
        is_on_top, is_draw = side in winners, len(winners) > 1
        for name in filter(None, names):
            wins, draws, played = records.pop(known[name], (0, 0, 0))
            wins += is_on_top and not is_draw
            records[name] = [wins, draws + (is_on_top and is_draw), played + 1]


def merit(wins: int, draws: int, played: int) -> "tuple[int, int, int]":
    """More is better: wins, then the share won, then draws."""
    return wins, -played if wins else 0, draws


def standings(records: "Records") -> "list[tuple[int, str]]":
    """Each name's place from 1, best first. Those who are level share one."""
    merits = {name: merit(*record) for name, record in records.items()}
    return sorted(
        (1 + sum([other > own for other in merits.values()]), name) for name, own in merits.items()
    )
