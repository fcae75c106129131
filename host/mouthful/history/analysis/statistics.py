"""Figures across games. Each is defined in docs/history.md."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.game_stats import Failure, GameStats, Guess
from mouthful.history.analysis.notes import person_key
from mouthful_core import evening
from mouthful_core.options import LETTERS

# Below these, a lead says more about luck than about the player.
LEAST_GAMES = 3
LEAST_TURNS = 3


@dataclass
class Person:
    name: str
    place: int = 0  # on the leaderboard, from 1
    played: int = 0
    wins: int = 0
    draws: int = 0
    turns_read: int = 0
    reading_ms: int = 0
    cards_guessed: int = 0

    @property
    def win_share(self) -> float:
        return self.wins / self.played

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

    is_evening: bool = False
    is_by_letter: bool = False  # the leaderboard has letters for names
    cards_guessed: int = 0
    reading_ms: int = 0
    people: int = 0
    contests: int = 0  # the games that count towards the leaderboard
    has_dealt_cards: bool = False
    has_unnamed_contests: bool = False
    has_unnamed_readers: bool = False
    leaderboard: list[Person] = field(default_factory=list)
    readers: list[Person] = field(default_factory=list)
    fastest: list[Record] = field(default_factory=list)
    stumpers: list[Stumper] = field(default_factory=list)

    def champions(self) -> list[Person]:
        """Those level at the top, or nobody if that would be saying too much."""
        if len(self.leaderboard) < 2:
            return []
        best = self.leaderboard[0]
        leaders = [each for each in self.leaderboard if each.place == 1]
        return leaders if best.wins and (self.is_evening or best.played >= LEAST_GAMES) else []

    def clearest_readers(self) -> list[Person]:
        """Those level at the top, or nobody if that would be saying too much."""
        rivals = [reader for reader in self.readers if reader.has_read_enough]
        if len(rivals) < 2 or not rivals[0].cards_guessed:
            return []
        return [each for each in rivals if each.cards_a_minute == rivals[0].cards_a_minute]


def gather(
    games: Iterable[tuple[Entry, GameStats]], dropped: Container[str], is_evening: bool
) -> Statistics:
    """Games come oldest first, so that an equal record stays with whoever set it."""
    totals = Statistics(is_evening)
    people: dict[str, Person] = {}
    failed: dict[str, Stumper] = {}
    guessed: set[str] = set()
    contests: list[Entry] = []
    for entry, stats in games:
        for name in entry.everyone():
            people.setdefault(person_key(name), Person(name))
        if entry.summary.result.is_finished and len(entry.summary.team_sizes) > 1:
            contests.append(entry)
        _count_readings(entry, stats, people, totals)
        if stats.fastest:
            totals.fastest.append(Record(stats.fastest, entry))
        guessed.update(stats.guessed_texts)
        for failure in stats.failures:
            stumper = failed.setdefault(failure.text, Stumper(failure))
            stumper.tries += 1
            stumper.held_ms += failure.held_ms
    by_name = [people[key] for key in sorted(people)]
    totals.people = len(people)
    totals.has_dealt_cards = bool(guessed or failed)
    _rank(contests, people, totals)
    totals.readers = sorted(
        (each for each in by_name if each.reading_ms),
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


def _rank(contests: list[Entry], people: dict[str, Person], totals: Statistics) -> None:
    named = [entry for entry in contests if entry.names]
    totals.has_unnamed_contests = len(named) < len(contests)
    totals.is_by_letter = totals.is_evening and bool(contests) and not named
    if totals.is_by_letter:
        people = {letter: Person(letter) for letter in LETTERS}
    records: dict[str, list[int]] = {}
    for entry in contests if totals.is_by_letter else named:
        sides = range(len(entry.summary.team_sizes))
        teams = [
            [LETTERS[side]] if totals.is_by_letter else list(map(person_key, entry.people(side)))
            for side in sides
        ]
        evening.count(records, teams, entry.summary.result.winners)
        totals.contests += 1
    for place, key in evening.standings(records):
        person = people[key]
        person.place, (person.wins, person.draws, person.played) = place, records[key]
        totals.leaderboard.append(person)


def _count_readings(
    entry: Entry, stats: GameStats, people: dict[str, Person], totals: Statistics
) -> None:
    for reading in stats.readings:
        totals.cards_guessed += reading.guessed
        totals.reading_ms += reading.reading_ms
        if not reading.is_finished:  # its log ends at a guess, which would flatter the rate
            continue
        if person := people.get(person_key(entry.reader(reading.side, reading.seat))):
            person.turns_read += 1
            person.reading_ms += reading.reading_ms
            person.cards_guessed += reading.guessed
        else:
            totals.has_unnamed_readers = True
