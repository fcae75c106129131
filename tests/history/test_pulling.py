"""Pulling from the real firmware on the simulated gadget, over cables good and bad."""

import random
import time
from binascii import crc32
from contextlib import suppress
from datetime import datetime

import pytest

from mouthful.device.client import Link, NoAnswerError
from mouthful.history.store.games import History, open_history
from mouthful.history.store.pull import pull_from
from mouthful.system.errors import ProblemError
from mouthful_core import link, paths
from tests.support.logs import flipped, listed, short_game
from tests.support.simulated import go_on, play

QUICK = {"rounds": 1, "turn_seconds": 5}
ONE_GAME = "A, go, A, wait 6, go, wait 6, go"


class Cable:
    """Carries bytes both ways until it has carried `breaks_at`, and can spoil replies."""

    def __init__(self, gadget, breaks_at=None, failure=None, spoil=lambda data: data):
        self._port, self._spoil = gadget.open_port(), spoil
        self._breaks_at, self._failure = breaks_at, failure
        self.timeout, self.carried, self.verbs = None, 0, []

    def write(self, data):
        self.verbs.append(link.unpack_request(data)[1])
        self._port.write(data[: self._room(len(data))])

    def read(self, size):
        size = self._room(size)
        while size and (data := self._port.read(size)):
            if data := self._spoil(data):
                return data
        return b""

    def _room(self, size):
        if self._breaks_at is not None:
            size = min(size, self._breaks_at - self.carried)
            if not size and self._failure:
                raise self._failure
        self.carried += size
        return size


def pull(gadget):
    cable = Cable(gadget)
    pull_from(Link(cable)).require_complete()
    return cable


def logs_on(gadget):
    files = {path.rpartition("/")[::2]: data for path, data in gadget.files.contents.items()}
    folders = (paths.GAMES, paths.PLAYING)
    return {name: data for (folder, name), data in files.items() if folder in folders}


def receipts_on(gadget):
    return gadget.files.contents.get(paths.RECEIPTS, b"").decode().split()


def logs_held():
    with open_history() as history:
        return {game_id: history.copies(game_id) for game_id in history.notes()}


def receipt(game_id, data):
    return link.receipt(game_id, len(data), crc32(data))


def assert_all_pulled_once(gadget):
    logs = logs_on(gadget)
    assert logs_held() == {game_id: [data] for game_id, data in logs.items()}
    assert sorted(receipts_on(gadget)) == sorted(receipt(*each) for each in logs.items())


def shelve(gadget, name, data):
    gadget.files.contents[f"{paths.GAMES}/{name}"] = data


def test_a_second_pull_fetches_and_writes_nothing():
    gadget = play(f"{ONE_GAME}, {ONE_GAME}", QUICK)
    assert pull(gadget).verbs == ["hello", "list", "receipts", "get", "confirm"]
    assert pull(gadget).verbs == ["hello", "list", "receipts"]
    assert_all_pulled_once(gadget)


def test_another_computer_gets_the_games_too(monkeypatch, tmp_path):
    gadget = play(ONE_GAME, QUICK)
    pull(gadget)
    monkeypatch.setenv("MOUTHFUL_HOME", str(tmp_path / "elsewhere"))
    pull(gadget)
    assert_all_pulled_once(gadget)


def test_receipts_go_oldest_first_in_few_requests():
    gadget = play()
    games = [short_game(serial, game_id=f"{99 - serial:012x}") for serial in range(1, 41)]
    for game in games:
        shelve(gadget, game.game_id, game.data)
    assert pull(gadget).verbs.count("confirm") == 3
    assert receipts_on(gadget) == [receipt(game.game_id, game.data) for game in games]


def test_a_game_pulled_in_mid_turn_plays_on_and_is_completed_later():
    gadget = play("A, go, A", QUICK)
    pull(gadget)
    assert [(game["finished"], game["scores"]) for game in listed()] == [(False, [1, 0])]
    pull(go_on(gadget, "A, wait 6, go, wait 6"))
    assert [(game["finished"], game["scores"]) for game in listed()] == [(True, [2, 0])]


