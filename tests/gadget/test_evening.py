"""The evening's tally."""

import io
import time

import pytest

from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful_core import paths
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
    go_on(gadget, f"powercut, {B_WINS}, go, {A_WINS}")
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
    go_on(gadget, f"{B_WINS}, go, wait 2")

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
