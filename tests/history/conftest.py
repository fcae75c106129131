import time

import pytest


@pytest.fixture
def zone(monkeypatch):
    """Sets the local time zone, as a POSIX TZ string."""

    def set_zone(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    set_zone("UTC0")
    yield set_zone
    monkeypatch.undo()
    time.tzset()


@pytest.fixture
def move_house(monkeypatch, tmp_path):
    """Changes to another computer's data folder."""
    return lambda name="elsewhere": monkeypatch.setenv("MOUTHFUL_HOME", str(tmp_path / name))
