"""Faults, on real MicroPython with real littlefs."""

import io
from binascii import crc32

import pytest

from mouthful.history.analysis.summary import summarize
from mouthful.image import boards, filesystem
from mouthful.image.bytecode import program_files
from mouthful_core import events, paths, records, results, space
from mouthful_core.link import receipt
from mouthful_core.log import read_header
from mouthful_core.replay import Replay
from tests.support.on_micropython import run_on_micropython
from tests.support.party import guests, numbered, party_files
from tests.support.simulated import gadget_files, play
from tools.bench import party
from tools.unix_port import runner
from tools.unix_port.runner import actions_of

pytestmark = pytest.mark.slow

DEALT = {"cards": "auto", "language": "ru"}
TASKS = "kind,text,text2\n" + "".join(f"yellow,Бобёр {n},Пума {n}\n" for n in range(9))
PARTY = {
    "cards": "mix",
    "guests": [
        {"name": "Mia", "team": "A", "language": "en"},
        *guests("Галина:A", "Борис:A", "Лев:B", "Дима:B"),
    ],
}
JOKES = {"jokes-en": numbered("joke", 20), "jokes-ru": numbered("шутка", 20)}
# Mia joins B, or leaves it. Then the card in hand is dropped, and one that was guessed.
RESEAT = "hold go" + ", next" * 5 + ", go, B, go, "
DROPS = "go, go, hold next, back, hold next, go, A, wait 61, next, next, hold next, "
# Chance seldom gets so far into a menu.
DETOURS = ["hold go" + ", next" * count + ", go" for count in (5, 5, 6)] + ["go, hold next"]
# Settings, decks, and one round. Ultimate is on paper so that face-offs come when expected.
GAMES = {
    "original": ({"rounds": 4}, {}, "go, A, A, go, go, A, back, wait 61, go, B, wait 61, "),
    "ultimate": (
        {"rounds": 7, "cards": "paper"},
        {},
        "go, A, next, go, A, go, hold A, wait 31, go, B, next, go, A, ",
    ),
    "challenge": (
        {"rounds": 12, "players": 2, "cards": "mine"},
        {"mine": TASKS},
        "go, next, go, B, A, go, back, B, go, go, go, A, go, ",
    ),
    "free": (PARTY | {"rounds": 3}, JOKES, DROPS + RESEAT + "go, next, B, back, wait 61, "),
}


def earlier_game():
    ended = play("A, go, A, A, wait 61, hold go" + ", next" * 4 + ", go, go, wait 2", DEALT, seed=1)
    return {path: data for path, data in ended.files.contents.items() if paths.GAMES in path}


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]


def logs_in(files):
    folders = (paths.GAMES, paths.PLAYING)
    return {path[-12:]: data for path, data in files.items() if path.startswith(folders)}


def codes_in(log):
    stream = io.BytesIO(log)
    read_header(stream)
    return {record[0] for record in iter(lambda: records.read(stream), None)}


def look(files, steps, **job):
    return run_on_micropython("play_script", files, actions=actions_of(steps), **job)


@pytest.mark.parametrize("rules", GAMES)
def test_a_power_cut_at_every_write_of_a_whole_game(rules):
    settings, decks, one_round = GAMES[rules]

    said, _ = run_on_micropython(
        "cut_power",
        party_files(DEALT | settings | {"rules": rules}, decks) | earlier_game(),
        actions=actions_of("A, " + one_round * settings["rounds"] + "go, wait 2"),
        afterwards=actions_of("A, go, A"),
        heap="16M",  # for its journal of writes
    )

    print(f"{said['cuts']} cuts")
    assert said["cuts"] >= 500
    assert said["dropped"] == (6 if rules == "free" else 0)


@pytest.mark.parametrize("seed", range(4))
def test_25_000_random_presses(seed):
    """They take four hours of the gadget's time, so both kinds of ticks wrap."""
    is_party = seed % 2
    settings = DEALT | {"turn_seconds": 5, "rounds": 2} | (PARTY if is_party else {})

    said, files = run_on_micropython(
        "mash_buttons",
        party_files(settings, JOKES if is_party else {}),
        heap="600K",
        free_blocks=2000,
        seed=seed,
        presses=25_000,
        detours=[actions_of(steps) for steps in DETOURS if is_party],
    )

    del said["scores"][""]
    games = [summarize(log) for log in logs_in(files).values()]
    assert {game.game_id: list(game.result.scores) for game in games} == said["scores"]
    assert not any(game.replayed or game.damage for game in games)
    assert len({game.rules for game in games if game.result.is_finished}) == 4
    assert not any(Replay(io.BytesIO(log)).refused for log in logs_in(files).values())
    if is_party:
        seen = set().union(*map(codes_in, logs_in(files).values()))
        assert {events.JOIN, events.LEAVE, events.DROP, events.UNDROP} <= seen
    assert max(said["live_heap"][5:]) < max(said["live_heap"][:5]) * 1.02


def test_the_longest_game_takes_no_more_heap_at_its_end():
    settings = DEALT | {"players": 10, "rounds": 20, "turn_seconds": 600}
    # The first A starts the game, and is refused in later rounds.
    one_round = "A, " + "".join(f"go, {f'wait 9, {side}, ' * 60} wait 26, " for side in "ABCDE")

    said, files = look(gadget_files(settings), one_round, repeats=20)

    assert said["game"]["turns"] == 100
    assert paths.CRASH not in files
    assert said["heap"][-2] - said["heap"][1] < 1000
    # The last figure is from game over, which loads 4 kB of code for the evening's wins.
    assert said["heap"][-1] - said["heap"][-2] < 5000


