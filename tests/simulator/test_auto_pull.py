"""What the simulator puts into the history unasked, and what it says of that."""

import asyncio
import errno
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from mouthful.device.client import Link
from mouthful.scoreboard.status import Reading
from mouthful.web.server import auto_pull
from tests.support.logs import listed, mouthful
from tests.support.simulated import go_on, play

WIN = "A, go, A, wait 17, go, wait 17"
TIE = "hold go, next, go, B, next, go"
END = "hold go, next, next, next, next, go, go"


class Party:
    """It looks once at the gadget after each run of steps."""

    def __init__(self):
        self.gadget = play(game={"rounds": 1, "turn_seconds": 15})
        self.link = Link(self.gadget.open_port())
        self.watcher = SimpleNamespace(reading=Reading())
        self.auto_pull = auto_pull.AutoPull("", self.watcher)

    def play(self, *runs):
        waiting = list(runs)

        def is_over():
            if not waiting:
                return True
            go_on(self.gadget, waiting.pop(0))
            self.watcher.reading = Reading().followed_by(self.link.status(), 1.0)
            return False

        stop = SimpleNamespace(is_set=is_over, wait=lambda: asyncio.sleep(0))
        asyncio.run(self.auto_pull.collect_until(stop))

    def break_flash(self):
        def refuse(path, data):
            raise OSError(errno.ENOSPC, "No space left on device")

        self.gadget.files.commit = refuse


@pytest.fixture
def party(monkeypatch):
    party = Party()
    monkeypatch.setattr(auto_pull, "connect", lambda _: nullcontext(party.link))
    return party


def test_a_won_game_is_saved_and_said_to_be(party, capsys):
    party.play("", WIN)
    assert party.auto_pull.has_saved_ending()
    assert capsys.readouterr() == ("Saved 1 game. See `mouthful history`.\n", "")


@pytest.mark.parametrize("reopening", [TIE, "back"])
def test_a_game_that_is_reopened_has_no_winner_in_any_view(party, reopening):
    party.play("", WIN, reopening)
    assert [(game["finished"], game["winners"]) for game in listed()] == [(False, [])]
    assert "Result: unfinished" in mouthful("show", 1).stdout
    mouthful("report", "--out", "report.html")
    assert "<em>won" not in Path("report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("saved", ["", "A"])
@pytest.mark.parametrize("ending", ["wait 17, go, wait 17", END])
def test_a_game_that_the_flash_refused_is_never_said_to_be_saved(party, capsys, saved, ending):
    go_on(party.gadget, saved)
    party.play("")
    capsys.readouterr()
    go_on(party.gadget, "go" if saved else "")
    party.break_flash()
    party.play("A" if saved else "A, go, A", ending)
    said = capsys.readouterr()
    assert "Saved" not in said.out and "did not reach the history whole" in said.err
    assert not party.auto_pull.has_saved_ending()
