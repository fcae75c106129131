"""Who is winning the evening. The gadget's tally and the report's leaderboard both ask here.

A record is three numbers: games won, games drawn and games played.
"""

from . import const
from .guests import as_known

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    Record = tuple[int, int, int]
    Records = dict[str, Record]


def is_contest(sides: int, winners: "Sequence[int]") -> bool:
    """Only a game that was finished, and had a rival, counts."""
    return bool(winners) and sides > 1


def has_names(teams: "Sequence[Sequence[str]]", winners: "Sequence[int]") -> bool:
    """Whether a ranking by name could credit the game's winners."""
    return all(any(teams[side]) for side in winners)


def add_result(record: "Record", side: int, winners: "Sequence[int]") -> "Record":
    is_on_top, is_draw = side in winners, len(winners) > 1
    wins, draws, played = record
    return wins + (is_on_top and not is_draw), draws + (is_on_top and is_draw), played + 1


def count(records: "Records", teams: "Sequence[Sequence[str]]", winners: "Sequence[int]") -> None:
    """Add a contest, with those seated at its end. A name takes its latest letter case."""
    everyone = [name for names in teams for name in names]
    known = dict(zip(everyone, as_known(everyone, records)))
    for side, names in enumerate(teams):
        for name in filter(None, names):
            records[name] = add_result(records.pop(known[name], (0, 0, 0)), side, winners)


def merit(wins: int, draws: int, played: int) -> "tuple[int, int, int]":
    """More is better: wins, then the share won, then draws."""
    return wins, -played if wins else 0, draws


def standings(records: "Records") -> "list[tuple[int, str]]":
    """Each name's place from 1, best first. Those who are level share one."""
    merits = {name: merit(*record) for name, record in records.items()}
    return sorted(
        (1 + sum([other > own for other in merits.values()]), name) for name, own in merits.items()
    )
