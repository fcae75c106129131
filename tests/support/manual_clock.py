"""A clock that a test moves by hand, so that a slow computer cannot make it miss a turn.

As a program, this is `mouthful` with its simulator on such a clock:

python manual_clock.py CLOCK_FILE ARGUMENT...
"""

import sys
from pathlib import Path
from unittest import mock

from mouthful.cli import main
from mouthful.web.page import clients
from mouthful.web.server import feed, play

UNTIL_SAVED_MS = 300  # a move is on flash by then
# The simulator takes a long leap for a computer that was asleep.
_LONGEST_STEP_MS = 1000
_AN_HOUR_MS = 3_600_000


class ManualClock:
    """The time is the sum of a file's lines, which both processes read and add to."""

    def __init__(self, path):
        self._path = path
        path.touch()

    @property
    def launcher(self):
        return ("-P", __file__, str(self._path))

    def now_ms(self):
        return sum(map(int, self._path.read_text().split()))

    async def sleep(self, ms):
        self._add(ms)

    def run(self, link, ms):
        """Returns once the gadget on `link` has lived through that time."""
        for start_ms in range(0, ms, _LONGEST_STEP_MS):
            self._add(min(_LONGEST_STEP_MS, ms - start_ms))
            link.hello()

    def _add(self, ms):
        with self._path.open("a") as steps:
            steps.write(f"{ms}\n")


if __name__ == "__main__":
    with (
        mock.patch.object(play, "WallClock", lambda: ManualClock(Path(sys.argv[1]))),
        # Neither this clock's leaps nor a slow computer must pass for trouble with the network.
        mock.patch.object(feed, "PATIENCE_MS", _AN_HOUR_MS),
        mock.patch.multiple(clients, LATE_MS=_AN_HOUR_MS, UNSURE_MS=_AN_HOUR_MS, LONGEST_GAP_MS=0),
    ):
        main(sys.argv[2:])
