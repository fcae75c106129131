"""main.py on real MicroPython: no broken file may lock the user out."""

import json

import pytest

from mouthful_core import paths
from mouthful_core.defaults import HARDWARE
from tests.support.on_micropython import run_on_micropython
from tests.support.simulated import gadget_files

pytestmark = pytest.mark.slow

ONE_ARC = [1] + [0] * 19
DASHES = [1, 0] * 10


def outcome(files, grounded=(), prelude=""):
    said, _ = run_on_micropython("run_main", files, grounded=list(grounded), prelude=prelude)
    return said["ring"], json.dumps(said["output"])


@pytest.mark.parametrize("pins", [{}, {"next_pin": 7, "back_pin": 8}])
def test_back_and_next_skip_the_application(pins):
    wired = HARDWARE | pins
    ring, output = outcome(gadget_files(pins), (wired["next_pin"], wired["back_pin"]))
    assert ring == ONE_ARC and "skipped" in output


def test_they_do_so_even_with_damaged_settings():
    assert outcome({paths.SETTINGS: b"\xff junk"}, (19, 20))[0] == ONE_ARC


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        ({paths.UPDATING: b""}, "mouthful flash"),
        ({paths.PROGRAM + "/1.pack": b"junk"}, "Error"),
        ({paths.PROGRAM + "/0.pack": b""}, "Error"),
        ({paths.PROGRAM + "/importer.mpy": b"junk"}, "Error"),
    ],
)
def test_a_broken_installation_shows_dashes_and_leaves_the_repl(harm, said):
    ring, output = outcome(gadget_files() | harm)
    assert ring == DASHES and said in output


def test_the_first_light_is_on_the_flashed_pin_before_any_other_code_is_read():
    flashed = {"guests": [{"name": '"ring_pin":9,'}], "ring_pin": 7}
    files = gadget_files(flashed) | {paths.PROGRAM + "/importer.mpy": b"junk"}
    said, _ = run_on_micropython("run_main", files, grounded=[], prelude="")
    (pin, glow), _dashes = said["sent"]
    assert pin == 7 and glow == sorted(glow, reverse=True) and glow[0] > glow[-1] > 0
    assert len(glow) == 12 * 3, "the smallest ring takes it all, and any ring's Home covers it"


@pytest.mark.parametrize(("each_try_ms", "ending"), [(3000, "SystemExit"), (0, "MemoryError")])
def test_a_heap_that_keeps_failing_is_reset_unless_it_was_fresh(each_try_ms, ending):
    prelude = f"""
def starve():
    machine.clock.virtual_ms += {each_try_ms}
    raise MemoryError
machine.unique_id = starve
"""
    assert ending in outcome(gadget_files(), prelude=prelude)[1]
