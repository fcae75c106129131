"""Who has won most: on an evening as the gadget ranks it, and over longer as a league."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import ceil
from typing import NamedTuple

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import person_key
from mouthful_core import evening
from mouthful_core.options import LETTERS

LEAST_GAMES = 3  # below this, a league's lead says more about luck than about the player
_NO_GAMES = (0, 0, 0)


class Contest(NamedTuple):
    entry: Entry
    teams: list[list[str]]  # the `person_key` of each who was seated at the end
    has_names: bool


class Standing(NamedTuple):
    name: str
    wins: int
    draws: int
    played: int
    place: int = 0  # from 1, or 0 for one who has played too little to have one

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / self.played


class Ranking(NamedTuple):
    rows: list[Standing]  # the best first
    counted: int
    unnamed: list[Entry]  # these are left out, unless it is by letter
    least_games: int = 0  # for a place in a league
    is_by_letter: bool = False


def contests_in(entries: Iterable[Entry]) -> list[Contest]:
    contests = []
    for entry in entries:
        sides, winners = len(entry.result.scores), entry.result.winners
        if evening.is_contest(sides, winners):
            teams = [list(map(person_key, entry.people(side))) for side in range(sides)]
            contests.append(Contest(entry, teams, evening.has_names(teams, winners)))
    return contests


def of_evening(contests: Sequence[Contest], names: Mapping[str, str]) -> Ranking:
    """`names` has each person's spelling, by their key."""
    if unnamed := [each.entry for each in contests if not each.has_names]:
        letters = [[letter] for letter in LETTERS]
        contests = [each._replace(teams=letters[: len(each.teams)]) for each in contests]
    records = _records(contests)
    rows = [
        Standing(key if unnamed else names[key], *records[key], place=place)
        for place, key in evening.standings(records)
    ]
    return Ranking(rows, len(contests), unnamed, is_by_letter=bool(unnamed))


def of_league(contests: Sequence[Contest], names: Mapping[str, str], least: int) -> Ranking:
    named = [each for each in contests if each.has_names]
    rows = [Standing(names[key], *record) for key, record in sorted(_records(named).items())]
    unnamed = [each.entry for each in contests if not each.has_names]
    rows, least = _by_share(rows, least)
    return Ranking(rows, len(named), unnamed, least)


def by_month(contests: Sequence[Contest]) -> dict[tuple[int, int] | None, list[Contest]]:
    """By year and month, or None if that is unknown. An evening stays in the month it began in."""
    began: dict[int, tuple[int, int]] = {}
    for entry, *_ in contests:
        first, last = ((day.year, day.month) for day in entry.when.days())
        if first == last:
            began.setdefault(entry.evening, first)
    months = defaultdict(list)
    for contest in contests:
        months[began.get(contest.entry.evening)].append(contest)
    return months


def best_partners(contests: Sequence[Contest], names: Mapping[str, str]) -> dict[str, Standing]:
    """By name: the team-mate who tops a league of the games that they played together."""
    pairs = [
        each._replace(teams=[list(map("\n".join, combinations(sorted(t), 2))) for t in each.teams])
        for each in contests
        if each.has_names
    ]
    partners = defaultdict(list)
    for pair, record in sorted(_records(pairs).items()):
        one, other = (names[key] for key in pair.split("\n"))
        partners[one].append(Standing(other, *record))
        partners[other].append(Standing(one, *record))
    best = {name: _by_share(rows, 2)[0][0] for name, rows in partners.items()}
    return {name: partner for name, partner in best.items() if partner.place and partner.wins}


def _records(contests: Iterable[Contest]) -> "evening.Records":
    records: evening.Records = {}
    for entry, teams, _ in contests:
        for side, keys in enumerate(teams):
            for key in keys:
                records[key] = evening.add_result(
                    records.get(key, _NO_GAMES), side, entry.result.winners
                )
    return records


def _by_share(rows: list[Standing], least: int) -> tuple[list[Standing], int]:
    """Coming often cannot win a league, and nor can one lucky night. Returns the games needed."""
    least = max([least, *(ceil(row.played / 4) for row in rows)])
    merits = {row: (row.played >= least, row.share, row.wins) for row in rows}
    places: dict[object, int] = {}
    ranked = []
    for place, row in enumerate(sorted(rows, key=merits.__getitem__, reverse=True), 1):
        ranked.append(
            row._replace(place=places.setdefault(merits[row], place) * (row.played >= least))
        )
    return ranked, least
