"""The order of the history, oldest first, when many games have no date.

Games are grouped by installation, which is one gadget from one wipe to the next. An installation
keeps its playing order, and dates only interleave the installations.
"""

from collections import defaultdict
from collections.abc import Sequence

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import DATE
from mouthful_core.defaults import EVENING_GAP_S

_NO_ID = b"SIMULATE".hex()  # in logs of version 1 it stands for any number of gadgets
_Installation = dict[int, Entry]  # by serial, in the order of arrival


def numbered(entries: Sequence[Entry]) -> list[Entry]:
    """Sort entries that are given in the order of their arrival, and number them from 1."""
    arrival = {entry.game_id: place for place, entry in enumerate(entries)}
    placed = []
    for installation in _installations(entries):
        following = None
        for serial, entry in sorted(installation.items(), reverse=True):
            own = _played_by_s(entry), arrival[entry.game_id]
            # No game is later than the one that followed it.
            following = min(own, following or own)
            placed.append(((following, serial), entry))
    placed.sort(key=lambda pair: pair[0])
    for number, (_, entry) in enumerate(placed, 1):
        entry.number = number
    return [entry for _, entry in placed]


def _installations(entries: Sequence[Entry]) -> list[_Installation]:
    by_gadget: dict[object, list[_Installation]] = defaultdict(list)
    for entry in entries:
        origin = entry.summary.origin
        has_id = origin.gadget != _NO_ID or entry.summary.evening is not None
        # Without one, only a boot or a pull shows that two games are of one gadget.
        visit = origin.boot if origin.started else entry.notes.first_seen_s
        installations = by_gadget[origin.gadget if has_id else visit]
        if not installations or not _belongs_to(installations[-1], entry):
            installations.append({})
        installations[-1][origin.serial] = entry
    return [installation for installations in by_gadget.values() for installation in installations]


def _belongs_to(installation: _Installation, entry: Entry) -> bool:
    previous = next(reversed(installation.values()))
    before, origin = previous.summary.origin, entry.summary.origin
    if origin.serial in installation:
        return False
    # A lower serial on a game begun after the higher one was seen shows a wipe as well.
    begun_s = origin.started or entry.notes.started_s or origin.not_before
    return origin.serial > before.serial or begun_s <= previous.notes.first_seen_s


def _played_by_s(entry: Entry) -> int:
    origin, seen_s, latest_s = entry.summary.origin, entry.notes.first_seen_s, entry.when.latest_s
    if entry.notes.said(DATE):
        return min(latest_s, seen_s)  # "Today" lasts until midnight, but the game was seen by then.
    # A log with no trace of a date goes by its pull, unless it is of an earlier evening.
    is_dated = origin.started or origin.not_before or seen_s - latest_s > EVENING_GAP_S
    return latest_s if is_dated else seen_s
