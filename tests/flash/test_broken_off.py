"""An update of a small program, broken off at every command and at every write to flash."""

import itertools
import random

import pytest

from mouthful.device import inventory
from mouthful.device.repl import Repl
from mouthful.flash import update, update_plan
from mouthful.flash.dialogue import Dialogue
from mouthful.image import filesystem
from mouthful.system.errors import ProblemError
from mouthful_core import paths
from tools.unix_port.gadget import UnixGadget

pytestmark = pytest.mark.slow

noise = random.Random(1).randbytes
SAME = {"/mouthful/same.mpy": noise(600)}
OLD = SAME | {
    paths.MAIN: b"# mouthful_rp2, old",
    "/mouthful/changed.mpy": noise(700),
    "/mouthful/gone/stale.py": noise(50),
    paths.SETTINGS: b"old",
}
NEW = SAME | {
    paths.MAIN: b"# mouthful_rp2, new",
    "/mouthful/changed.mpy": noise(4200),
    "/mouthful/added/fresh.mpy": noise(50),
    paths.SETTINGS: b"new",
}
DATA = {
    paths.GAMES + "/finished": noise(3000),
    paths.PLAYING + "/current": noise(100),
    paths.CHOICES: noise(40),
}


def flash(gadget, before_command=None):
    with Repl(gadget.port) as repl:
        changes = update_plan.make(inventory.take(repl), NEW)
        if before_command:
            run = repl.run
            repl.run = lambda code: run(before_command(repl, code))
        if not changes.is_empty:
            update.apply(repl, changes, Dialogue())


def state_of(gadget):
    files = gadget.files
    assert DATA.items() <= files.items()
    for path in files.keys() & (OLD | NEW).keys():
        assert files[path] in (OLD.get(path), NEW.get(path)), "no file is ever half-written"
    if paths.UPDATING in files:
        assert paths.MAIN in files
        return "marked"
    assert files in (OLD | DATA, NEW | DATA)
    return "old" if files == OLD | DATA else "new"


def states_after_each_break(gadget, broken_flash):
    """Breaks at step 1, 2, 3 and so on, until the update gets through."""
    start, states = gadget.image, []
    while True:
        gadget.power_off()
        gadget.image = start
        gadget.power_on()
        try:
            broken_flash(step=len(states) + 1)
        except ProblemError as problem:
            assert "no game is lost" in str(problem)
        else:
            assert state_of(gadget) == "new"
            return states
        states.append(state_of(gadget))
        flash(gadget)
        assert state_of(gadget) == "new"


def test_the_power_fails_at_every_write(tmp_path):
    def broken_flash(step):
        gadget.cut_power_at_write(step)
        try:
            flash(gadget)
        finally:
            gadget.cut_power_at_write(None)
            gadget.power_on()

    with UnixGadget(tmp_path, OLD | DATA) as gadget:
        states = states_after_each_break(gadget, broken_flash)
    assert len(states) > 30
    assert states == sorted(states, key=["old", "marked", "new"].index)


@pytest.mark.parametrize("is_mid_command", [False, True])
def test_the_host_stops_at_every_command(tmp_path, is_mid_command):
    def broken_flash(step):
        def before_command(repl, code):
            if next(commands) < step:
                return code
            if is_mid_command:
                # As if the host were killed: half a command is sent, and nothing is tidied up.
                repl._wire.write(b"\x05A\x01" + code[: min(40, len(code) // 2)].encode())
                repl._wire.close()
            raise KeyboardInterrupt

        commands = itertools.count(1)
        flash(gadget, before_command)

    with UnixGadget(tmp_path, OLD | DATA) as gadget:
        states = states_after_each_break(gadget, broken_flash)
    assert states == ["old"] + ["marked"] * (len(states) - 1)
    assert len(states) > 20


def test_a_file_that_arrives_damaged_is_not_installed(tmp_path):
    with UnixGadget(tmp_path, OLD | DATA) as gadget:
        with pytest.raises(ProblemError, match=r"/main\.py arrived damaged"):
            flash(gadget, lambda repl, code: code.replace("(b'I", "(b'J"))
        assert state_of(gadget) == "marked"


def test_only_what_changed_is_written(tmp_path):
    with UnixGadget(tmp_path, OLD | DATA) as gadget:
        with Repl(gadget.port) as repl:
            found = inventory.take(repl)
        assert gadget.writes == 0
    assert found.free_blocks == filesystem.build(OLD | DATA, 352)[1]
    changes = update_plan.make(found, NEW)
    assert changes.writes.keys() == NEW.keys() - SAME.keys()
    assert changes.stale == ["/mouthful/gone/stale.py", "/mouthful/gone"]
