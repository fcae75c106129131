"""Finding the games that a user means: by filter, number, id, range or evening."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from mouthful import languages
from mouthful.history.analysis.dates import read_period
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import person_key
from mouthful.history.analysis.wording import dating_command, ranges
from mouthful.history.store.games import History
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted
from mouthful.system.terminal import warn

# Fewer digits than this are always a game's number, never the start of its id.
_LEAST_ID_DIGITS = 4
_SEE_HISTORY = "First give a number from `mouthful history`, the start of an id, or `last`."


@dataclass(frozen=True)
class Filter:
    game: str | None = None
    player: Sequence[str] = ()
    date: str | None = None
    since: str | None = None
    until: str | None = None
    gadget: str | None = None
    evening: str | None = None

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __str__(self) -> str:
        return self.in_words(languages.ENGLISH)

    def in_words(self, language_code: str) -> str:
        language = languages.load(language_code)
        chosen = {**vars(self), "player": language.say("list.and").join(self.player)}
        chosen["game"] = self.game and language.game_title(self.game)
        return ", ".join(
            language.say(f"filter.{name}", value=value) for name, value in chosen.items() if value
        )

    def apply(self, history: History, entries: list[Entry]) -> list[Entry]:
        return self.split(history, entries)[0]

    def split(self, history: History, entries: list[Entry]) -> tuple[list[Entry], list[Entry]]:
        """The games that pass, and those that might if their dates were known."""
        if self.evening:
            evening = find_game(history, self.evening).evening
            entries = [entry for entry in entries if entry.evening == evening]
        if self.game:
            entries = [entry for entry in entries if entry.summary.rules == self.game]
        if self.gadget:
            prefix = self.gadget.lower()
            entries = [entry for entry in entries if entry.summary.origin.gadget.startswith(prefix)]
        if wanted := {person_key(name) for name in self.player}:
            entries = [each for each in entries if wanted <= {*map(person_key, each.everyone())}]
        has_dates = self.date or self.since or self.until
        return self._within_dates(entries) if has_dates else (entries, [])

    def _within_dates(self, entries: list[Entry]) -> tuple[list[Entry], list[Entry]]:
        starts = [read_period(text).first for text in (self.date, self.since) if text]
        ends = [read_period(text).last for text in (self.date, self.until) if text]
        start, end = max(starts, default=datetime.min), min(ends, default=datetime.max)
        if start > end:
            raise ProblemError(
                f"No time is both from {start:%Y-%m-%d %H:%M} and until {end:%Y-%m-%d %H:%M}.",
                "Swap the dates.",
            )
        certain, doubtful = [], []
        for entry in entries:
            first, last = entry.when.period()
            if start <= first and last <= end:
                certain.append(entry)
            elif start <= last and first <= end:
                doubtful.append(entry)
        if doubtful:
            warn(
                f"Left out {counted(len(doubtful), 'game')} of unknown date or time that may "
                f"belong ({ranges(doubtful)}). To date an evening: {dating_command(doubtful)}"
            )
        return certain, doubtful


def no_games(chosen: Filter) -> ProblemError:
    if chosen:
        return ProblemError(f"No game matches: {chosen}.", "`mouthful history` lists them all.")
    return ProblemError(
        "There are no games yet.",
        "Plug the gadget in and run `mouthful pull`, or play one with `mouthful sim`. "
        "`mouthful import` restores a backup.",
    )


def find_game(history: History, spec: str) -> Entry:
    """The game with this number or id prefix, deleted or not, or the `last` that is not deleted."""
    spec, entries = spec.strip().lower(), history.all_entries()
    is_number = re.fullmatch(r"[0-9]{1,12}", spec) is not None
    if entries and spec == "last":
        return (history.entries() or entries)[-1]
    if is_number and not spec.startswith("0") and int(spec) <= len(entries):
        return entries[int(spec) - 1]
    if spec and not (is_number and len(spec) < _LEAST_ID_DIGITS):
        matches = [entry for entry in entries if entry.game_id.startswith(spec)]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise ProblemError(f'{len(matches)} ids start with "{spec}".', "Give more of the id.")
        for game_id, reason in history.unreadable().items():
            if game_id.startswith(spec):
                raise ProblemError(
                    f"The log of game {game_id} {reason}.",
                    "It is kept as it is, and `mouthful export --out FOLDER` writes it out.",
                )
    if not entries:
        raise no_games(Filter())
    raise ProblemError(f'There is no game "{spec}" among the {len(entries):,}.', _SEE_HISTORY)


def find_games(history: History, spec: str, with_deleted: bool = False) -> list[Entry]:
    """As `find_game`, but also ranges and lists, such as 3-5,8."""
    numbers: set[int] = set()
    for part in spec.split(","):
        first, dash, last = part.partition("-")
        ends = [first, last] if dash and first and last else [part]
        found = [find_game(history, end).number for end in ends]
        numbers.update(range(min(found), max(found) + 1))
    entries = history.all_entries() if with_deleted else history.entries()
    if games := [entry for entry in entries if entry.number in numbers]:
        return games
    raise ProblemError(f"Game {spec} was deleted.", f"`mouthful restore {spec}` brings it back.")