def test_a_full_flash_keeps_every_game_and_play_goes_on():
    files = gadget_files(DEALT | {"rules": "free", "turn_seconds": 600}) | earlier_game()

    said, after = look(files, "A, hold go, go" + ", A" * 800, free_blocks=3)

    assert said["game"]["scores"] == [800, 0]
    assert said["health"]["games_that_fit"] == 0
    assert logs_in(files).items() < logs_in(after).items()
    cut_off = summarize(logs_in(after)[said["game"]["id"]])
    assert 0 < cut_off.result.scores[0] < 800 and not cut_off.damage


@pytest.mark.parametrize("harm", ["flipped bit", "newer version"])
def test_a_log_that_cannot_be_resumed_is_kept_whole_and_named(harm):
    files = play("A, go, A, A, A, A", DEALT).files.contents
    (path,) = (path for path in files if path.startswith(paths.PLAYING))
    log = files[path]
    files[path] = flipped(log, len(log) - 9) if harm == "flipped bit" else b"MFL\x04" + log[4:]

    said, after = look(files, "wait 2")

    assert said["game"] is None
    assert said["health"]["damaged"] == [path]
    assert logs_in(after) == logs_in(files)
    if harm == "flipped bit":
        assert summarize(files[path]).damage and summarize(files[path]).result.scores[0] >= 4


def test_a_damaged_card_is_skipped_and_its_deck_is_named():
    files = gadget_files({"rules": "free"}, "Mop the balcony\nPump up my wombat\nPuffy mittens\n")
    (path,) = (path for path, data in files.items() if b"Puffy mittens" in data)
    files[path] = flipped(files[path], files[path].index(b"Puffy"))

    said, after = look(files, "A, go" + ", A" * 6)

    assert said["game"]["scores"] == [6, 0]
    assert said["health"]["decks"][0] == {"name": "mine", "count": 3, "ok": False}
    (log,) = logs_in(after).values()
    assert log.count(b"Mop") + log.count(b"Pump") == 7


def test_damaged_settings_fall_back_on_their_copy_and_then_on_defaults():
    files = gadget_files({"players": 8})
    files[paths.SETTINGS] = flipped(files[paths.SETTINGS], 50)
    assert look(files, "A")[0]["game"]["scores"] == [0, 0, 0, 0]

    files[paths.SETTINGS] = flipped(files[paths.SETTINGS], -50)
    said, _ = look(files, "A")
    assert said["game"]["scores"] == [0, 0]
    assert said["health"]["damaged"] == [paths.SETTINGS]


def test_pulled_games_make_way_on_real_littlefs():
    (log,) = earlier_game().values()
    log += bytes(600)  # so that each takes a block
    ids = [f"{number:012x}" for number in range(60, 0, -1)]
    files = gadget_files(DEALT) | {f"{paths.GAMES}/{game_id}": log for game_id in ids}
    receipts = [receipt(game_id, len(log), crc32(log)) for game_id in ids[:50]]
    files[paths.RECEIPTS] = "".join(f"{each}\n" for each in receipts).encode()

    said, after = look(files, "wait 2", free_blocks=space.NEXT_GAME_BLOCKS - 3)

    assert set(logs_in(after)) == set(ids[3:])
    assert after[paths.RECEIPTS].decode().split() == receipts[3:]
    assert said["health"]["games_that_fit"] == space.games_that_fit(space.NEXT_GAME_BLOCKS + 47)


def test_a_power_cut_at_every_write_of_cutting_a_game_down_loses_no_result():
    one_turn = {"players": 3, "rounds": 1, "turn_seconds": 5}
    game = "A, go, A, A, wait 6"

    said, _ = run_on_micropython(
        "cut_power_when_full",
        gadget_files(one_turn),
        free_blocks=space.NEXT_GAME_BLOCKS - 8,
        before=actions_of(f"{game}, go, wait 2, " * 7 + game),
        actions=actions_of("go, wait 2"),
        heap="16M",
    )

    assert said["cuts"] >= 10 and said["games"] == 8


def test_the_largest_party_has_room_for_180_games_and_then_for_200_results():
    files = program_files() | party_files({"language": "ru", "guests": party.guests("AB")})
    free_blocks = filesystem.build(files, boards.RPI_PICO.filesystem_blocks)[1]
    assert space.games_that_fit(free_blocks) >= 180

    _, after = runner.run(
        runner.ON_BOARD / "fill_flash.py",
        party.party_files("ABCDE", {"language": "ru"}),
        free_blocks=space.NEXT_GAME_BLOCKS - 2,
        actions=actions_of("A, go, A, hold go" + ", next" * 4 + ", go, go, wait 2"),
    )

    games = list(map(summarize, results.logs_in(after[f"{paths.GAMES}/{paths.RESULTS}"])))
    print(len(games), "results")
    assert len(games) >= 200
    assert [game.origin.serial for game in games] == list(range(1, len(games) + 1))
    assert all(len(game.roster.names["E"]) == 4 and game.result.scores[0] for game in games)


def test_fuzzed_parsers_give_a_right_answer_or_a_clear_error():
    phrases = ["Mop the balcony", "Бобёр в панаме", "Puffy mittens"]
    files = gadget_files({}, "\n".join(phrases)) | earlier_game()
    (deck,) = (path for path, data in files.items() if b"Puffy mittens" in data)
    (log,) = (path for path in files if path.startswith(paths.GAMES))

    tallies, _ = run_on_micropython("fuzz_parsers", files, log=log, deck=deck, phrases=phrases)

    assert len(tallies) == 3 and all(read and refused for read, refused in tallies)
