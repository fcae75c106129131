"""The order of the history, oldest first, when many games have no date."""

from collections import defaultdict
from collections.abc import Iterable

from mouthful.history.analysis.entry import Entry


def numbered(entries: Iterable[Entry]) -> list[Entry]:
    """Sort entries that are given in the order of their arrival, and number them from 1.

    One gadget's games keep the order in which it played them. Dates only interleave gadgets.
    """
    by_gadget: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_gadget[entry.summary.origin.gadget].append(entry)
    placed = []
    for gadget_rank, games in enumerate(by_gadget.values()):
        played = _in_playing_order(games)
        latest_s = played[-1].when.latest_s
        for place in reversed(range(len(played))):
            # No game is later than the one that followed it.
            latest_s = min(latest_s, played[place].when.latest_s)
            placed.append(((latest_s, gadget_rank, place), played[place]))
    placed.sort(key=lambda pair: pair[0])
    for number, (_, entry) in enumerate(placed, 1):
        entry.number = number
    return [entry for _, entry in placed]


def _in_playing_order(games: list[Entry]) -> list[Entry]:
    # A wipe restarts the gadget's count, so a serial seen before opens a new life.
    lives: list[dict[int, Entry]] = [{}]
    for entry in games:
        serial = entry.summary.origin.serial
        if serial in lives[-1]:
            lives.append({})
        lives[-1][serial] = entry
    return [life[serial] for life in lives for serial in sorted(life)]
