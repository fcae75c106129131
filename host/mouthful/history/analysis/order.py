"""The order of the history, oldest first, when many games have no date.

Games are cut into lives, in each of which one gadget counted them up without a wipe. A life keeps
its playing order, and dates only interleave lives.
"""

from collections import defaultdict
from collections.abc import Sequence

from mouthful.history.analysis import simulators
from mouthful.history.analysis.entry import Entry
from mouthful_core import evening

_Life = dict[int, Entry]  # by serial, in the order of arrival


def numbered(entries: Sequence[Entry]) -> list[Entry]:
    """Sort entries that are given in the order of their arrival, and number them from 1."""
    arrival = {entry.game_id: place for place, entry in enumerate(entries)}
    placed = []
    for life in _lives(entries):
        following = None
        for serial, entry in sorted(life.items(), reverse=True):
            own = _played_by_s(entry), arrival[entry.game_id]
            # No game is later than the one that followed it.
            following = min(own, following or own)
            placed.append(((following, serial), entry))
    placed.sort(key=lambda pair: pair[0])
    for number, (_, entry) in enumerate(placed, 1):
        entry.number = number
    return [entry for _, entry in placed]


def _lives(entries: Sequence[Entry]) -> list[_Life]:
    by_gadget: dict[str, list[_Life]] = defaultdict(list)
    for entry in entries:
        origin = entry.summary.origin
        lives = by_gadget[origin.gadget]
        if not lives or not _belongs_to(lives[-1], entry):
            lives.append({})
        lives[-1][origin.serial] = entry
    return [life for lives in by_gadget.values() for life in lives]


def _belongs_to(life: _Life, entry: Entry) -> bool:
    previous = next(reversed(life.values()))
    before, origin = previous.summary.origin, entry.summary.origin
    if origin.serial in life:
        return False
    if origin.gadget == simulators.SHARED_ID:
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
    is_scripted = origin.gadget.startswith(simulators.PREFIX) and not origin.started
    if is_scripted and notes.first_seen_s - latest_s <= evening.GAP_S:
        return notes.first_seen_s
    return latest_s
