import functools

import pytest

from tests.support.hand_clock import HandClock
from tools import served


@pytest.fixture
def clock(tmp_path):
    return HandClock(tmp_path / "clock")


@pytest.fixture
def simulator(tmp_path, clock):
    """Starts `mouthful sim`, whose gadget goes by `clock`."""
    return functools.partial(served.simulator, tmp_path, launcher=clock.launcher)
