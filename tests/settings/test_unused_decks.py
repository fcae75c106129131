"""A deck that will not be dealt is never passed over in silence."""

from pathlib import Path

import pytest

from mouthful.image import payload
from mouthful.simulator import script
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.web.server.flash_folder import claimed_flash_folder
from mouthful_core import defaults, options, paths, sealed
from mouthful_core.deckfile import DeckInfo, choose
from tests.support.fake_uf2 import fake_micropython
from tests.support.logs import mouthful
from tools.running_command import simulator

FRAMES = "kind,text\nred,Mop"
FACE_OFFS = "kind,text,text2\nfaceoff,Mop,Pump"


@pytest.mark.parametrize(
    ("settings", "deck", "games"),
    [
        ({"cards": "challenge-en"}, "Mop", '"challenge"'),
        ({}, FRAMES, '"challenge"'),
        ({}, FACE_OFFS, '"ultimate"'),
        ({"rules": "challenge"}, "Mop", '"original" or "ultimate" or "free"'),
        ({}, "Mop", None),
        ({"rules": "ultimate"}, FACE_OFFS, None),
        ({"cards": "paper"}, FRAMES, None),
    ],
)
def test_a_deck_that_the_game_cannot_use_gets_a_note(settings, deck, games):
    Path("own.csv").write_text(deck, encoding="utf-8")
    notes = []
    payload.data_files(settings, [Path("own.csv")], warn=notes.append)
    notes = [note for note in notes if "will soon repeat" not in note]
    assert [f"rules = {games}," in note for note in notes] == ([True] if games else [])


def test_the_note_goes_to_stderr():
    Path("own.csv").write_text(FRAMES, encoding="utf-8")
    Path("stock.uf2").write_bytes(fake_micropython())
    note = 'cannot use the deck "own", so it deals from "original-en"'
    played = mouthful("sim", "--script", "-", "--json", "own.csv", input="")
    assert (played.stdout, note in played.stderr) == ("[]\n", True)
    built = mouthful("image", "--out", "a.uf2", "--micropython", "stock.uf2", "own.csv")
    assert note in built.stderr


@pytest.mark.parametrize("deck", ["", "Mop"])
def test_the_simulator_says_if_a_resumed_game_has_lost_its_deck(tmp_path, deck):
    Path("own.txt").write_text("Mop", encoding="utf-8")
    with claimed_flash_folder() as (_, folder):
        gadget = SimulatedGadget(payload.data_files({}, [Path("own.txt")]), folder=folder)
        script.run(gadget, "A\ngo\nwait 2")
    with simulator(tmp_path, deck=deck) as running:
        running.expect("Play at")
        assert ('the deck "own", which is missing' in running.output) == (not deck)


@pytest.mark.parametrize("name", ["original-en", "Original-EN"])
def test_an_edited_bundled_deck_replaces_only_itself(name):
    Path(f"{name}.csv").write_text("Mop\nPump", encoding="utf-8")
    notes = []
    files = payload.data_files({}, [Path(f"{name}.csv")], warn=notes.append)
    decks = [DeckInfo(*each) for each in sealed.unseal(files[paths.SETTINGS])["decks"]]
    for rules in ("original", "ultimate", "challenge", "free"):
        for language in defaults.LANGUAGES:
            line_up = options.line_up(defaults.with_defaults({"rules": rules}))
            dealt = choose(decks, line_up, language)
            assert dealt.name.lower() == f"{rules}-{language}"
            assert (dealt.count == 2) == (dealt.name == name)
    assert ["replaces the bundled deck" in note for note in notes] == [True]
