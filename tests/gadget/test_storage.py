"""Full flash and crashes, on the simulator. test_faults.py has real littlefs."""

from binascii import crc32
from unittest.mock import Mock

import pytest

from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful.simulator.script import perform
from mouthful_core import paths, sealed
from mouthful_core.link import receipt
from mouthful_core.results import logs_in
from mouthful_core.timed import TimedGame
from mouthful_gadget.scenes.home import Home
from mouthful_gadget.scenes.timed import TimedPlay
from tests.support.full_flash import END, GAME, ONE_TURN, RESULTS, notice, stored, with_room_for
from tests.support.simulated import firmware, game_of, go_on, play, results, view_of


def receipt_for(gadget, path, wrong_bytes=0, wrong_bits=0):
    log = gadget.files.contents[path]
    return receipt(path[-12:], len(log) + wrong_bytes, crc32(log) ^ wrong_bits)


def room(gadget):
    """As Home says it, which is as a host is told."""
    games = Link(go_on(gadget, "wait 1").open_port()).health()["games_that_fit"]
    assert firmware(gadget).health.games_left() == games
    return games


def test_a_pulled_game_counts_as_room_once_however_often_it_is_confirmed():
    gadget = go_on(with_room_for(3), f"{GAME}, {GAME}")
    link, receipts = Link(gadget.open_port()), [receipt_for(gadget, at) for at in stored(gadget)]
    for _ in range(3):
        link.confirm(receipts * 2)
        assert (room(gadget), link.receipts()) == (3, receipts)

    gadget.files.contents[paths.RECEIPTS] *= 2  # as release 0.1 may have left it
    assert room(go_on(gadget, "powercut")) == 3


def test_a_receipt_that_can_free_nothing_is_no_room():
    gadget = go_on(with_room_for(3), f"{GAME}, {GAME}")
    link, (deleted, path) = Link(gadget.open_port()), stored(gadget)
    useless = [receipt_for(gadget, deleted), "junk"]
    useless += [receipt_for(gadget, path, wrong_bytes=-6), receipt_for(gadget, path, wrong_bits=1)]
    gadget.files.remove(deleted)
    link.confirm(useless)
    assert room(gadget) == 2
    link.confirm([receipt_for(gadget, path)])
    assert room(gadget) == 3


def test_a_game_that_is_pulled_as_it_grows_has_one_receipt():
    gadget = go_on(with_room_for(3), f"{GAME}, A, go")
    link = Link(gadget.open_port())
    for _ in range(4):
        go_on(gadget, "A")
        pull_from(link)
    assert len(link.receipts()) == 2
    assert room(go_on(gadget, END)) == 3, "it has grown since, and so counts as never pulled"


@pytest.mark.parametrize("before", ["wait 2, powercut", ""], ids=["power-on", "game over"])
def test_a_game_begun_at_once_meets_the_guard_too(before):
    gadget, hurried = with_room_for(1), GAME.removesuffix(", wait 2")
    for _ in range(4):
        go_on(gadget, f"{hurried}, {before}")
    assert len(stored(go_on(gadget, "wait 2"))) == 1
    assert len(logs_in(gadget.files.contents[RESULTS])) == 3


def test_closed_logs_are_filed_even_if_the_buttons_never_rest():
    gadget = play(", ".join([f"A, {END.removesuffix(', wait 2')}"] * 9))
    assert len(stored(gadget)) == 8


def test_the_oldest_pulled_games_make_way():
    gadget = with_room_for(3)
    oldest, second = stored(go_on(gadget, f"{GAME}, {GAME}"))
    pull_from(Link(gadget.open_port()))
    go_on(gadget, GAME)
    assert oldest not in stored(gadget) and second in stored(gadget)
    unpulled = stored(go_on(gadget, f"{GAME}, {GAME}"))
    assert len(unpulled) == 3 and second not in unpulled
    assert notice(gadget) == "Full: only results kept."


def test_a_log_that_grew_after_it_was_pulled_is_not_deleted():
    gadget = go_on(with_room_for(1), "A, go, A")
    pull_from(Link(gadget.open_port()))
    (grown,) = stored(go_on(gadget, GAME.removeprefix("A, go")))
    assert grown in stored(go_on(gadget, f"{GAME}, {GAME}"))


