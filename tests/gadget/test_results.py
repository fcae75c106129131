"""Games that do not fit: cut down to their names and result, or given up once the table agrees."""

from pathlib import Path

import pytest

from mouthful.device.client import Link
from mouthful.history.analysis.summary import summarize
from mouthful.history.store.pull import pull_from
from mouthful_core import paths, results, sealed, space
from tests.support.full_flash import (
    END,
    GAME,
    ONE_TURN,
    RESULTS,
    notice,
    stored,
    with_free_blocks,
    with_room_for,
)
from tests.support.logs import flipped, listed, mouthful, shown
from tests.support.party import guests
from tests.support.simulated import DATA, firmware, go_on, view_of

PARTY = {"guests": guests("Галина", "Mia", "Tom", "Lev", "Ann", "Bo"), "rounds": 1, "cards": "auto"}
# Галина moves to B and Mia to C, so A is no more. Then B wins.
PARTY_GAME = "A, hold go" + ", next" * 5 + ", go, B, next, C, go, go"
PARTY_GAME += ", B" * 20 + ", wait 61, go, wait 61"
NO_ROOM = space.NEXT_RESULT_BLOCKS - 1


def pulled(gadget):
    pull_from(Link(gadget.open_port())).require_complete()
    return listed()


def cut_ones(gadget):
    return [game["result_only"] for game in pulled(gadget)]


def test_no_game_is_lost_as_the_flash_fills_and_home_says_what_is_kept():
    gadget = with_room_for(2)
    assert notice(gadget) == "Room for games: 2"
    whole = stored(go_on(gadget, f"{GAME}, {GAME}"))
    assert notice(gadget) == "Full: only results kept."

    go_on(gadget, f"{GAME}, A, go{', A' * 15}, {END}, {GAME}")
    assert stored(gadget) == whole
    games = pulled(gadget)
    assert [game["result_only"] for game in games] == [False] * 2 + [True] * 3
    assert [game["finished"] for game in games] == [True] * 3 + [False, True]
    assert not any(game["damage"] or game["replayed"] for game in games)
    assert pulled(gadget) == games


def test_a_long_game_is_kept_whole_if_home_had_said_that_there_was_room():
    gadget = with_room_for(1, ONE_TURN | {"turn_seconds": 600})
    long_game = "A, go" + ", A" * 200 + ", wait 600, go, wait 2"
    [path] = stored(go_on(gadget, long_game))
    assert len(gadget.files.contents[path]) > 2 * space.BLOCK_BYTES
    assert notice(gadget) == "Full: only results kept."
    assert cut_ones(go_on(gadget, long_game)) == [False, True]


def test_a_cut_game_has_the_names_seats_and_result_of_the_whole_one():
    gadget = go_on(with_room_for(0, PARTY), PARTY_GAME)
    [whole] = (log for path, log in gadget.files.contents.items() if paths.PLAYING in path)
    [cut] = results.logs_in(go_on(gadget, "go, wait 2").files.contents[RESULTS])
    assert summarize(cut).as_json() == summarize(whole).as_json() | {"result_only": True}
    [game] = pulled(gadget)
    assert (game["names"]["B"], game["winners"]) == (["Tom", "Lev", "Галина"], ["B"])

    note = "The gadget was full, so it kept only the names and the result."
    assert note in shown(1) and "B won (result only)" in mouthful("history").stdout
    mouthful("report", "--out", "a.html")
    page = Path("a.html").read_text("utf-8")
    assert note in page and "Галина" in page


def test_pulled_results_make_way_like_any_game_but_not_once_they_have_grown():
    gadget = go_on(with_room_for(0), f"{GAME}, {GAME}")
    gadget.files.contents[paths.RECEIPTS] = b"results:5:00000000\n"
    assert len(results.logs_in(go_on(gadget, GAME).files.contents[RESULTS])) == 3
    assert cut_ones(gadget) == [True] * 3
    assert RESULTS not in go_on(gadget, "wait 2").files.contents


