"""Phrases about a game, as plain, unescaped text. Those that the report shares take a language."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from mouthful import languages
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.summary import Result, Summary
from mouthful.languages import ENGLISH
from mouthful_core.options import LETTERS

_MOST_RANGES = 12


def seconds(took_ms: int) -> str:
    return f"{took_ms / 1000:.1f} s"


def letters(sides: Iterable[int]) -> str:
    return ", ".join(LETTERS[side] for side in sides)


def ranges(entries: Iterable[Entry]) -> str:
    """Games' numbers as commands take them: 3-5,8."""
    runs = groupby(enumerate(entry.number for entry in entries), lambda pair: pair[1] - pair[0])
    spans = [[number for _, number in run] for _, run in runs]
    parts = [f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans]
    return ",".join(parts if len(parts) <= _MOST_RANGES else [*parts[:_MOST_RANGES], "..."])


def dating_command(games: Sequence[Entry]) -> str:
    """For the evening of the first of these."""
    return f"mouthful name {games[0].number} --evening --date YYYY-MM-DD"


def name_list(names: Iterable[str]) -> str:
    """A name with a comma in it is quoted as in CSV, so that it does not pass for two."""
    return ", ".join('"' + name.replace('"', '""') + '"' if "," in name else name for name in names)


def side_name(entry: Entry, side: int) -> str:
    """A letter, with its people if they have been named: "A (Ann, Bob)"."""
    people = "went home" if entry.has_gone_home(side) else name_list(entry.people(side))
    return f"{LETTERS[side]} ({people})" if people else LETTERS[side]


def reader_name(entry: Entry, side: int, seat: int) -> str:
    if name := entry.reader(side, seat):
        return f"{name} ({LETTERS[side]})"
    return LETTERS[side] if entry.has_one_seat(side) else f"{LETTERS[side]}, reader {seat}"


def scoreline(scores: Iterable[int]) -> str:
    return ", ".join(f"{LETTERS[side]} {score}" for side, score in enumerate(scores))


def verdict(result: Result, ended: bool = False, language_code: str = ENGLISH) -> str:
    say = languages.load(language_code).say
    if not result.is_finished:
        return say("result.ended" if ended else "result.unfinished")
    if len(result.scores) == 1:
        return say("result.finished")
    outcome = "result.won" if len(result.winners) == 1 else "result.drew"
    return say(outcome, who=letters(result.winners))


def correction(summary: Summary, language_code: str = ENGLISH) -> str:
    scores = scoreline(summary.result.scores)
    return languages.load(language_code).say("result.corrected", scores=scores)


def caveats(summary: Summary, language_code: str = ENGLISH) -> list[str]:
    """Sentences on why a game's figures may not be the whole truth."""
    say = languages.load(language_code).say

    def in_full(result: Result) -> str:
        scores, outcome = scoreline(result.scores), verdict(result, language_code=language_code)
        return say("result.in_full", count=result.turns, scores=scores, verdict=outcome)

    found = []
    if summary.damage:
        found.append(say("result.damaged", damage=summary.damage))
    if summary.replayed:
        recorded, replayed = in_full(summary.result), in_full(summary.replayed)
        found.append(say("result.replayed", recorded=recorded, replayed=replayed))
    return found
