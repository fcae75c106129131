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
