"""The party that `mouthful sim` has when it is started again."""

from dataclasses import replace
from pathlib import Path

import pytest

from mouthful.decks.read.options import NO_OPTIONS
from mouthful.image import boards, payload
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.web.page.party.sheet import CardList, Sheet
from mouthful.web.page.saved_party import SavedParty
from mouthful.web.server.kept_party import CommandLine, restored
from mouthful_core import paths, sealed
from tests.support.party import guests
from tests.support.simulated import firmware

TYPED = {"guests": guests("Ann", "Bob", "Cy", "Di"), "lists": [CardList("typed", "Mop")]}


@pytest.fixture
def start(tmp_path):
    def started(settings=None, **decks):
        """Returns the sheet, the guests' names, and the size of each of the user's decks."""
        named = {Path(f"{name}.txt"): NO_OPTIONS for name in decks}
        for path in named:
            path.write_text(decks[path.stem], "utf-8")
        values = settings or {}
        sheet, files = Sheet.from_command_line(values, named), payload.data_files(values, named)
        given = CommandLine(values, boards.PICO, sheet, files)
        sheets, files = restored(SavedParty(tmp_path / "party"), given)
        stored = firmware(SimulatedGadget(files)).storage.settings
        names = [
            each["name"]
            for each in sealed.unseal(files[paths.SETTINGS])["values"].get("guests", [])
        ]
        return (
            sheets,
            names,
            {deck.name: deck.count for deck in stored.decks if not deck.rules},
        )

    return started


def play(sheets, **changes):
    sheets.fill_in(replace(sheets.draft, **changes))
    sheets.note_played(sheets.draft)


def test_what_was_played_on_the_page_comes_back(start):
    play(start()[0], **TYPED)
    sheets, names, decks = start()
    assert (names, decks, sheets.is_waiting) == (["Ann", "Bob", "Cy", "Di"], {"typed": 1}, False)


def test_a_deck_stays_until_the_command_names_others_and_its_file_is_read_afresh(start):
    sheets = start(jokes="Mop")[0]
    play(sheets, lists=[*sheets.draft.lists, *TYPED["lists"]])
    assert start()[2] == {"jokes": 1, "typed": 1}
    assert start(jokes="Mop\nPump")[2] == {"jokes": 2, "typed": 1}
    assert start(pets="Pup")[2] == {"pets": 1, "typed": 1}


def test_the_later_guest_list_holds(start):
    listed = {"guests": guests("Eve", "Fay")}
    play(start(listed)[0], guests=TYPED["guests"])
    assert start(listed)[1] == ["Ann", "Bob", "Cy", "Di"]
    assert start({"guests": guests("Eve", "Gus")})[1] == ["Eve", "Gus"]


def test_a_sheet_that_was_never_played_waits(start):
    sheets = start()[0]
    sheets.fill_in(replace(sheets.draft, **TYPED))
    sheets, names, _ = start()
    assert (names, sheets.is_waiting, sheets.draft.guests) == ([], True, TYPED["guests"])
