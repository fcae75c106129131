import pytest

from tests.support.logs import DAY, HOUR, NOON, keep, listed, mouthful, short_game

SHARED_ID = b"SIMULATE".hex()
OTHER = "bb00000000000000"

pytestmark = pytest.mark.usefixtures("zone")


def ids(*filters):
    return [game["id"] for game in listed(*filters)]


def numbers(*filters):
    return [game["number"] for game in listed(*filters)]


def test_an_empty_history_says_what_to_do():
    assert "mouthful pull" in mouthful("history").stdout
    assert listed() == []
    assert "mouthful pull" in mouthful("show", "last", status=1).stderr


def test_one_gadget_keeps_its_playing_order_whatever_the_dates_and_the_order_of_arrival():
    games = [
        short_game(1),
        short_game(2, started=NOON - DAY),
        short_game(3, started=NOON - 9 * DAY),
    ]
    keep(games[2], games[0], games[1])
    assert ids() == [game.game_id for game in games]


def test_games_after_a_wipe_follow_those_before_it():
    before = [short_game(serial) for serial in (1, 2, 3)]
    after = [short_game(serial, game_id=f"0000000000f{serial}") for serial in (1, 2, 3, 4)]
    keep(*before)
    keep(*after)
    assert ids() == [game.game_id for game in before + after]


def test_a_wipe_is_noticed_even_if_no_serial_comes_twice():
    old, new = short_game(9), short_game(1, started=NOON + DAY)
    keep(old)
    keep(new, first_seen_s=NOON + 2 * DAY)
    assert ids() == [old.game_id, new.game_id]


@pytest.mark.parametrize("old_serial", [1, 2, 9])
@pytest.mark.parametrize("imported_s", [NOON - DAY, NOON, NOON + DAY])
def test_an_old_game_of_the_shared_simulator_id_is_never_the_last(old_serial, imported_s):
    own = short_game(1, gadget=SHARED_ID, started=NOON - HOUR)
    old = {"gadget": SHARED_ID, "game_id": "b00000000001", "boot": 77, "started": NOON - 9 * DAY}
    keep(own)
    keep(short_game(old_serial, **old), first_seen_s=imported_s)
    assert ids() == ["b00000000001", own.game_id]


def test_gadgets_are_interleaved_by_date_and_told_apart():
    keep(short_game(1, started=NOON - 3 * DAY), short_game(2, started=NOON - DAY))
    assert "Gadget" not in mouthful("history").stdout
    keep(short_game(1, game_id="b00000000001", gadget=OTHER, started=NOON - 2 * DAY))
    assert ids() == ["a00000000001", "b00000000001", "a00000000002"]
    assert OTHER in mouthful("history").stdout
    assert numbers("--gadget", "BB") == [2]


@pytest.mark.parametrize(
    ("origin", "shown", "date"),
    [
        ({"started": NOON - 14 * HOUR}, "2025-06-15 01:00", "2025-06-15T01:00:00+03:00"),
        ({"not_before": NOON - 3 * DAY}, "between 2025-06-12 and 2025-06-15", None),
        ({"not_before": NOON - HOUR}, "2025-06-15, between 14:00 and 15:00", None),
        ({}, "unknown, by 2025-06-15", None),
        ({"not_before": NOON + DAY}, "unknown, by 2025-06-15", None),
    ],
)
def test_dates_are_local_and_never_invented(zone, origin, shown, date):
    zone("MSK-3")
    keep(short_game(**origin))
    assert shown in mouthful("history").stdout
    assert listed()[0]["date"] == date


def test_filters_keep_the_numbers_and_own_up_to_doubtful_dates():
    keep(
        short_game(1, started=NOON - 5 * DAY),
        short_game(2, rules="free", started=NOON - 3 * DAY),
        short_game(3, not_before=NOON - 2 * DAY),
    )
    mouthful("name", "2-3", "A=Ёжик,Bob")
    mouthful("name", "3", "B=Cy")
    assert numbers("--game", "free") == [2]
    assert numbers("--player", "ёжик") == [2, 3]
    assert numbers("--player", "bob", "--player", "CY") == [3]
    assert numbers("--player", "Bo") == []
    assert numbers("--date", "2025-06-12") == [2]
    assert numbers("--since", "2025-06-12") == [2, 3]
    assert numbers("--until", "2025-06-14") == [1, 2]
    assert "1 game of unknown date" in mouthful("history", "--until", "2025-06-14").stderr
    assert "No game matches" in mouthful("history", "--game", "challenge").stdout
    assert "not a date" in mouthful("history", "--since", "June", status=1).stderr


@pytest.mark.parametrize(
    ("option", "moment", "kept"),
    [
        ("--since", "2025-06-15 15:00", [2, 3]),
        ("--since", "2025-06-15 15:00:31", [3]),
        ("--since", "2025-06-15T13:00Z", [3]),
        ("--until", "2025-06-15 15:00", [1, 2]),
        ("--until", "2025-06-15 15:00:00", [1]),
        ("--date", "2025-06-15T1500", [2]),
        ("--date", "2025-06-15", [1, 2, 3, 4]),
        ("--since", "0001-01-01", [1, 2, 3, 4]),
        ("--until", "9999-12-31 23:59", [1, 2, 3, 4]),
    ],
)
def test_a_filter_honours_a_time(zone, option, moment, kept):
    zone("MSK-3")
    keep(*(short_game(serial, started=NOON + 30 + (serial - 2) * HOUR) for serial in (1, 2, 3, 4)))
    mouthful("name", 4, "--date", "2025-06-15")
    assert numbers(option, moment) == kept
    assert ("Left out 1 game" in mouthful("history", option, moment).stderr) == (4 not in kept)


@pytest.mark.parametrize(
    ("spec", "number"), [("2", 2), ("last", 3), ("AB1", 1), ("9876", 3), ("987654321012", 3)]
)
def test_a_game_is_named_by_number_id_or_last(spec, number):
    game_ids = ("ab1000000000", "ab2000000000", "987654321012")
    keep(*(short_game(serial, game_id=each) for serial, each in enumerate(game_ids)))
    assert mouthful("show", spec).stdout.startswith(f"Game {number}:")


@pytest.mark.parametrize("spec", ["ab", "0", "9", "", "²", "f00", "1" * 5000])
def test_a_game_that_is_not_one_game_is_refused(spec):
    game_ids = ("ab1000000000", "ab2000000000", "987654321012")
    keep(*(short_game(serial, game_id=each) for serial, each in enumerate(game_ids)))
    assert "id" in mouthful("show", spec, status=1).stderr


def test_an_empty_history_names_both_ways_to_fill_it():
    said = mouthful("history").stdout
    assert "`mouthful pull`" in said and "`mouthful sim`" in said
