"""Figures across games. Each is defined in docs/reference/history.md."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mouthful.history.analysis import rankings
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.game_stats import Failure, GameStats, Guess
from mouthful.history.analysis.notes import person_key
from mouthful.history.analysis.rankings import Ranking, Standing

LEAST_TURNS = 3  # below this, a lead says more about luck than about the Reader


@dataclass
class Reader:
    name: str
    turns_read: int = 0
    reading_ms: int = 0
    cards_guessed: int = 0

    @property
    def cards_a_minute(self) -> float:
        """Rounded as it is shown, so that Readers who look level are level."""
        return round(self.cards_guessed * 60_000 / self.reading_ms, 1)

    @property
    def has_read_enough(self) -> bool:
        return self.turns_read >= LEAST_TURNS


class Record(NamedTuple):
    guess: Guess
    entry: Entry


@dataclass
class Stumper:
    card: Failure
    tries: int = 0
    held_ms: int = 0


@dataclass
class Statistics:
    """Every list has the best first."""

    is_evening: bool
    ranking: Ranking
    people: int
    cards_guessed: int = 0
    reading_ms: int = 0
    has_dealt_cards: bool = False
    months: dict[tuple[int, int], Ranking] = field(default_factory=dict)
    of_no_month: list[Entry] = field(default_factory=list)
    partners: dict[str, Standing] = field(default_factory=dict)
    readers: list[Reader] = field(default_factory=list)
    with_unnamed_readers: list[Entry] = field(default_factory=list)
    fastest: list[Record] = field(default_factory=list)
    stumpers: list[Stumper] = field(default_factory=list)

    @property
    def lacks_too_many_names(self) -> bool:
        ranking = self.ranking
        return not ranking.is_by_letter and len(ranking.unnamed) >= max(1, ranking.counted)

    def champions(self) -> list[Standing]:
        """Those level at the top, or nobody if that would be saying too much."""
        if len(self.ranking.rows) < 2 or self.lacks_too_many_names:
            return []
        return [each for each in self.ranking.rows if each.place == 1 and each.wins]

    def clearest_readers(self) -> list[Reader]:
        """Those level at the top, or nobody if that would be saying too much."""
        rivals = [reader for reader in self.readers if reader.has_read_enough]
        if len(rivals) < 2 or not rivals[0].cards_guessed:
            return []
        return [each for each in rivals if each.cards_a_minute == rivals[0].cards_a_minute]


def gather(
    entries: Sequence[Entry], all_stats: Iterable[GameStats], dropped: Container[str]
) -> Statistics:
    """Games come oldest first, so that an equal record stays with whoever set it."""
    names = {person_key(name): name for entry in entries for name in entry.everyone()}
    totals = _ranked(entries, names)
    readers = {key: Reader(name) for key, name in sorted(names.items())}
    failed: dict[str, Stumper] = {}
    guessed: set[str] = set()
    for entry, stats in zip(entries, all_stats, strict=True):
        _count_readings(entry, stats, readers, totals)
        if stats.fastest:
            totals.fastest.append(Record(stats.fastest, entry))
        guessed.update(stats.guessed_texts)
        for failure in stats.failures:
            stumper = failed.setdefault(failure.text, Stumper(failure))
            stumper.tries += 1
            stumper.held_ms += failure.held_ms
    totals.has_dealt_cards = bool(guessed or failed)
    totals.readers = sorted(
        (each for each in readers.values() if each.reading_ms),
        key=lambda each: (not each.has_read_enough, -each.cards_a_minute),
    )
    # A paper card's time is only that between two presses, so it stands in for want of better.
    dealt = [record for record in totals.fastest if record.guess.text]
    totals.fastest = sorted(dealt or totals.fastest, key=lambda record: record.guess.took_ms)
    totals.stumpers = sorted(
        (
            stumper
            for text, stumper in failed.items()
            if text not in guessed and text not in dropped
        ),
        key=lambda stumper: -stumper.held_ms,
    )
    return totals


def _ranked(entries: Sequence[Entry], names: dict[str, str]) -> Statistics:
    contests = rankings.contests_in(entries)
    if len({entry.evening for entry in entries}) == 1:
        return Statistics(True, rankings.of_evening(contests, names), len(names))
    months = rankings.by_month(contests)
    return Statistics(
        False,
        rankings.of_league(contests, names, rankings.LEAST_GAMES),
        len(names),
        months={
            month: rankings.of_league(games, names, 1) for month, games in months.items() if month
        },
        of_no_month=[contest.entry for contest in months.get(None, [])],
        partners=rankings.best_partners(contests, names),
    )


def _count_readings(
    entry: Entry, stats: GameStats, readers: dict[str, Reader], totals: Statistics
) -> None:
    for reading in stats.readings:
        totals.cards_guessed += reading.guessed
        totals.reading_ms += reading.reading_ms
        if not reading.is_finished:  # its log ends at a guess, which would flatter the rate
            continue
        if person := readers.get(person_key(entry.reader(reading.side, reading.seat))):
            person.turns_read += 1
            person.reading_ms += reading.reading_ms
            person.cards_guessed += reading.guessed
        elif totals.with_unnamed_readers[-1:] != [entry]:
            totals.with_unnamed_readers.append(entry)
