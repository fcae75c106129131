"""The order of the history, oldest first, when many games have no date.

Games are grouped by installation, which is one gadget from one wipe to the next. An installation
keeps its playing order, and dates only interleave the installations.
"""

from collections import defaultdict
from collections.abc import Sequence

from mouthful.history.analysis import simulator_ids
from mouthful.history.analysis.game_entry import Entry
from mouthful_core import evening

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
    by_gadget: dict[str, list[_Installation]] = defaultdict(list)
    for entry in entries:
        origin = entry.summary.origin
        installations = by_gadget[origin.gadget]
        if not installations or not _belongs_to(installations[-1], entry):
            installations.append({})
        installations[-1][origin.serial] = entry
    return [installation for installations in by_gadget.values() for installation in installations]


def _belongs_to(installation: _Installation, entry: Entry) -> bool:
    previous = next(reversed(installation.values()))
    before, origin = previous.summary.origin, entry.summary.origin
    if origin.serial in installation:
        return False
    if origin.gadget == simulator_ids.SHARED_ID:
        # The id proves nothing. A game from before a script's power cut comes undated.
        is_same_pull = previous.notes.first_seen_s == entry.notes.first_seen_s
        is_across_cut = is_same_pull and not (before.started or previous.notes.started_s)
        return origin.serial > before.serial and (origin.boot == before.boot or is_across_cut)
    # A lower serial on a game begun after the higher one was seen shows a wipe as well.
    begun_s = origin.started or entry.notes.started_s or origin.not_before
    return origin.serial > before.serial or begun_s <= previous.notes.first_seen_s


def _played_by_s(entry: Entry) -> int:
    notes, origin, latest_s = entry.notes, entry.summary.origin, entry.when.latest_s
    if notes.set_date:
        # "Today" lasts until midnight, but the game was there when it was first seen.
        return min(latest_s, notes.first_seen_s)
    # A script takes no time, yet its games are dated back from the pull by simulated time.
    is_scripted = origin.gadget.startswith(simulator_ids.PREFIX) and not origin.started
    if is_scripted and notes.first_seen_s - latest_s <= evening.GAP_S:
        return notes.first_seen_s
    return latest_s
