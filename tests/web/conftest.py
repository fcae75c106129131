import functools

import pytest

from tests.support.manual_clock import ManualClock
from tools import running_command


@pytest.fixture
def clock(tmp_path):
    return ManualClock(tmp_path / "clock")


@pytest.fixture
def simulator(tmp_path, clock):
    """Starts `mouthful sim`, whose gadget goes by `clock`."""
    return functools.partial(running_command.simulator, tmp_path, launcher=clock.launcher)
