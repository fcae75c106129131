import time

import pytest

from tools.needs import require_unix


@pytest.fixture
def zone(monkeypatch):
    """Sets the local time zone, as a POSIX TZ string."""

    def set_zone(name):
        require_unix("way to change one program's time zone")
        monkeypatch.setenv("TZ", name)
        time.tzset()

    # Most tests need only UTC, so they can run on a Windows whose clock is set to it.
    if hasattr(time, "tzset") or time.timezone or time.daylight:
        set_zone("UTC0")
    yield set_zone
    monkeypatch.undo()
    if hasattr(time, "tzset"):
        time.tzset()


@pytest.fixture
def move_house(monkeypatch, tmp_path):
    """Changes to another computer's data folder."""
    return lambda name="elsewhere": monkeypatch.setenv("MOUTHFUL_HOME", str(tmp_path / name))
