"""The evening's tally."""

import io
import random
import time

import pytest

from mouthful.device.client import Link
from mouthful.history.store import pull
from mouthful.history.store.games import open_history
from mouthful.history.store.pull import pull_from
from mouthful.history.store.selection import Filter
from mouthful.history.views.report.page import figures_of
from mouthful_core import paths, sealed
from mouthful_core.log import read_header
from tests.support.logs import listed
from tests.support.party import guests, party, party_files
from tests.support.simulated import game_of, go_on, view_of

QUICK = {"turn_seconds": 5, "rounds": 1, "cards": "paper"}
FOUR = guests("Ann", "Bob", "Cy", "Di")
FIVE = FOUR + guests("Ed")
A_WINS = "A, go, A, wait 6, go, wait 6"
B_WINS = "A, go, wait 6, go, B, wait 6"
NEW_EVENING = "hold go" + ", next" * 4 + ", go"
YES = "wait 1, hold next"
NOON, HOUR = 1_749_988_800, 3600


def shown(gadget):
    return [tuple(row.split()) for row in view_of(gadget, 1).body.split("\n")]


def wins(gadget, unix_s=None):
    link = Link(gadget.open_port())
    if unix_s:
        link.request("time", str(unix_s))
    return {each["name"]: each["wins"] for each in link.status()["evening"]}


def evenings(gadget):
    logs = [data for path, data in gadget.files.contents.items() if paths.GAMES in path]
    headers = [read_header(io.BytesIO(log))[0] for log in logs]
    return [each.party.evening for each in sorted(headers, key=lambda each: each.origin.serial)]


def test_game_over_shows_the_wins_by_letter_without_a_guest_list():
    gadget = party(f"{B_WINS}, go, {A_WINS}, go, {B_WINS}", **QUICK)
    assert view_of(gadget).body == "B wins!"
    assert shown(gadget) == [("1.", "B", "2"), ("2.", "A", "1")]


def test_whoever_is_seated_at_the_end_shares_the_win():
    change = "hold go" + ", next" * 5 + ", go, A, next, next, A, go"
    gadget = party(f"A, go, A, wait 6, {change}, go, wait 6", guests=FIVE, **QUICK)
    assert wins(gadget) == {"Bob": 1, "Cy": 1, "Di": 0, "Ed": 0}


@pytest.mark.parametrize(
    ("afterwards", "expected"),
    [
        ("go", {"A": 0, "B": 1}),
        ("powercut, powercut, wait 2, powercut", {"A": 0, "B": 1}),
        ("back, hold go" + ", next" * 4 + ", go, go", {}),
        ("back, powercut, hold go" + ", next" * 4 + ", go, go, powercut", {}),
        ("hold go, next, go, next, next, go, powercut", {"A": 1, "B": 0}),
    ],
    ids=["closed", "switched off", "reopened", "reopened and switched off", "corrected"],
)
def test_a_game_counts_once_and_as_it_finally_stood(afterwards, expected):
    assert wins(party(f"{B_WINS}, {afterwards}", **QUICK)) == expected


def test_seats_and_wins_outlast_a_change_to_the_guest_list_and_to_a_names_letter_case():
    gadget = party(A_WINS, guests=guests("mia", "Bob", "борис", "Di"), **QUICK)
    gadget.files.contents |= party_files({"guests": guests("Ed", "Борис", "Mia", "Di")} | QUICK)
    go_on(gadget, f"powercut, {B_WINS}, {YES}, go, {A_WINS}")
    assert wins(gadget) == {"Mia": 2, "Bob": 1, "Ed": 1, "Борис": 1, "Di": 1}
    assert shown(gadget)[0] == ("1.", "Mia", "2")


