"""What a tab's Python keeps and finds again. It runs on CPython here, and time is made to pass."""

import asyncio
import json
import pickle
import shutil
from pathlib import Path

import pytest

from mouthful.decks.bundled import compile_bundled
from mouthful.simulator import flash
from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from mouthful.web.browser import lazy_features, prebuilt, start
from mouthful_core import space
from tests.support.logs import listed
from tests.support.simulated import firmware, go_on, view_of
from tools.site import contents

RELEASED = Path(__file__).parents[1] / "data" / "release-site"


class Browser:
    usb = None

    def __init__(self):
        self.shown, self.has_lazy_features = {}, False

    def show(self, changes):
        self.shown |= json.loads(changes)

    def keep(self):
        pass

    async def unpack(self, pack):
        self.has_lazy_features |= pack == "lazy"


@pytest.fixture(scope="module")
def worked_out():
    return contents.prebuilt("this edition") | contents.compiled_decks()


@pytest.fixture
def program(tmp_path, worked_out):
    for name, data in worked_out.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def opened(program):
    browser = Browser()
    tab = asyncio.run(start.start(browser, str(program), "en"))
    return tab, tab._gadget._gadget, browser


def ask(tab, question, details=None):
    return json.loads(asyncio.run(tab.answer(question, json.dumps(details or {}))))


def cards_of(gadget):
    return firmware(gadget).storage.settings.cards_of("original")


def test_the_decks_that_were_compiled_ahead_are_those_of_a_flash(program):
    for codes in (["en", "ru"], ["en", "ru", "es"]):
        ahead, afresh = lazy_features.compiled_ahead(program)(codes), compile_bundled(codes)
        assert [deck.data for deck in ahead] == [deck.data for deck in afresh]


def test_what_the_first_site_stored_opens_whole_and_next_time_without_the_reader(program, home):
    shutil.copytree(RELEASED, home)
    for needs_reader in (True, False):
        tab, gadget, browser = opened(program)
        assert browser.has_lazy_features == needs_reader
        view = view_of(gadget)
        assert (view.title, view.body, view.notes[1]) == ("B: Tom", "Paused", "A:0  B:1")
    assert view_of(go_on(gadget, "go")).body in ("Mop it", "Pump it", "Bump it")
    assert [game["verdict"] for game in ask(tab, "games")["games"]] == ["unfinished", "A won"]
    assert ask(tab, "sheet")["sheet"]["guests"][-1]["name"] == "Not played yet"


def test_a_stored_list_with_a_reserved_name_is_renamed_and_plays(program, home):
    shutil.copytree(RELEASED, home)
    for path in (home / "party").glob("*.json"):
        path.write_text(path.read_text().replace("my-cards", "Mix").replace("jokes-", "paper-"))
    tab, gadget, browser = opened(program)
    tab._show(tab._state.everything())
    assert not browser.shown["is_party_waiting"]
    assert view_of(gadget).title == "B: Tom"
    assert [deck.name for deck in firmware(gadget).storage.settings.decks[:2]] == [
        "my-Mix",
        "my-paper-ru",
    ]
    sheet = ask(tab, "sheet")["sheet"]
    lists = [(each["name"], each["language"]) for each in sheet["lists"]]
    assert lists == [("my-Mix", ""), ("my-paper", "ru")]
    assert (len(sheet["guests"]), ask(tab, "play", sheet)["faults"]) == (5, [])

    # A name that is typed now is refused, and no reload changes it.
    sheet["lists"][0]["name"] = "mix"
    assert "cannot be called" in ask(tab, "check", sheet)["faults"][0]["words"]
    assert ask(opened(program)[0], "sheet")["sheet"] == sheet


def test_a_party_that_a_new_edition_refuses_is_said_to_be_and_is_still_on_the_sheet(program, home):
    shutil.copytree(RELEASED, home)
    played = home / "party" / "played.json"
    played.write_bytes(played.read_bytes().replace(b'"Mia"', b'"Tom"'))
    shutil.copy(played, home / "party" / "draft.json")
    tab, _, browser = opened(program)
    tab._show(tab._state.everything())
    assert browser.shown["is_party_waiting"]
    [fault] = ask(tab, "check", ask(tab, "sheet")["sheet"])["faults"]
    assert "Another guest has this name" in fault["words"]


def test_play_overrules_the_language_and_the_deal_of_the_gadgets_menus(program):
    tab, gadget, _ = opened(program)
    sheet = ask(tab, "sheet")["sheet"]
    go_on(gadget, "go, go, next, go, back, back, back, hold go, next, next, go, wait 2")
    chosen = firmware(gadget).storage.settings.values
    assert chosen["language"] != "en" and cards_of(gadget) == ("auto", "paper")
    tab._show(tab._state.everything())
    assert ask(tab, "sheet")["sheet"]["language"] == chosen["language"]

    ask(tab, "play", sheet)
    gadget = tab._gadget._gadget
    assert firmware(gadget).storage.settings.values["language"] == "en"
    assert cards_of(gadget) == ("auto", "")


def test_closing_puts_a_sound_sheet_to_use_and_says_that_a_faulty_one_is_not(program):
    tab, _, _ = opened(program)
    sheet = ask(tab, "sheet")["sheet"]
    ask(tab, "close", sheet)
    assert tab._gadget.boots == 1

    sheet["guests"] = [{"name": name} for name in ("Ann", "Bob", "Cy", "ann")]
    ask(tab, "close", sheet)
    assert tab._state.is_party_waiting and opened(program)[0]._state.is_party_waiting

    sheet["guests"][-1]["name"] = "Di"
    ask(tab, "close", sheet)
    assert not tab._state.is_party_waiting
    assert view_of(go_on(tab._gadget._gadget, "A")).body == "Ann reads for A"


def test_a_party_from_a_newer_site_is_refused_and_left_alone(program, home):
    newer = b'{"version": 3, "sheet": "another form"}'
    safe_writes.write(home / "party" / "played.json", newer)
    with pytest.raises(ProblemError, match="newer version"):
        opened(program)
    assert (home / "party" / "played.json").read_bytes() == newer


def test_a_flash_that_fills_is_pulled_at_home_so_no_game_is_lost(program, monkeypatch):
    first_files = pickle.loads((program / prebuilt.PREBUILT_FILE).read_bytes()).first_files["en"]
    used = flash.USABLE_BLOCKS - flash.SimulatedFlash(first_files).free_blocks()
    monkeypatch.setattr(flash, "USABLE_BLOCKS", used + space.NEXT_GAME_BLOCKS + 3)
    monkeypatch.setattr(start, "_LOOK_FOR_ROOM_S", 0)
    tab, gadget, _ = opened(program)
    a_game = "A, go" + ", A" * 20 + ", wait 61" + ", go, wait 62" * 7

    async def play(games):
        chore = asyncio.create_task(tab._make_room())
        for _ in range(games):
            go_on(gadget, a_game)
            go_on(gadget, "wait 3, go, wait 3")
            await asyncio.sleep(0.01)
        chore.cancel()

    asyncio.run(play(8))
    assert [(game["finished"], game["result_only"]) for game in listed()] == [(True, False)] * 8
    assert len(list(gadget.files.listing("/data/games"))) < 8
