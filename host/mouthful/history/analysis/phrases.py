"""Phrases about a game that the terminal and the report share. They are plain, unescaped text."""

from collections.abc import Iterable

from mouthful.history.analysis.entry import Entry
from mouthful.history.analysis.summary import Result, Summary
from mouthful_core.options import FREE, LETTERS


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def game_title(rules: str) -> str:
    return "Free play" if rules == FREE else rules.capitalize()


def seconds(took_ms: int) -> str:
    return f"{took_ms / 1000:.1f} s"


def letters(sides: Iterable[int]) -> str:
    return ", ".join(LETTERS[side] for side in sides)


def side_name(entry: Entry, side: int) -> str:
    """A letter, with its people if they have been named: "A (Ann, Bob)"."""
    people = ", ".join(entry.people(side))
    return f"{LETTERS[side]} ({people})" if people else LETTERS[side]


def reader_name(entry: Entry, side: int, seat: int) -> str:
    if name := entry.reader(side, seat):
        return f"{name} ({LETTERS[side]})"
    is_alone = entry.summary.team_sizes[side] == 1
    return LETTERS[side] if is_alone else f"{LETTERS[side]}, reader {seat}"


def scoreline(scores: Iterable[int]) -> str:
    return ", ".join(f"{LETTERS[side]} {score}" for side, score in enumerate(scores))


def verdict(result: Result, ended: bool = False) -> str:
    if not result.is_finished:
        return "ended early" if ended else "unfinished"
    if len(result.scores) == 1:
        return "finished"
    return f"{letters(result.winners)} {'won' if len(result.winners) == 1 else 'drew'}"


def caveats(summary: Summary) -> list[str]:
    """Sentences on why a game's figures may not be the whole truth."""
    found = []
    if summary.damage:
        found.append(f"Its log is damaged ({summary.damage}), so the later moves are missing.")
    if summary.replayed:
        found.append(
            f"The gadget recorded {_in_full(summary.result)}. "
            f"Today's rules replay it as {_in_full(summary.replayed)}."
        )
    return found


def _in_full(result: Result) -> str:
    return f"{scoreline(result.scores)} after {counted(result.turns, 'turn')}: {verdict(result)}"
