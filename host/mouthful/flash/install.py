"""`mouthful flash`, from finding the board to seeing it run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mouthful.build import image, micropython, payload, room
from mouthful.build.boards import Board
from mouthful.decks.compiler import CompiledDeck
from mouthful.device import bootsel, client, ports, survey
from mouthful.device.repl import Repl
from mouthful.flash import carry_over, plan, target, update
from mouthful.flash.dialogue import Dialogue
from mouthful.history.store import pull
from mouthful.system.errors import ProblemError
from mouthful.system.terminal import warn
from mouthful_core import space

# littlefs needs a few blocks of its own to copy into while it writes.
_WORKING_BLOCKS = 4


@dataclass
class Order:
    """What the user asked for, read and checked before any board is touched."""

    board: Board
    micropython: Path | None
    program: dict[str, bytes]
    settings: dict[str, Any] | None  # None keeps the gadget's
    decks: list[CompiledDeck]
    decks_to_remove: tuple[str, ...]
    reinstall: bool


class Installer:
    def __init__(self, order: Order, dialogue: Dialogue) -> None:
        self._order = order
        self._dialogue = dialogue
        self._say = dialogue.say

    def flash(self, port: str | None) -> None:
        found = target.find(port)
        self._confirm_running(
            self._fill_drive(found) if isinstance(found, Path) else self._renew(found)
        )

    def _fill_drive(self, drive: Path) -> str:
        order = self._order
        bootsel.check_chip(drive)
        self._say(f"Found a board in BOOTSEL mode at {drive}; taking it for a {order.board.title}.")
        files = order.program | payload.assemble(order.settings or {}, order.decks, warn=warn)
        built = image.build(order.board, files, order.micropython, self._say)
        self._dialogue.require(
            "Installing erases whatever is on the board, which cannot be read in BOOTSEL mode. "
            "If it holds games, plug it in again without BOOTSEL: then `mouthful pull` saves them, "
            "and `mouthful flash` keeps them.",
            "Erase it, and install Mouthful?",
            default=True,
        )
        return self._copy(built, drive)

    def _copy(self, built: image.Image, drive: Path) -> str:
        others = ports.micropython_ports()
        with self._dialogue.progress(
            "Copying MicroPython and Mouthful", len(built.data)
        ) as advance:
            bootsel.copy_to(drive, built.data, advance)
        return target.await_port(drive, others)

    def _renew(self, port: str) -> str:
        order = self._order
        with Repl(port) as repl:
            found = survey.take(repl)
            interpreter = found.interpreter
            self._say(
                f"Found a {interpreter.machine} at {port}, on MicroPython {interpreter.release}."
            )
            self._check_board(interpreter)
            settings, kept = carry_over.read(
                repl, found, order.settings, order.decks, order.decks_to_remove, self._say
            )
            files = order.program | payload.assemble(settings, order.decks, kept, warn)
            kept_paths = [payload.deck_path(deck.info) for deck in kept]
            if interpreter.can_run_mouthful and not order.reinstall:
                self._update(repl, found, files, kept_paths)
                return port
            files |= {path: repl.read_file(path) for path in kept_paths}
        return self._reinstall(port, found, files)

    def _check_board(self, interpreter: survey.Interpreter) -> None:
        if not interpreter.board and not interpreter.is_unix_port:
            self._dialogue.require(
                "That is not a Pico or a Pico W, so its pins and battery reading may differ.",
                "Install Mouthful all the same?",
                default=False,
            )

    def _update(
        self, repl: Repl, found: survey.Survey, files: dict[str, bytes], kept_paths: list[str]
    ) -> None:
        if self._order.micropython:
            board = found.interpreter.board or self._order.board
            micropython.obtain(board, self._order.micropython, self._say)
            self._say("Keeping the board's MicroPython; add --reinstall to replace it.")
        changes = plan.make(found, files, kept_paths)
        if changes.is_empty:
            self._say("The gadget is up to date, so nothing was written.")
            return
        if changes.growth_blocks > 0:
            free_blocks = found.free_blocks + found.pulled_blocks - changes.growth_blocks
            room.checked_games(free_blocks, found.unpulled_games)
        if changes.set_aside:
            self._dialogue.require(
                f"The board holds another program ({', '.join(changes.set_aside)}), "
                "which would be renamed to .bak and no longer run.",
                "Replace it with Mouthful?",
                default=False,
            )
        self._make_room(repl, found, changes)
        update.apply(repl, changes, self._dialogue)

    def _make_room(self, repl: Repl, found: survey.Survey, changes: plan.Plan) -> None:
        """Only the firmware deletes games, since it alone checks them against their receipts."""
        least = changes.peak_blocks + _WORKING_BLOCKS if changes.peak_blocks else 0
        ample = max(least, changes.growth_blocks + space.PLAY_RESERVE_BLOCKS)
        free_blocks = found.free_blocks
        if free_blocks < ample and found.pulled_blocks and not changes.is_unfinished:
            self._say("Making room: the oldest games that have been pulled leave the gadget.")
            with repl.released(), client.connect(repl.port) as gadget:
                gadget.request("spare", str(ample))
            free_blocks = survey.take(repl).free_blocks
        if free_blocks < least:
            raise ProblemError(
                "The gadget has no room to take the update.",
                "Run `mouthful flash --reinstall`, which offers to pull the games first.",
            )

    def _reinstall(self, port: str, found: survey.Survey, files: dict[str, bytes]) -> str:
        order = self._order
        if not found.interpreter.can_run_mouthful:
            self._say("Mouthful cannot run on that MicroPython.")
        built = image.build(
            found.interpreter.board or order.board, files, order.micropython, self._say
        )
        self._dialogue.require(
            "Installing MicroPython afresh erases the board's games and any files not Mouthful's.",
            "Go on?",
            default=False,
        )
        if found.unpulled_games and self._dialogue.agrees(
            f"Games that were never pulled: {found.unpulled_games}.",
            "Pull them first?",
            default=True,
        ):
            pull.pull(port).require_complete()
            self._say("They are now in `mouthful history`.")
        others = bootsel.find_drives()
        with Repl(port) as repl:
            repl.enter_bootloader()
        return self._copy(built, target.await_drive(others))

    def _confirm_running(self, port: str) -> None:
        try:
            with client.connect(port) as gadget:
                version, games = gadget.hello()["version"], gadget.health()["games_that_fit"]
        except client.NoAnswerError as error:
            raise ProblemError(
                "Mouthful's files are in place, but the gadget does not answer.",
                "Run `mouthful doctor` to see why.",
            ) from error
        self._say(f"Mouthful {version} is running, with room for {games} more games.")
        if games < room.FEWEST_GAMES:
            self._say("Run `mouthful pull`, so that stored games can make way for new ones.")
