"""A real gadget, looked after from the site. A stand-in for Web Serial leads to MicroPython."""

import json
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mouthful.device import client
from mouthful.image import boards, bytecode, payload
from mouthful_core import paths, sealed
from tests.support import party_of_nine
from tests.support.fake_uf2 import burn
from tests.support.logs import mouthful
from tests.support.my_gadget import Owner, played
from tests.support.party import guests, party_files
from tests.support.party_of_nine import PARTY, SCRIPT
from tests.support.play_page import enter_party_of_nine, fill_in_party, saved
from tests.support.simulated import RELEASES, released_gadget
from tests.support.static_site import PHONE, await_offline_copy, hosted_deep, visit
from tools.unix_port.gadget import UnixGadget, files_in

WIRING = {"team_pins": [10, 11, 12, 13, 14], "ring_pixels": 16}
A_GAME = "A, go, A, wait 6, go, wait 9, go, wait 3, "
TWO_GAMES_AND_A_TURN = A_GAME * 2 + "B, go, wait 1"
SHORT = {"rounds": 1, "turn_seconds": 5, "cards": "paper"}
NAMES = ["Ann", "Bob", "Cy", "Di"]
TRY_AGAIN = re.compile("try again|press the same button again")
# What the page has sent by the time of each step of sending a party.
STEPS_OF_SENDING = {
    "stopping the gadget": rb"\x03",
    "reading its settings": rb"b2a_base64",
    "marking the update": rb"/updating', 'wb'",
    "writing a file": rb"incoming.write",
    "naming that file": rb"os.rename",
    "taking the mark away": rb"os.remove\('[/\w]*/updating'",
    "asking whether it runs": rb"(?s)os.rename.*hello",
}
STEPS_OF_PULLING = {"greeting": rb"hello", "listing": rb"list", "fetching": rb" get "}


pytestmark = pytest.mark.usefixtures("interpreter")


@pytest.fixture
def owner_of(site, open_page, tmp_path):
    with ExitStack() as stack:

        def with_gadget(files, build=boards.RPI_PICO, **options):
            files = bytecode.program_files() | files
            gadget = stack.enter_context(UnixGadget(tmp_path, files, build=build))
            owner = Owner(open_page(**options), gadget)
            visit(owner.page, stack.enter_context(hosted_deep(site)))
            return owner

        yield with_gadget


@pytest.fixture
def used():
    """The files of a gadget that is wired in its own way, has games, and is in one."""
    return played(party_files(WIRING | SHORT, {"old": "Bump it"}), TWO_GAMES_AND_A_TURN)


def values_on(gadget):
    return sealed.unseal(gadget.files[paths.SETTINGS])["values"]


def flashed_files(gadget):
    files = {path: data for path, data in gadget.files.items() if path.startswith(paths.PROGRAM)}
    return files | {paths.SETTINGS: sealed.unseal(files[paths.SETTINGS])}


def logs_of(files):
    return {
        path: data for path, data in files.items() if path.startswith((paths.GAMES, paths.PLAYING))
    }


def assert_keeps_games(gadget, files):
    """The game in play gains a record when it is paused at power-on."""
    now, before = logs_of(gadget.files), logs_of(files)
    assert before and all(now[path].startswith(log) for path, log in before.items())


def receipts_on(gadget):
    with client.connect(gadget.port) as link:
        return len(list(link.receipts()))


def type_a_party(page, names=NAMES):
    fill_in_party(page, names, ["Mop", "Pump"])
    page.locator("#party .close").click()
    expect(page.locator("#party")).to_be_hidden()


def test_the_party_of_nine_is_sent_played_and_pulled_with_the_right_champion(owner_of, tmp_path):
    owner = owner_of(payload.data_files(WIRING), **PHONE)
    page = owner.page
    enter_party_of_nine(page)
    page.locator("#party .close").click()
    assert owner.connect() == ""
    expect(owner.health).to_contain_text("is up to date")
    assert owner.press("send").startswith("Sent. Guests: 9. Lists: 1.")
    assert WIRING.items() <= values_on(owner.gadget).items()

    owner.play_unplugged(SCRIPT.split("# Ultimate")[0])
    assert "keeps 1 game until" in owner.press("pull")
    mouthful("import", owner.save_games(tmp_path))
    page.locator("#gadget-games").click()
    page.get_by_role("button", name="Last evening's report").click()
    expect(page.frame_locator("#report").locator("#champion")).to_contain_text("Leo & Mia")

    mouthful("export", "--out", "games.json")
    games = json.loads(Path("games.json").read_text("utf-8"))
    party_of_nine.check_first_game(*games)
    party_of_nine.check_cards(games)