def test_new_evening_asks_first_and_the_next_log_records_it():
    gadget = party(f"{A_WINS}, go, {NEW_EVENING}, back", **QUICK)
    assert wins(gadget) == {"A": 1, "B": 0}
    assert wins(go_on(gadget, f"{NEW_EVENING}, go, powercut")) == {}

    go_on(gadget, f"{B_WINS}, go, wait 2")

    assert evenings(gadget) == [0, 1]


def test_one_date_is_enough_while_the_power_stays_on():
    gadget = party(**QUICK)
    wins(gadget, NOON)
    go_on(gadget, f"{A_WINS}, go, wait {6 * HOUR}, go, {B_WINS}, go, {B_WINS}, go, wait 2")
    assert (wins(gadget), evenings(gadget)) == ({"A": 0, "B": 2}, [0, 1, 1])


@pytest.mark.parametrize(("hours", "expected"), [(4.9, {"A": 1, "B": 0}), (5.1, {})])
def test_a_hosts_date_ends_the_evening_after_five_hours(hours, expected):
    gadget = party(f"{A_WINS}, go, wait {hours * HOUR}", **QUICK)
    assert wins(gadget, NOON) == expected


def test_the_report_agrees_when_a_computer_comes_out_in_the_middle_of_a_party():
    gadget = party(f"{A_WINS}, go, {A_WINS}, powercut", **QUICK)
    wins(gadget, int(time.time()))
    go_on(gadget, f"{B_WINS}, {YES}, go, wait 2")

    pull_from(Link(gadget.open_port()))

    assert wins(gadget) == {"A": 2, "B": 1}
    assert len(listed("--evening", "last")) == 3


def test_after_a_power_cut_it_takes_two_dates_to_show_that_five_hours_have_passed():
    """Flashed at noon, played on battery, and shown on the TV from ten."""
    gadget = party(**QUICK)
    wins(gadget, NOON)
    go_on(gadget, f"wait 1, powercut, {A_WINS}, powercut")
    assert wins(gadget, NOON + 10 * HOUR) == {"A": 1, "B": 0}
    assert wins(go_on(gadget, "wait 1, powercut"), NOON + 14 * HOUR) == {"A": 1, "B": 0}
    assert wins(go_on(gadget, "wait 1, powercut"), NOON + 16 * HOUR) == {}


@pytest.mark.parametrize(("hours", "playing"), [(4, 4), (6, 5)])
@pytest.mark.parametrize("steps", ["A", "go, A"], ids=["from Home", "from set-up"])
def test_whoever_sat_out_is_playing_again_when_the_evening_ends_by_itself(steps, hours, playing):
    gadget = party("go, next, next, next, next, next, B, go, back", guests=FIVE, **QUICK)
    wins(gadget, NOON)
    go_on(gadget, f"{A_WINS}, go, wait {hours * HOUR}, go, back, {steps}")
    assert sum(game_of(gadget).options.sizes) == playing


def is_asked(gadget):
    return view_of(gadget, 1).title == "Same evening?"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("go", {"A": 0, "B": 1}),
        ("powercut", {"A": 0, "B": 1}),
        (f"{YES}, go", {"A": 1, "B": 1}),
        (f"{YES}, wait 1, powercut", {"A": 1, "B": 1}),
        (f"{YES}, back, hold go" + ", next" * 4 + ", go, go", {}),
    ],
)
def test_the_first_game_over_after_a_power_cut_asks_and_go_means_no(answer, expected):
    gadget = party(f"{A_WINS}, go, wait 1, powercut, {B_WINS}", **QUICK)
    assert is_asked(gadget) and "Same evening?" in view_of(gadget).notes
    assert wins(go_on(gadget, answer)) == expected