def test_play_goes_on_when_flash_refuses_everything():
    gadget = play("A, go", {"rules": "free", "cards": "auto", "turn_seconds": 600})
    gadget.files.total_blocks = 0
    go_on(gadget, "A, " * 400 + "back, wait 400")
    assert game_of(gadget).scores == (399, 0)
    assert view_of(gadget).notes[1] == "Flash is full: not saving"
    assert 0 < results(gadget)[0]["scores"][0] < 399


def fail(*_):
    raise ZeroDivisionError("a bug")


def test_a_crash_is_shown_and_saved_and_does_not_cost_the_game(monkeypatch):
    gadget = play("A, go, A")
    with monkeypatch.context() as patch:
        patch.setattr(TimedPlay, "view", fail)
        perform(gadget, "A")
    assert view_of(gadget).title == "Sorry, I crashed"
    link = Link(gadget.open_port())
    assert link.hello()["has_crashed"]
    assert "ZeroDivisionError: a bug" in link.health()["crash"]["text"]
    assert not link.hello()["has_crashed"]
    perform(gadget, "wait 5, go, A")
    assert game_of(gadget).scores == (3, 0)


@pytest.mark.parametrize("mishap", [KeyboardInterrupt, MemoryError])
def test_a_move_that_the_ring_has_shown_outlives_ctrl_c_and_a_crash(monkeypatch, mishap):
    gadget = play("A, go")
    with monkeypatch.context() as patch:
        patch.setattr(firmware(gadget).screen, "start_afresh", Mock(side_effect=mishap))
        try:
            gadget.set_button("A", True)
        except KeyboardInterrupt:
            gadget.supervisor.stop()
    perform(gadget, "up A, powercut")
    assert game_of(gadget).scores == (1, 0)


def test_a_crash_in_loading_the_rules_leaves_no_game(monkeypatch):
    gadget = play()
    with monkeypatch.context() as patch:
        patch.setattr(TimedGame, "__init__", fail)
        perform(gadget, "A")
    perform(gadget, "wait 6")
    assert isinstance(firmware(gadget).director.scene, Home)
    assert results(gadget) == []


def test_after_two_crashes_the_game_is_set_aside(monkeypatch):
    gadget = play("A, go, A")
    with monkeypatch.context() as patch:
        patch.setattr(TimedGame, "_apply", fail)
        perform(gadget, "A, wait 12")
    assert isinstance(firmware(gadget).director.scene, Home)
    assert len(stored(gadget)) == 1
    assert results(gadget)[0]["scores"] == [1, 0]


@pytest.mark.parametrize(
    ("path", "version"),
    [
        *((path, 4) for path in (paths.CHOICES, paths.PILES)),
        *((path, 2) for path in (paths.DROPPED, paths.COUNTERS, paths.CRASH)),
        (paths.EVENING, 3),
    ],
)
def test_a_file_of_a_newer_format_is_named_and_left_alone(monkeypatch, path, version):
    gadget = play("", ONE_TURN)
    gadget.files.contents[path] = newer = sealed.seal({"games": "another form"}, version=version)
    go_on(
        gadget,
        f"powercut, hold go, go, back, A, go, go, hold next, go, {GAME.removeprefix('A, go, ')}",
    )
    assert results(gadget)[0]["finished"]
    assert firmware(gadget).storage.settings.values["brightness"] == 4
    with monkeypatch.context() as patch:
        patch.setattr(Home, "press", fail)
        perform(gadget, "A, wait 6")
    perform(gadget, GAME)
    assert gadget.files.contents[path] == newer
    health = Link(gadget.open_port()).health()
    assert (health["newer"], health["damaged"]) == ([path], [])
    assert notice(gadget) == "A file is too new."


def test_a_gadget_that_cannot_run_stops_trying(monkeypatch):
    gadget = play()
    monkeypatch.setattr(Home, "paint", fail)
    with pytest.raises(ZeroDivisionError):
        perform(gadget, "wait 60")


def test_a_receipt_can_delete_nothing_but_a_log_that_matches_it():
    gadget = go_on(with_room_for(1), GAME)
    (path,) = stored(gadget)
    log, link = gadget.files.contents[path], Link(gadget.open_port())
    link.confirm(["junk", receipt(path[-12:], len(log), crc32(log) ^ 1), receipt("../piles", 0, 0)])
    link.request("spare", "999")
    assert stored(gadget) == [path]
