"""Figures across games. Each is defined in docs/history.md."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from mouthful.history.analysis.entry import Entry
from mouthful.history.analysis.feats import Failure, Feats, Guess
from mouthful.history.analysis.notes import person_key

# Below these, a lead says more about luck than about the player.
LEAST_GAMES = 3
LEAST_TURNS = 3


@dataclass
class Person:
    name: str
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
        leaders = [each for each in self.leaderboard if standing(each) == standing(best)]
        return leaders if best.wins and best.played >= LEAST_GAMES else []

    def clearest_readers(self) -> list[Person]:
        """Those level at the top, or nobody if that would be saying too much."""
        rivals = [reader for reader in self.readers if reader.has_read_enough]
        if len(rivals) < 2 or not rivals[0].cards_guessed:
            return []
        return [each for each in rivals if each.cards_a_minute == rivals[0].cards_a_minute]


def standing(person: Person) -> tuple[int, float, int]:
    """Sorts the leaderboard. People for whom it is equal share a place."""
    return -person.wins, -person.win_share, -person.draws


def gather(games: Iterable[tuple[Entry, Feats]]) -> Statistics:
    """Games come oldest first, so that an equal record stays with whoever set it."""
    totals = Statistics()
    people: dict[str, Person] = {}
    failed: dict[str, Stumper] = {}
    guessed: set[str] = set()
    for entry, feats in games:
        _count_result(entry, people, totals)
        _count_readings(entry, feats, people, totals)
        if feats.fastest:
            totals.fastest.append(Record(feats.fastest, entry))
        guessed.update(feats.guessed_texts)
        for failure in feats.failures:
            stumper = failed.setdefault(failure.text, Stumper(failure))
            stumper.tries += 1
            stumper.held_ms += failure.held_ms
    by_name = [people[key] for key in sorted(people)]
    totals.people = len(people)
    totals.has_dealt_cards = bool(guessed or failed)
    totals.leaderboard = sorted((each for each in by_name if each.played), key=standing)
    totals.readers = sorted(
        (each for each in by_name if each.reading_ms),
        key=lambda each: (not each.has_read_enough, -each.cards_a_minute),
    )
    # A paper card's time is only that between two presses, so it stands in for want of better.
    dealt = [record for record in totals.fastest if record.guess.text]
    totals.fastest = sorted(dealt or totals.fastest, key=lambda record: record.guess.took_ms)
    totals.stumpers = sorted(
        (stumper for text, stumper in failed.items() if text not in guessed),
        key=lambda stumper: -stumper.held_ms,
    )
    return totals


def _count_result(entry: Entry, people: dict[str, Person], totals: Statistics) -> None:
    result = entry.summary.result
    has_winner = result.is_finished and len(result.scores) > 1
    is_contest = has_winner and bool(entry.notes.names)
    totals.has_unnamed_contests |= has_winner and not is_contest
    totals.contests += is_contest
    for side in range(len(result.scores)):
        for name in entry.people(side):
            person = people.setdefault(person_key(name), Person(name))
            person.played += is_contest
            if is_contest and side in result.winners:
                person.wins += len(result.winners) == 1
                person.draws += len(result.winners) > 1


def _count_readings(
    entry: Entry, feats: Feats, people: dict[str, Person], totals: Statistics
) -> None:
    for reading in feats.readings:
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
