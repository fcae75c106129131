import random

import pytest

from mouthful.device.client import Link, RefusedError
from mouthful_core import link as wire
from mouthful_core import paths
from mouthful_gadget.link import answers
from mouthful_gadget.link import status as link_status
from tests.support.simulated import game_of, go_on, play, view_of


@pytest.mark.parametrize(
    ("request_words", "reason"),
    [
        (["dance"], "unknown verb"),
        (["get", "0123456789ab"], "no such game"),
        (["get", "../counters"], "bad request"),
        (["get"], "bad request"),
        (["time", "soon"], "bad request"),
        (["time", "9" * 30], "bad request"),
        (["spare"], "bad request"),
    ],
)
def test_a_bad_request_is_refused(request_words, reason):
    gadget = play()
    with pytest.raises(RefusedError) as refusal:
        Link(gadget.open_port()).request(*request_words)
    assert refusal.value.reason == reason
    go_on(gadget, "A")


def test_junk_and_an_endless_line_leave_the_game_and_the_link_alone():
    gadget = play("A, go")
    for junk in (b"AT+GCAP\r", random.Random(1).randbytes(50_000), b"MF1 " * 50_000):
        gadget.serial_write(junk)
        go_on(gadget, "A")
    assert not gadget.serial_read()
    assert Link(gadget.open_port()).status()["game"]["scores"] == [3, 0]


def test_a_host_that_never_reads_does_not_stop_the_clock(monkeypatch):
    gadget = play("A, go")
    with monkeypatch.context() as patch:
        patch.setattr(gadget.parts, "write_serial", lambda packets, start, may_wait: start)
        gadget.serial_write(wire.pack_request("t", "health"))
        go_on(gadget, "A, wait 61")
    assert (game_of(gadget).turns, game_of(gadget).scores) == (1, (1, 0))
    assert Link(gadget.open_port()).hello()["protocol"] == 1


def test_status_tells_the_last_card_guessed_and_never_the_one_in_hand():
    gadget = play("A, go", deck="Mop the balcony\nPump up my wombat\n")
    link = Link(gadget.open_port())
    assert link.status()["game"]["last_guessed"] is None
    guessed = view_of(gadget).body
    go_on(gadget, "A")
    assert link.status()["game"]["last_guessed"] == guessed
    go_on(gadget, "back")
    assert link.status()["game"]["last_guessed"] is None


def test_status_tells_of_a_task_only_while_it_is_in_play():
    gadget = play("A", {"rules": "challenge"})
    link = Link(gadget.open_port())
    assert link.status()["game"]["task"] is None
    go_on(gadget, "go, C, go, C")
    game = link.status()["game"]
    assert game["task"] == {"frame": "red", "points": 2, "opponent": "C", "marked": ["C"]}
    assert game["side"] == "A"
    go_on(gadget, "go")
    assert link.status()["game"]["task"] is None


def test_a_large_partys_status_comes_whole():
    names = [f'Guest "{letter}" Longer' for letter in "abcdefghijklmnopqrst"]
    guests = [{"name": name, "team": "AB"[at % 2]} for at, name in enumerate(names)]
    gadget = play("A, go, A, wait 62, go, wait 64", {"guests": guests, "rounds": 1})
    status = Link(gadget.open_port()).status()
    assert status["game"]["names"] == {"A": names[::2], "B": names[1::2]}
    assert {row["name"]: row["wins"] for row in status["evening"]} == {
        name: 1 - at % 2 for at, name in enumerate(names)
    }


@pytest.mark.parametrize("name", ["pack_frame", "game_status"])
def test_an_answer_with_no_room_in_the_heap_is_asked_for_again(monkeypatch, name):
    module = wire if name == "pack_frame" else link_status
    real = getattr(module, name)

    def fail_once(*_):
        monkeypatch.setattr(module, name, real)
        raise MemoryError

    gadget = play("A, go, A")
    monkeypatch.setattr(module, name, fail_once)
    assert not Link(gadget.open_port()).health()["crash"]
    assert getattr(module, name) is real
    assert game_of(gadget).scores == (1, 0)


def test_a_log_is_sent_in_small_frames_when_the_heap_has_no_large_gaps(monkeypatch):
    def without_large_gaps(size=0):
        if size > 2000:
            raise MemoryError
        return bytearray(size)

    gadget = play(
        "A, go" + ", A" * 60 + ", hold go" + ", next" * 4 + ", go, go, wait 2", deck="Mop"
    )
    [(path, log)] = (item for item in gadget.files.contents.items() if paths.GAMES in item[0])
    monkeypatch.setattr(answers, "bytearray", without_large_gaps, raising=False)
    assert Link(gadget.open_port()).get(path[-12:]) == log and len(log) > 1024
