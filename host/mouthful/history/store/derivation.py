"""Working out from a raw log all that is stored about it for speed."""

import functools
import json
from binascii import crc32
from pathlib import Path
from typing import NamedTuple

import mouthful_core
from mouthful.history.analysis import game_stats, roster, story, summary
from mouthful_core.records import FormatError, NewerFormatError

GAMES_AT_ONCE = 100


class Derived(NamedTuple):
    """`summary` and `game_stats` are JSON, or None if `unreadable` gives a reason."""

    merit: tuple[int, bool]  # how far the log reads, and whether that is all of it
    unreadable: str
    summary: str | None
    game_stats: str | None


@functools.cache
def stamp() -> int:
    """A checksum of the code that derives, so that no change to it or to the rules is missed."""
    sources = sorted(Path(mouthful_core.__file__).parent.glob("*.py"))
    sources += [Path(str(module.__file__)) for module in (game_stats, roster, story, summary)]
    return crc32(b"".join(source.read_bytes() for source in [*sources, Path(__file__)]))


@functools.lru_cache(maxsize=2 * GAMES_AT_ONCE)
def derive(data: bytes) -> Derived:
    """Cached, so that a caller can have the slow part done before it takes a lock."""
    try:
        told = story.tell(data)
    except NewerFormatError as error:
        return Derived((0, False), f"comes from a newer version of Mouthful ({error})", None, None)
    except FormatError as error:
        return Derived((0, False), f"is damaged ({error})", None, None)
    # A cut log knows as much of the result as the whole one did, and so beats an earlier copy.
    cut_from = told.summary.cut_from
    merit = cut_from or told.readable_bytes, not (cut_from or told.summary.damage)
    return Derived(
        merit, "", _compact(told.summary.as_stored()), _compact(game_stats.stats_of(told))
    )


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
