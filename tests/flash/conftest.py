import functools
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from serial.tools import list_ports

from mouthful.build import bytecode, micropython
from mouthful.cli import main
from mouthful.device import bootsel, client
from mouthful.flash import dialogue
from tests.support.fake_uf2 import fake_micropython

_compiled_once = functools.cache(bytecode.program_files)


@pytest.fixture(autouse=True)
def desk(monkeypatch, tmp_path):
    """What is plugged in. No test finds a developer's own Pico, or reaches the network."""
    plugged = SimpleNamespace(ports=[], drives=[])
    monkeypatch.setattr(list_ports, "comports", lambda: plugged.ports)
    monkeypatch.setattr(bootsel, "_candidates", lambda: plugged.drives)
    monkeypatch.setattr(bootsel, "_LINUX_DEVICE", tmp_path / "unmounted")
    monkeypatch.setattr(micropython, "RELEASES_URL", "nowhere://")
    monkeypatch.setattr(bytecode, "program_files", lambda: dict(_compiled_once()))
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
def stock(tmp_path):
    path = tmp_path / "stock.uf2"
    path.write_bytes(fake_micropython())
    return path
