"""What the simulator itself says of a gadget with guests and a mix."""

from mouthful.simulator import script_runner
from mouthful.simulator.flash import SimulatedFlash
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.saved_game import missing_deck_notes
from tests.support.party import guests, numbered, party_files
from tests.support.simulated import go_on

MIX = {"cards": "mix"}


def test_a_script_names_its_winners(tmp_path, capsys):
    script = tmp_path / "script.txt"
    script.write_text("B\ngo\nB\nwait 61\ngo\nwait 61\ngo\nA\n")
    files = party_files({"guests": guests("Ann", "Bob", "Cy", "Di"), "rounds": 1, "cards": "paper"})
    script_runner.play(files, script, seed=1, as_json=False, pull=False, force=False)
    assert capsys.readouterr().out.splitlines() == [
        "original  A 0, B 1  B won (Cy, Di)",
        "original  A 0, B 0  unfinished",
    ]


def test_a_kept_mix_misses_only_the_deck_that_has_gone(tmp_path):
    files = party_files(MIX, {"jokes": numbered("Mop", 5)})
    go_on(SimulatedGadget(files, folder=tmp_path), "A, go, A")
    assert list(missing_deck_notes(SimulatedFlash(files, tmp_path))) == []
    [note] = missing_deck_notes(SimulatedFlash(party_files(MIX), tmp_path))
    assert 'the deck "jokes", which is missing' in note
