"""Why firmware does not answer, found out through MicroPython's REPL."""

from collections.abc import Iterator

from mouthful.device import inventory
from mouthful.device.doctor.findings import Finding, fault, note, ok, w_build
from mouthful.device.repl import Repl
from mouthful.image import boards
from mouthful.image.bytecode import Program
from mouthful.system.messages import Message
from mouthful_core import paths, sealed, space

_START_TIMEOUT_S = 2
_FLASH = "Run `mouthful flash`, which keeps the games."


def examine(port: str, program: Program) -> list[Finding]:
    """Restarts the gadget. Empty if nothing is wrong with it."""
    with Repl(port) as repl:
        found = inventory.take(repl)
        faults = list(_faults(found, program))
        crash = list(_last_crash(repl))
        repl.restart()
        faults = faults or list(_failed_start(repl.overhear(_START_TIMEOUT_S)))
    if not faults:
        return []
    games = space.games_that_fit(found.free_blocks + found.pulled_blocks)
    return [
        ok("Board", found.interpreter.machine),
        _micropython(found.interpreter),
        *faults,
        ok("Space", f"room for {games} more games; {found.unpulled_games} never pulled"),
        *crash,
    ]


def _micropython(interpreter: inventory.Interpreter) -> Finding:
    if interpreter.is_w_build:
        return w_build()
    if interpreter.can_run_mouthful:
        return ok("MicroPython", interpreter.release)
    return fault(
        "MicroPython",
        Message("gadget.unfit_micropython", f"Mouthful cannot run on {interpreter.release}."),
        "`mouthful flash` offers to replace it, and keeps the games."
        if boards.reporting(interpreter.machine)
        else f"Install the board's own from {boards.DOWNLOADS_PAGE}, and run `mouthful flash`.",
    )


def _faults(found: inventory.Inventory, program: Program) -> Iterator[Finding]:
    if found.other_programs:
        text = f"The board holds another program ({', '.join(found.other_programs)})."
        yield fault(
            "Firmware",
            Message("health.other_program", text),
            "`mouthful flash` sets it aside, after asking.",
        )
    elif paths.UPDATING in found.files:
        text = "An update or a reinstall was broken off."
        yield fault("Firmware", Message("health.broken_off", text), _FLASH)
    elif paths.MAIN not in found.files:
        text = "Mouthful is not installed."
        yield fault("Firmware", Message("gadget.not_installed", text), "Run `mouthful flash`.")
    elif differing := _differing_files(found, program):
        more = f" and {len(differing) - 1} more" if len(differing) > 1 else ""
        text = f"It is damaged, or of another version: see {differing[0]}{more}."
        yield fault("Firmware", Message("health.differs", text), _FLASH)
    elif not found.interpreter.can_run_mouthful:
        text = "It is installed, but cannot start."
        yield fault("Firmware", Message("gadget.unfit_micropython", text), "Replace MicroPython.")


def _differing_files(found: inventory.Inventory, program: Program) -> list[str]:
    return [path for path, data in program().items() if not found.holds(path, data)]


def _failed_start(printed: str) -> Iterator[Finding]:
    # MicroPython's banner follows whatever main.py said before it ended.
    last_words, banner, _ = printed.rpartition("MicroPython ")
    if "BACK and NEXT" in last_words:
        text = "BACK and NEXT both read as pressed at power-on, which skips the application."
        yield fault(
            "Buttons",
            Message("health.stuck", text, button="BACK + NEXT"),
            "If nobody is holding them, their pins are joined to ground: look for a short.",
        )
    elif banner:
        trace = last_words.strip()
        yield fault(
            "Firmware",
            Message("health.crash", f"It stops as it starts:\n{trace}", text=trace),
            "Run `mouthful flash` with your settings. If that does not help, report this text.",
        )


def _last_crash(repl: Repl) -> Iterator[Finding]:
    if paths.CRASH.rpartition("/")[2] in repl.list_folder(paths.DATA):
        try:
            text = sealed.unseal(repl.read_file(paths.CRASH)).get("text", "")
        except ValueError:
            text = "Its record is damaged."
        if text:
            said = Message("health.crash", text.strip(), text=text.strip())
            yield note("Last crash", said, "If it comes back after an update, report it.")
