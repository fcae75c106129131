"""What is worked out from the logs, kept in a file that only saves time and may be thrown away.

The file's checksum covers the code that made it too, so one test finds damage and upgrades alike.
"""

import functools
import pickle
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import mouthful_core
from mouthful.history.analysis import game_stats, roster, story, summary
from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from mouthful_core.records import FormatError, NewerFormatError


class Derived(NamedTuple):
    merit: tuple[int, bool] = (0, False)  # how far the log reads, and whether that is all of it
    unreadable: str = ""  # why there is no summary
    pickled_summary: bytes = b""
    packed_stats: bytes = b""  # most commands need none, and they are nearly all of the file

    def summary(self) -> summary.Summary | None:
        return pickle.loads(self.pickled_summary) if self.pickled_summary else None

    def stats(self) -> game_stats.GameStats:
        return game_stats.GameStats(*pickle.loads(zlib.decompress(self.packed_stats)))


def derive(data: bytes) -> Derived:
    try:
        told = story.tell(data)
    except NewerFormatError as error:
        return Derived(unreadable=f"comes from a newer version of Mouthful ({error})")
    except FormatError as error:
        return Derived(unreadable=f"is damaged ({error})")
    # A cut log knows as much of the result as the whole one did, and so beats an earlier copy.
    cut_from = told.summary.cut_from
    merit = cut_from or told.readable_bytes, not (cut_from or told.summary.damage)
    stats = zlib.compress(pickle.dumps(game_stats.stats_of(told)), 1)
    return Derived(merit, "", pickle.dumps(told.summary), stats)


def read(path: Path) -> dict[str, Derived]:
    """By the digest of each log."""
    with suppress(OSError):
        data = memoryview(path.read_bytes())
        if data[:4] == _checksum(data[4:]):
            return dict(pickle.loads(data[4:]))
    return {}


def write(path: Path, derived: dict[str, Derived]) -> None:
    data = pickle.dumps(derived)
    with suppress(ProblemError), safe_writes.replacing(path) as draft, draft.open("wb") as file:
        file.writelines([_checksum(data), data])


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data, _stamp()).to_bytes(4)


@functools.cache
def _stamp() -> int:
    sources = sorted(Path(mouthful_core.__file__).parent.glob("*.py"))
    sources += [Path(str(module.__file__)) for module in (game_stats, roster, story, summary)]
    return zlib.crc32(b"".join(source.read_bytes() for source in [*sources, Path(__file__)]))
