"""`mouthful flash`, from finding the board to seeing it run."""

from mouthful.device import inventory, ports
from mouthful.device.bootsel import Drive
from mouthful.device.repl import Repl
from mouthful.flash import board_location, in_place
from mouthful.flash.carry_over import Source
from mouthful.flash.dialogue import Dialogue
from mouthful.flash.reinstall import Reinstaller
from mouthful.flash.request import Contents, Request
from mouthful.image import combined_uf2, micropython
from mouthful.image.boards import DOWNLOADS_PAGE, AnyBoard, Board
from mouthful.system.errors import ProblemError


class Installer:
    def __init__(self, request: Request, dialogue: Dialogue) -> None:
        self._request = request
        self._dialogue = dialogue
        self._say = dialogue.say
        self._reinstaller = Reinstaller(request, dialogue)

    def flash(self, port: str | None) -> None:
        found = board_location.find(port, self._request.board, self._dialogue)
        if isinstance(found, str) and (board := ports.circuitpython_ports().get(found)):
            if self._request.board not in (None, board):
                raise ports.runs_circuitpython(found, board)
            found = board_location.leave_circuitpython(found, board, self._dialogue)
            self._request.board, self._request.why_that_board = board, "as its CircuitPython said"
        port = self._on_drive(found) if isinstance(found, Drive) else self._on_port(found)
        in_place.confirm_running(port, self._dialogue)

    def _on_drive(self, drive: Drive) -> str:
        self._say(f"Found an {drive.chip.name} in BOOTSEL mode at {drive.folder}.")
        return self._reinstaller.resume_on_drive(drive) or self._install(drive)

    def _on_port(self, port: str) -> str:
        with Repl(port) as repl:
            interpreter = inventory.identify(repl)
            self._say(f"Found MicroPython {interpreter.release} at {port}: {interpreter.machine}.")
            return self._reinstaller.resume_on_port(repl, interpreter) or self._renew(repl)

    def _install(self, drive: Drive) -> str:
        board, files, *_ = self._request.contents_for(drive.chip, None, Source.of({}), self._say)
        if not isinstance(board, Board):
            raise ProblemError(
                "--board other is for a board that already runs MicroPython.",
                f"Install its own from {DOWNLOADS_PAGE}, or flash it once without --board.",
            )
        built = combined_uf2.build(board, files, self._request.micropython, self._say)
        self._dialogue.require(
            "Installing erases whatever is on the board, which cannot be read in BOOTSEL mode. "
            "If it holds games, plug it in again without BOOTSEL: then `mouthful pull` saves them, "
            "and `mouthful flash` keeps them.",
            "Erase it, and install Mouthful?",
        )
        return board_location.fill(drive, built.data)

    def _renew(self, repl: Repl) -> str:
        found = inventory.take(repl)
        interpreter, source = found.interpreter, Source(found.files, repl.read_file)
        contents = self._request.contents_for(
            interpreter.chip, interpreter.machine, source, self._say
        )
        if interpreter.is_w_build:
            self._say(
                "That is a W build of MicroPython, and this Mouthful needs the plain build, "
                "which also has room for over 100 more games."
            )
        elif not interpreter.can_run_mouthful:
            self._say("Mouthful cannot run on that MicroPython.")
        elif not self._request.reinstall:
            self._doubt_build(contents.board, interpreter.machine)
            self._update(repl, found, contents)
            return repl.port
        return self._reinstaller.begin(repl, found, contents)

    def _doubt_build(self, board: AnyBoard, machine: str) -> None:
        """A board borrows a build only because the others may not start on it."""
        if isinstance(board, Board) and not board.own_build and machine != board.build.machine:
            self._say(
                f"That MicroPython may not always start on a {board.title}. "
                f"Add --reinstall to get {board.build.name}, which keeps the games."
            )

    def _update(self, repl: Repl, found: inventory.Inventory, contents: Contents) -> None:
        if self._request.micropython and isinstance(contents.board, Board):
            micropython.obtain(contents.board, self._request.micropython, self._say)
            self._say("Keeping the board's MicroPython; add --reinstall to replace it.")
        elif self._request.micropython:
            self._say("--micropython has no effect on such a board.")
        in_place.bring_up_to_date(repl, found, contents, self._dialogue)