def test_only_games_since_power_on_are_dated():
    gadget = play(f"{ONE_GAME}, powercut, wait 50, A, wait 599.4", QUICK)
    pull(gadget)
    before_the_cut, since = listed()
    assert (before_the_cut["date"], before_the_cut["not_before"]) == (None, None)
    assert time.time() - datetime.fromisoformat(since["date"]).timestamp() == pytest.approx(
        600, 0.05
    )


def test_damaged_and_newer_logs_are_kept_byte_for_byte():
    gadget, data = play(ONE_GAME, QUICK), short_game().data
    shelve(gadget, "a00000000001", flipped(data, 70))
    shelve(gadget, "b00000000002", flipped(data, 20))
    shelve(gadget, "c00000000003", b"MFL\x04" + random.Random(1).randbytes(10_000))
    shelve(gadget, "d00000000004", b"")
    pull(gadget)
    assert_all_pulled_once(gadget)
    assert sorted(bool(game["damage"]) for game in listed()) == [False, True]


def test_a_log_that_the_gadget_cannot_read_is_named_and_the_rest_are_pulled(monkeypatch):
    gadget = play(ONE_GAME, QUICK)
    shelve(gadget, "a00000000001", b"lost")
    shelve(gadget, "notes.txt", b"no log")
    usual_open = gadget.files.open
    monkeypatch.setattr(
        gadget.files, "open", lambda path, mode: usual_open(path.replace("a00000000001", ""), mode)
    )
    with pytest.raises(ProblemError, match=r"log of a00000000001\."):
        pull(gadget)
    assert len(listed()) == len(receipts_on(gadget)) == 1


@pytest.mark.parametrize("failure", [OSError, KeyboardInterrupt, None])
def test_a_pull_broken_off_anywhere_loses_and_doubles_nothing(failure, monkeypatch, tmp_path):
    gadget = play(f"{ONE_GAME}, {ONE_GAME}, A, go, A, go", QUICK)
    whole, held_after_a_break = pull(gadget).carried, set()
    # Shorter steps than any request or frame, so that each is broken inside.
    for breaks_at in range(0, whole, 23):
        monkeypatch.setenv("MOUTHFUL_HOME", str(tmp_path / str(breaks_at)))
        del gadget.files.contents[paths.RECEIPTS]
        with suppress(ProblemError, KeyboardInterrupt):
            pull_from(Link(Cable(gadget, breaks_at, failure)))
        held = {receipt(game_id, copies[0]) for game_id, copies in logs_held().items()}
        assert set(receipts_on(gadget)) <= held
        held_after_a_break.add(len(held))
        pull(gadget)
        assert_all_pulled_once(gadget)
    assert held_after_a_break == {0, 3}


def test_nothing_is_confirmed_unless_it_was_committed(monkeypatch):
    gadget = play(ONE_GAME, QUICK)

    def interrupted(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(History, "_note", interrupted)
        pull(gadget)
    assert (receipts_on(gadget), logs_held()) == ([], {})


@pytest.mark.parametrize("spoil", [lambda data: flipped(data, 0), lambda data: data[1:]])
def test_a_spoilt_reply_is_asked_for_again(spoil):
    gadget = play(ONE_GAME, QUICK)
    long_log = b"MFL\x04" + random.Random(2).randbytes(9000)
    shelve(gadget, "c00000000003", long_log)
    tries = set()
    for spoilt_read in range(100):
        reads = iter(range(10**6))
        gadget.serial_read()
        cable = Cable(
            gadget,
            spoil=lambda data, reads=reads, at=spoilt_read: (
                spoil(data) if next(reads) == at else data
            ),
        )
        assert Link(cable).get("c00000000003") == long_log
        tries.add(len(cable.verbs))
    assert tries == {1, 2}


def test_a_board_that_chatters_without_end_is_given_up_on():
    class Chatter:
        timeout = None

        def write(self, data):
            pass

        def read(self, size):
            return b"x" * size

    with pytest.raises(NoAnswerError):
        Link(Chatter(), patience_s=0.01).hello()
