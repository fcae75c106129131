import operator
import os
from pathlib import Path

from mouthful.history.store.games import CACHE_NAME
from mouthful.system import parallel
from tests.support.logs import GameLog, flipped, keep, listed, mouthful


def everything():
    for ending in ("csv", "json"):
        mouthful("export", "--out", f"all.{ending}")
    return listed(), {path.name: path.read_bytes() for path in Path().glob("all*")}


def test_several_processes_give_what_one_does(home, monkeypatch):
    games = [
        GameLog(serial).turn((f"=Швабра {serial}", 5), stuck_on="Mop") for serial in range(120)
    ]
    keep(*games[1:], flipped(games[0].data, -3))
    alone = everything()
    (home / CACHE_NAME).unlink()
    monkeypatch.setattr(parallel, "ITEMS_A_PROCESS", 2)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    assert everything() == alone


def test_only_long_work_leaves_this_process(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    jobs = [os.getpid] * (2 * parallel.ITEMS_A_PROCESS)
    assert set(parallel.mapped(operator.call, jobs[1:], "Working")) == {os.getpid()}
    assert os.getpid() not in list(parallel.mapped(operator.call, jobs, "Working"))
