"""Finding the games that a user means: by filter, number, id, range or evening."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from mouthful import languages
from mouthful.history.analysis.dates import EVENING_GAP_S, read_period
from mouthful.history.analysis.entry import Entry
from mouthful.history.analysis.notes import person_key
from mouthful.history.store.games import History
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted
from mouthful.system.terminal import warn

# Fewer digits than this are always a game's number, never the start of its id.
_LEAST_ID_DIGITS = 4
_SEE_HISTORY = "`mouthful history` lists the games. Give a number, the start of an id, or `last`."


@dataclass(frozen=True)
class Filter:
    game: str | None = None
    player: Sequence[str] = ()
    date: str | None = None
    since: str | None = None
    until: str | None = None
    gadget: str | None = None

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __str__(self) -> str:
        return self.in_words(languages.ENGLISH)

    def in_words(self, language_code: str) -> str:
        language = languages.load(language_code)
        chosen = {**vars(self), "player": language.say("list.and").join(self.player)}
        return ", ".join(
            language.say(f"filter.{name}", value=value) for name, value in chosen.items() if value
        )

    def apply(self, entries: list[Entry]) -> list[Entry]:
        if self.game:
            entries = [entry for entry in entries if entry.summary.rules == self.game]
        if self.gadget:
            prefix = self.gadget.lower()
            entries = [entry for entry in entries if entry.summary.origin.gadget.startswith(prefix)]
        if wanted := {person_key(name) for name in self.player}:
            entries = [entry for entry in entries if wanted <= entry.notes.people()]
        if self.date or self.since or self.until:
            entries = self._within_dates(entries)
        return entries

    def _within_dates(self, entries: list[Entry]) -> list[Entry]:
        starts = [read_period(text).first for text in (self.date, self.since) if text]
        ends = [read_period(text).last for text in (self.date, self.until) if text]
        start, end = max(starts, default=datetime.min), min(ends, default=datetime.max)
        if start > end:
            raise ProblemError(
                f"No time is both from {start:%Y-%m-%d %H:%M} and until {end:%Y-%m-%d %H:%M}.",
                "Swap the dates.",
            )
        certain, doubtful = [], 0
        for entry in entries:
            first, last = entry.when.period()
            if start <= first and last <= end:
                certain.append(entry)
            elif start <= last and first <= end:
                doubtful += 1
        if doubtful:
            warn(
                f"Left out {counted(doubtful, 'game')} of unknown date or time that may belong. "
                "`mouthful name GAME --date DAY` dates a game."
            )
        return certain


def no_games(chosen: Filter) -> ProblemError:
    if chosen:
        return ProblemError(f"No game matches: {chosen}.", "`mouthful history` lists them all.")
    return ProblemError(
        "There are no games yet.",
        "Plug the gadget in and run `mouthful pull`, or play one with `mouthful sim`.",
    )


def find_game(history: History, entries: list[Entry], spec: str) -> Entry:
    """The game with this number or id prefix, or the `last`."""
    spec = spec.strip().lower()
    is_number = re.fullmatch(r"[0-9]{1,12}", spec) is not None
    if entries and spec == "last":
        return entries[-1]
    if is_number and not spec.startswith("0") and int(spec) <= len(entries):
        return entries[int(spec) - 1]
    if spec and not (is_number and len(spec) < _LEAST_ID_DIGITS):
        matches = [entry for entry in entries if entry.game_id.startswith(spec)]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise ProblemError(f'{len(matches)} ids start with "{spec}".', "Give more of the id.")
        for game_id, reason in history.unreadable():
            if game_id.startswith(spec):
                raise ProblemError(
                    f"The log of game {game_id} {reason}.",
                    "It is kept as it is, and `mouthful export --out FOLDER` writes it out.",
                )
    if not entries:
        raise no_games(Filter())
    raise ProblemError(f'There is no game "{spec}" among the {len(entries):,}.', _SEE_HISTORY)


def find_games(history: History, entries: list[Entry], spec: str) -> list[Entry]:
    """As `find_game`, but also ranges and lists, such as 3-5,8."""
    numbers: set[int] = set()
    for part in spec.split(","):
        first, dash, last = part.partition("-")
        ends = [first, last] if dash and first and last else [part]
        found = [find_game(history, entries, end).number for end in ends]
        numbers.update(range(min(found), max(found) + 1))
    return [entries[number - 1] for number in sorted(numbers)]


def evenings(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Games in runs that one gadget is known to have played without a long break."""
    by_gadget: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_gadget[entry.summary.origin.gadget].append(entry)
    runs = [run for games in by_gadget.values() for run in _evenings_of_one_gadget(games)]
    return sorted(runs, key=lambda run: run[0].number)


def whole_evenings(entries: Sequence[Entry], chosen: Sequence[Entry]) -> list[Entry]:
    numbers = {entry.number for entry in chosen}
    runs = [run for run in evenings(entries) if any(entry.number in numbers for entry in run)]
    return [entry for run in runs for entry in run]


def _evenings_of_one_gadget(games: list[Entry]) -> list[list[Entry]]:
    starts: list[int] = []
    last_dated = None
    for place, entry in enumerate(games):
        if last_dated is not None and _follows_soon(games[last_dated], entry):
            # The undated games between two of one evening belong to it.
            while starts[-1] > last_dated:
                starts.pop()
        elif not place or not _follows_soon(games[place - 1], entry):
            starts.append(place)
        if entry.when.is_known:
            last_dated = place
    return [games[start:end] for start, end in pairwise([*starts, len(games)])]


def _follows_soon(earlier: Entry, later: Entry) -> bool:
    before, after = earlier.summary.origin, later.summary.origin
    if before.boot == after.boot and 0 <= after.uptime_s - before.uptime_s <= EVENING_GAP_S:
        return True
    if earlier.when.day or later.when.day:
        return earlier.when.days() == later.when.days()
    if earlier.when.earliest_s is None or later.when.earliest_s is None:
        return False
    longest_gap_s = later.when.latest_s - earlier.when.earliest_s
    return abs(longest_gap_s) <= EVENING_GAP_S
