"""Which games were played on one evening. The rules are in docs/history.md."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from mouthful.history.analysis.game_entry import Entry
from mouthful_core.evening import GAP_S


def evenings(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Games in runs that one gadget played with neither a long break nor a "New evening"."""
    by_gadget: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_gadget[entry.summary.origin.gadget].append(entry)
    runs = [
        run
        for games in by_gadget.values()
        for _, tallied in groupby(games, lambda entry: entry.summary.evening or 0)
        for run in _cut_at_long_breaks(list(tallied))
    ]
    return sorted(runs, key=lambda run: run[0].number)


def whole_evenings(entries: Sequence[Entry], chosen: Sequence[Entry]) -> list[Entry]:
    numbers = {entry.number for entry in chosen}
    runs = [run for run in evenings(entries) if any(entry.number in numbers for entry in run)]
    return [entry for run in runs for entry in run]


def is_one_evening(entries: Sequence[Entry], chosen: Sequence[Entry]) -> bool:
    evening = {entry.number for entry in whole_evenings(entries, chosen[:1])}
    return bool(chosen) and all(entry.number in evening for entry in chosen)


def _cut_at_long_breaks(games: list[Entry]) -> list[list[Entry]]:
    starts: list[int] = []
    last_dated = None
    for place, entry in enumerate(games):
        if last_dated is not None and _follows_soon(games[last_dated], entry):
            # The undated games between two of one evening belong to it.
            while starts[-1] > last_dated:
                starts.pop()
        elif not place or not _goes_on(games, place, max(starts[-1], last_dated or 0)):
            starts.append(place)
        if entry.when.is_known:
            last_dated = place
    return [games[start:end] for start, end in pairwise([*starts, len(games)])]


def _goes_on(games: list[Entry], place: int, best_dated: int) -> bool:
    """`best_dated` is the place of the evening's latest dated game, or else of its first."""
    previous, entry = games[place - 1], games[place]
    return _follows_soon(previous, entry) or (
        _shares_a_tally(previous, entry)
        and not _is_too_long(previous, entry, 1)
        and not _is_too_long(games[best_dated], entry, place - best_dated)
    )


def _follows_soon(earlier: Entry, later: Entry) -> bool:
    """Whether that is certain."""
    before, after = earlier.summary.origin, later.summary.origin
    if before.boot == after.boot and 0 <= after.uptime_s - before.uptime_s <= GAP_S:
        return True
    if earlier.when.day or later.when.day:
        return earlier.when.days() == later.when.days()
    if earlier.when.earliest_s is None or later.when.earliest_s is None:
        return False
    longest_gap_s = later.when.latest_s - earlier.when.earliest_s
    return abs(longest_gap_s) <= GAP_S


def _shares_a_tally(earlier: Entry, later: Entry) -> bool:
    """Nobody knows how long a power cut lasted, so the gadget's tally goes on, and so does this.

    A log of version 1 has no evening number, so there a power cut ends the evening.
    """
    before, after = earlier.summary.origin, later.summary.origin
    if earlier.summary.evening is None or later.summary.evening is None:
        return False
    if before.boot == after.boot or after.serial <= before.serial:  # a long wait, or a wipe
        return False
    if earlier.when.day or later.when.day:
        return _is_in_small_hours(earlier, later) or _is_in_small_hours(later, earlier)
    # `not_before` is the latest date that a host had told the gadget. If it dates the later
    # game too, the computer came out in the middle of the party, as for the scoreboard.
    return later.when.is_known or after.not_before - (earlier.when.earliest_s or 0) <= GAP_S


def _is_in_small_hours(timed: Entry, of_a_day: Entry) -> bool:
    """Whether the first began soon after the end of the day that the user gave the second."""
    if timed.when.day or not timed.when.is_known:
        return False
    return 0 < timed.when.latest_s - of_a_day.when.latest_s <= GAP_S


def _is_too_long(earlier: Entry, later: Entry, breaks: int) -> bool:
    """Whether one of the breaks between two games must have been a long one."""
    both = earlier.when, later.when  # either way round, since a date may be set against the order
    least_gap_s = max(when.earliest_s or 0 for when in both) - min(when.latest_s for when in both)
    return least_gap_s > breaks * GAP_S