def test_the_gadget_keeps_a_game_until_it_is_in_a_file_that_was_picked(owner_of, used, tmp_path):
    owner = owner_of(used)
    owner.connect()
    assert "keeps 3 games until" in owner.press("pull")
    earlier = owner.save_games(tmp_path / "earlier")
    assert receipts_on(owner.gadget) == 0

    assert "not a whole file of games" in owner.check(PARTY / "chat.txt")
    Path("cut.zip").write_bytes(earlier.read_bytes()[:-30])
    assert "not a whole file of games" in owner.check("cut.zip")
    assert receipts_on(owner.gadget) == 0

    owner.play_unplugged("go, wait 6, go, wait 9")
    assert re.search("lacks some.*keeps 1 game until", owner.check(earlier))
    assert receipts_on(owner.gadget) == 2
    whole = owner.save_games(tmp_path)
    assert "All of the gadget's games are saved" in owner.check(whole)
    assert receipts_on(owner.gadget) == 3

    # A browser that has forgotten them gets them back from that file.
    page = owner_of(payload.data_files({})).page
    page.locator("#open-games").click()
    page.locator("#open-saved").set_input_files(whole)
    expect(page.locator("#game-rows > li")).to_have_count(3)


@pytest.mark.parametrize("has_battery", [False, True], ids=["on USB", "on batteries"])
def test_sending_is_mended_by_sending_again_wherever_the_cable_is_pulled(
    owner_of, used, has_battery
):
    owner = owner_of(used)
    owner.cable.has_battery = has_battery
    type_a_party(owner.page)
    owner.connect()
    for number, (step, sent) in enumerate(STEPS_OF_SENDING.items()):
        owner.page.locator("#gadget-party").click()
        owner.page.locator("#guests input").nth(4 + number).fill(f"Guest {number}")
        owner.page.locator("#lists textarea").fill(f"Mop x{number}")
        owner.page.locator("#party .close").click()
        assert TRY_AGAIN.search(owner.press_and_unplug("send", sent)), step
        assert owner.press("send").startswith("Sent."), step
        values = values_on(owner.gadget)
        assert values["guests"][-1] == {"name": f"Guest {number}"}, step
        assert WIRING.items() <= values.items(), step
        expect(owner.page.locator("#gadget-lists bdi")).to_have_text(["my-cards", "old"])
        assert_keeps_games(owner.gadget, used)
    assert not owner.asked and not owner.cable.is_open


def test_a_pull_loses_and_confirms_nothing_wherever_the_cable_is_pulled(owner_of, used, tmp_path):
    owner = owner_of(used)
    owner.connect()
    owner.cable.pull()
    expect(owner.page.locator("#unplugged")).to_be_visible()
    expect(owner.health).to_be_empty()
    owner.cable.plug_in()
    for step, sent in STEPS_OF_PULLING.items():
        assert TRY_AGAIN.search(owner.press_and_unplug("pull", sent)), step
    whole = owner.save_games(tmp_path)  # which pulls first
    assert "keeps 3 games" in owner.outcome()

    owner.cable.pull_at(rb"confirm")
    assert TRY_AGAIN.search(owner.check(whole))
    owner.cable.plug_in()
    assert "All of the gadget's games are saved" in owner.check(whole)
    assert receipts_on(owner.gadget) == 3
    assert_keeps_games(owner.gadget, used)


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_firmware_is_updated_though_the_first_try_is_broken_off(owner_of, release):
    owner, files = owner_of({}), released_gadget(release)
    owner.swap(files)
    owner.connect()
    expect(owner.health).to_contain_text("Update")
    assert "broken off" in owner.press_and_unplug("update", rb"(?s)os.rename.*incoming.write")
    owner.press("examine")
    expect(owner.health).to_contain_text("broken off")
    assert owner.press("update").startswith("The gadget is up to date")
    expect(owner.health).to_contain_text("is up to date")
    assert bytecode.program_files().items() <= owner.gadget.files.items()
    assert values_on(owner.gadget) == sealed.unseal(files[paths.SETTINGS])["values"]
    assert "keeps" in owner.press("pull")


