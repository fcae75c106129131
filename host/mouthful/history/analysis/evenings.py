"""Which games were played on one evening. The gadget says, and only a known gap overrules it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import DATE
from mouthful_core.defaults import EVENING_GAP_S
from mouthful_core.evening import is_contest


def mark_evenings(entries: Sequence[Entry]) -> None:
    """Set the `evening` of entries that are numbered and in order."""
    for games in _by_gadget(entries):
        games[0].evening = games[0].number
        for place, (earlier, later) in enumerate(pairwise(games), 1):
            later.evening = earlier.evening if _goes_on(earlier, later) else later.number
            if later.summary.is_added:
                _join_earlier_wins(games, place)


def older_breaks(entries: Sequence[Entry]) -> Iterator[tuple[Entry, bool]]:
    """For each older log that has yet to be judged, whether its game begins an evening."""
    older = [entry for entry in entries if not entry.summary.is_evening_sure]
    runs = (groupby(games, lambda each: each.summary.evening or 0) for games in _by_gadget(older))
    for games in (list(run) for of_gadget in runs for _, run in of_gadget):
        if all(each.notes.begins_evening is not None for each in games[1:]):
            continue
        starts, dated = [0], 0
        for place, (earlier, later) in enumerate(pairwise(games), 1):
            since = max(starts[-1], dated)
            if games[dated].when.is_known and _follows_soon(games[dated], later):
                while starts[-1] > dated:  # undated games between two of one evening belong to it
                    starts.pop()
            elif not _follows_soon(earlier, later) and (
                _is_break_on_battery(earlier, later)
                or _least_gap_s(games[since], later) > (place - since) * EVENING_GAP_S
            ):
                starts.append(place)
            dated = place if later.when.is_known else dated
        breaks = set(starts)
        for place, entry in enumerate(games[1:], 1):
            if entry.notes.begins_evening is None:
                yield entry, place in breaks


def _by_gadget(entries: Sequence[Entry]) -> list[list[Entry]]:
    by_gadget: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_gadget[entry.summary.origin.gadget].append(entry)
    return list(by_gadget.values())


def _goes_on(earlier: Entry, later: Entry) -> bool:
    if (earlier.summary.evening or 0) != (later.summary.evening or 0) or later.notes.begins_evening:
        return False
    if later.summary.is_evening_sure and _is_wipe(earlier, later):  # the numbers start again
        return _follows_soon(earlier, later)
    return not _is_known_gap(earlier, later)


def _join_earlier_wins(games: list[Entry], place: int) -> None:
    """Those are of the last game that counted. Any between were abandoned, or had one team."""
    for at in range(place - 1, -1, -1):
        earlier, later = games[at : at + 2]
        if _is_wipe(earlier, later) or _is_known_gap(earlier, later):
            return
        if is_contest(len(earlier.summary.team_sizes), earlier.summary.result.winners):
            for entry in games[at : place + 1]:
                entry.evening = earlier.evening
            return


def _is_wipe(earlier: Entry, later: Entry) -> bool:
    return later.summary.origin.serial <= earlier.summary.origin.serial


def _is_known_gap(earlier: Entry, later: Entry) -> bool:
    """A date that a host worked out afterwards does not overrule what the table was shown."""
    if earlier.when.day and later.when.day:
        return earlier.when.day != later.when.day
    if earlier.notes.said(DATE) or later.notes.said(DATE):
        return _least_gap_s(earlier, later) > EVENING_GAP_S
    return later.summary.origin.started - earlier.when.latest_s > EVENING_GAP_S


def _least_gap_s(*games: Entry) -> int:
    return max(g.when.earliest_s or 0 for g in games) - min(g.when.latest_s for g in games)


def _follows_soon(earlier: Entry, later: Entry) -> bool:
    """Whether that is certain."""
    before, after = earlier.summary.origin, later.summary.origin
    if before.boot == after.boot and 0 <= after.uptime_s - before.uptime_s <= EVENING_GAP_S:
        return True
    if earlier.when.day or later.when.day:
        return earlier.when.days() == later.when.days()
    if earlier.when.earliest_s is None or later.when.earliest_s is None:
        return False
    return abs(later.when.latest_s - earlier.when.earliest_s) <= EVENING_GAP_S


def _is_break_on_battery(earlier: Entry, later: Entry) -> bool:
    """An older gadget's evening went on through a power cut, unless something shows otherwise."""
    before, after = earlier.summary.origin, later.summary.origin
    if earlier.summary.evening is None or before.boot == after.boot or _is_wipe(earlier, later):
        return True
    if earlier.when.day or later.when.day:
        return not (earlier.when.is_known and later.when.is_known)
    # A computer told the gadget the date in between, as a pull on the morning after does.
    told_after_s = after.not_before - (earlier.when.earliest_s or 0)
    return not later.when.is_known and told_after_s > EVENING_GAP_S