@pytest.mark.parametrize(
    "steps",
    [
        f"powercut, {A_WINS}",
        f"{A_WINS}, go, wait 1, powercut, {A_WINS}, go, {A_WINS}",
        f"{A_WINS}, go, A, go, A, wait 6, powercut, go, wait 6, go, {A_WINS}",
        f"{A_WINS}, go, wait 1, powercut, {NEW_EVENING}, go, {A_WINS}",
        f"{A_WINS}, go, wait 1, powercut, wait {6 * HOUR}, go, {A_WINS}",
    ],
    ids=["no wins", "second game", "cut in a game", "new evening", "on for six hours"],
)
def test_it_does_not_ask_what_it_knows(steps):
    gadget = party(steps, **QUICK)
    assert game_of(gadget).winners and not is_asked(gadget)


def test_a_date_within_five_hours_of_the_last_that_it_knew_saves_the_question():
    gadget = party(**QUICK)
    wins(gadget, NOON)
    go_on(gadget, f"wait 1, powercut, {A_WINS}, powercut")
    wins(gadget, NOON + 4 * HOUR)
    assert wins(go_on(gadget, A_WINS)) == {"A": 2, "B": 0}


def test_a_tally_of_version_1_goes_on_with_the_game_in_play():
    gadget = party("A, go, A, wait 7", guests=FOUR, **QUICK)
    gadget.files.contents |= {
        paths.COUNTERS: sealed.seal({"games": 2, "evenings": 3, "latest_start": [0, 1, 9]}),
        paths.EVENING: sealed.seal({"people": {"Ann": [1, 0, 1]}, "counted": "0" * 12}),
    }
    assert wins(go_on(gadget, "powercut, go, wait 6"))["Ann"] == 2


def play_random_evenings(chance, gadget, clock):
    """Yields whenever a game has been won, and again once it has been closed."""

    def go(steps, taking_s=0):
        clock[0] += taking_s
        go_on(gadget, steps)

    for _ in range(14):
        off_s, on_s = (chance.choice([0, 0, 0, 60, 4 * HOUR, 6 * HOUR]) for _ in range(2))
        if chance.random() < 0.2:
            people = chance.choice([{"players": 3}, {}, {"guests": FOUR}, {"guests": FIVE}])
            gadget.files.contents |= party_files(QUICK | people)
            off_s += 1
        if off_s:
            go("wait 1, powercut", off_s)
        go(f"wait {on_s}, back, wait 1", on_s + 60)  # BACK wakes a gadget that has gone dark
        if chance.random() < 0.3:
            link = Link(gadget.open_port())
            link.set_time()
            pull_from(link)
        if chance.random() < 0.1:
            go(f"{NEW_EVENING}, go")
        go("A, wait 1")
        if chance.random() < 0.2:
            go("powercut", chance.choice([60, 9 * HOUR]))
        go(f"go, {chance.choice('AB')}, wait 7")
        if not game_of(gadget).winners:
            go("hold go" + ", next" * 4 + ", go")
            if chance.random() < 0.2:
                go("go")
                continue
            go("next, go")
        if is_asked(gadget) and chance.random() < 0.6:
            go(YES)
        yield
        go(chance.choice(["wait 1, go", "wait 1, powercut"]))
        yield


@pytest.mark.parametrize("seed", range(12))
def test_the_tally_and_the_report_agree_over_random_evenings_with_power_cuts(seed, monkeypatch):
    gadget, clock, compared = party(seed=seed, guests=FOUR, **QUICK), [NOON], 0
    monkeypatch.setattr(time, "time", lambda: clock[0])
    for _ in play_random_evenings(random.Random(seed), gadget, clock):
        go_on(gadget, "wait 1")
        with monkeypatch.context() as patch:
            # The gadget is not told the date, so this pull must not count as a sighting.
            patch.setattr(time, "time", lambda: 2_000_000_000)
            patch.setattr(pull, "start_by_uptime", lambda *_: None)
            pull_from(link := Link(gadget.open_port()))
        with open_history() as history:
            entries = Filter(evening="last").apply(history, history.entries())
            reported = [row._asdict() for row in figures_of(history, entries).ranking.rows]
        assert link.status()["evening"] == reported
        compared += bool(reported)
    assert compared