@pytest.mark.parametrize(
    ("before", "after", "is_cut"),
    [
        pytest.param("A, go, A", GAME.removeprefix("A, go"), True, id="in play"),
        pytest.param(GAME.removesuffix(", go, wait 2"), "back, go, wait 61, go", True, id="undone"),
        pytest.param(GAME.removesuffix(", go, wait 2"), "go", False, id="at game over"),
    ],
)
def test_the_history_keeps_the_copy_that_knows_most(before, after, is_cut):
    gadget = go_on(with_room_for(0), before)
    pulled(gadget)
    gadget.files.remove(paths.RECEIPTS)
    [cut] = results.logs_in(go_on(gadget, f"{after}, wait 2").files.contents[RESULTS])
    [game] = pulled(gadget)
    assert (game["result_only"], game["scores"]) == (is_cut, list(summarize(cut).result.scores))


def test_a_log_with_no_result_stays_whole():
    gadget = go_on(with_room_for(0), "A, go" + ", A" * 20)
    [path] = (path for path in gadget.files.contents if paths.PLAYING in path)
    gadget.files.contents[path] = damaged = flipped(gadget.files.contents[path], 300)
    [filed] = stored(go_on(gadget, "powercut, wait 2"))
    assert gadget.files.contents[filed] == damaged


@pytest.mark.parametrize(
    "steps", ["A", "A, go, go, A, hold A, next, wait 30", "go" + ", go" * 6 + ", A"]
)
def test_no_natural_press_begins_a_game_that_cannot_be_kept(steps):
    gadget = with_free_blocks(NO_ROOM)
    assert notice(gadget) == "Full: can't keep a game."
    assert view_of(go_on(gadget, steps)).body == "This game won't be kept"
    assert view_of(go_on(gadget, "back")).body == "Original"
    assert firmware(gadget).storage.identity.games_begun() == 0


def test_an_agreed_game_is_played_by_the_side_that_asked_and_then_given_up():
    gadget = go_on(with_free_blocks(NO_ROOM, PARTY), "B, hold go, go, B, powercut")
    assert firmware(gadget).director.match.game.options.first == 1
    assert pulled(go_on(gadget, END)) == []
    assert view_of(go_on(gadget, "A")).title == "No room", "each game is asked for"


def test_an_agreed_game_is_kept_if_room_is_made_before_it_ends():
    gadget = go_on(with_free_blocks(NO_ROOM), "A, hold go")
    gadget.files.total_blocks += 3
    assert cut_ones(go_on(gadget, GAME.removeprefix("A, "))) == [True]


def test_a_game_that_began_on_a_full_gadget_before_the_update_was_agreed_to_by_nobody():
    gadget = go_on(with_room_for(1), "A")
    gadget.files.total_blocks -= gadget.files.free_blocks() - NO_ROOM
    game_id = firmware(gadget).director.match.game_id
    gadget.files.contents[paths.UNKEPT] = sealed.seal({"game": game_id, "before": None})
    assert cut_ones(go_on(gadget, "powercut, " + GAME.removeprefix("A, "))) == [True]


def test_a_stored_file_of_results_opens_even_when_copied_straight_off_a_gadget():
    mouthful("import", DATA / "release-results")
    assert [(game["winners"], game["joined"]) for game in listed()] == [(["B"], ["B3"])] * 3
    mouthful("export", "--out", "again")
    assert "No new games" in mouthful("import", "again").stdout


@pytest.mark.parametrize("name", ["results", "results.csv"])
def test_another_file_of_that_name_is_no_game(name):
    Path(name).write_text("Ann,3\nBob,2")
    assert "is not a Mouthful log" in mouthful("import", name, status=1).stderr
    assert not mouthful("history").stderr


def test_a_flipped_bit_harms_one_result_at_most_and_changes_none():
    data = (DATA / "release-results/data/games/results").read_bytes()
    sound = results.logs_in(data)
    true = [summarize(log).result for log in sound]
    for place in range(len(data)):
        logs = results.logs_in(flipped(data, place))
        assert len(logs) == 3 and sum(map(bytes.__eq__, logs, sound)) >= 2
        for log, result in zip(logs, true, strict=True):
            try:
                summary = summarize(log)
            except ValueError:
                continue
            assert summary.damage or summary.result == result
