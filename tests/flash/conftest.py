import functools

import pytest
from click.testing import CliRunner
from serial.tools import list_ports

from mouthful.cli import main
from mouthful.device import client, volumes
from mouthful.flash import board_location, dialogue
from mouthful.image import micropython
from tests.flash.fake_usb import FakeUsb
from tests.support.fake_uf2 import fake_build, fake_micropython


@pytest.fixture(autouse=True)
def usb_bus(monkeypatch, tmp_path):
    """What is plugged in. No test finds a developer's own Pico, or reaches the network."""
    plugged = FakeUsb()
    monkeypatch.setattr(list_ports, "comports", plugged.list_ports)
    monkeypatch.setattr(volumes, "mounted", plugged.list_volumes)
    monkeypatch.setattr(volumes, "_LINUX_LABELS", tmp_path / "by-label")
    monkeypatch.setattr(volumes, "_LINUX_MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(board_location, "AUTOMOUNT_TIMEOUT_S", 0)
    monkeypatch.setattr(micropython, "RELEASES_URL", "nowhere://")
    return plugged


@pytest.fixture
def mouthful(monkeypatch):
    """Runs the command and gives its output. With `typed`, it is at a terminal."""

    def run(*words, status=0, typed=None):
        monkeypatch.setattr(dialogue, "_has_terminal", lambda: typed is not None)
        result = CliRunner().invoke(main, list(map(str, words)), typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return " ".join(result.output.split())

    return run


@pytest.fixture
def impatient(monkeypatch):
    """For tests in which the firmware is silent: it is given up on in about a second."""
    monkeypatch.setattr(client, "Link", functools.partial(client.Link, patience_s=0.2))


@pytest.fixture
def releases(monkeypatch):
    """As if every build had been downloaded."""
    monkeypatch.setattr(micropython, "pinned_release", lambda build, *_: fake_build(build))


@pytest.fixture
def stock(tmp_path):
    path = tmp_path / "stock.uf2"
    path.write_bytes(fake_micropython())
    return path