@pytest.mark.parametrize("board", [boards.MACROPAD, boards.MOUTHFUL], ids=lambda each: each.option)
def test_a_ready_made_board_gets_the_very_files_that_flash_gives_it(owner_of, tmp_path, board):
    files = played(payload.data_files({}, board=board), "hold go, next, next, go, back, wait 2")
    owner = owner_of(files, board.build, locale="es")
    type_a_party(owner.page)
    assert owner.connect() == ""
    assert owner.press("send").startswith("Enviado")
    with client.connect(owner.gadget.port) as link:
        assert link.status()["language"] == "es", "and not the menu's Russian"

    Path("mis-cartas.txt").write_text("Mop\nPump")
    listed = "".join(f'[[guest]]\nname = "{name}"\n' for name in NAMES)
    Path("mouthful.toml").write_text(f'[game]\ncards = "auto"\n[gadget]\nlanguage = "es"\n{listed}')
    with UnixGadget(tmp_path, files, build=board.build) as other:
        mouthful("flash", "--port", other.port, "mis-cartas.txt")
    assert flashed_files(owner.gadget) == flashed_files(other)


def test_nobody_and_no_list_leaves_the_gadget_unasked(owner_of):
    listed = guests("Zoë:A", "<b>Al:A")
    listed[0] |= {"language": "ru", "cards": "easy"}
    flashed = {"guests": listed, "cards": "paper", "language": "ru"}
    owner = owner_of(party_files(flashed, {"old": "Bump it"}))
    type_a_party(owner.page)
    owner.connect()
    before, owner.agrees = owner.gadget.files[paths.SETTINGS], False
    assert owner.press("send") == owner.press("lists button") == "Nothing was changed."
    assert "Zoë, <b>Al" in owner.asked[0] and "“old”" in owner.asked[1]
    assert owner.gadget.files[paths.SETTINGS] == before

    owner.agrees = True
    assert owner.press("save") == "The gadget has no games yet."
    assert owner.press("guests").endswith("Zoë, <b>Al.")
    assert owner.press("lists button") == "The list is off the gadget."
    expect(owner.page.locator("#gadget-lists li")).to_have_count(0)
    assert owner.press("send").startswith("Sent. Guests: 2. Lists: 1.")
    assert len(owner.asked) == 4 and values_on(owner.gadget) == flashed


def test_the_scoreboard_follows_the_gadget_through_a_pulled_cable(owner_of, used):
    owner = owner_of(used)
    owner.connect()
    owner.page.locator("#gadget-watch").click()
    board = owner.page.frame_locator("#live iframe")
    expect(board.locator(".score")).to_have_text(["0", "0"])
    owner.cable.pull()
    expect(board.get_by_role("alert")).not_to_be_empty()
    owner.play_unplugged("go, B, wait 1")
    expect(board.locator(".score")).to_have_text(["0", "1"])
    owner.page.go_back()
    assert owner.outcome() == "" and not owner.cable.is_open


def test_a_blank_boards_file_is_fetched_only_on_request(site, open_page, tmp_path):
    page, fetched = open_page(), []
    page.add_init_script("delete Navigator.prototype.serial")
    page.context.on("request", lambda request: fetched.append(request.url))
    with hosted_deep(site) as address:
        await_offline_copy(visit(page, address))
        page.locator("#open-gadget").click()
        expect(page.locator("#no-serial")).to_contain_text("Chrome, Edge or Firefox")
        expect(page.locator("#gadget-connect")).to_be_hidden()
        page.locator("#blank summary").click()
        page.get_by_label("Choose your board").select_option("Mouthful board (Pico)")
        expect(page.locator("#blank-drag")).to_contain_text("RPI-RP2")
        assert not [url for url in fetched if "/images/" in url]
        uf2 = saved(page, page.locator("#blank-get"), tmp_path)
    assert len([url for url in set(fetched) if "/images/" in url]) == 1
    start = boards.RPI_PICO.filesystem_address - 0x10000000
    files = files_in(burn(uf2.read_bytes())[start:][: boards.RPI_PICO.filesystem_blocks * 4096])
    assert files == payload.data_files({}, board=boards.MOUTHFUL) | bytecode.program_files()
