"""What the user asked for, and the files that it comes to on a given board."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mouthful.decks.bundled import compile_bundled
from mouthful.decks.compiler import CompiledDeck
from mouthful.flash import carry_over, which_board
from mouthful.image import deal_table, payload, settings
from mouthful.image.boards import AnyBoard, Chip
from mouthful.image.deck_list import Bundled
from mouthful.system.errors import ProblemError
from mouthful.system.terminal import warn
from mouthful_core.deckfile import DeckInfo


class Contents(NamedTuple):
    board: AnyBoard
    files: dict[str, bytes]
    kept_paths: list[str]  # of the decks that stay, which `files` lacks
    superseded_paths: list[str]  # of kept decks that have become two files


@dataclass
class Request:
    """It is read and checked, as far as can be, before any board is touched."""

    board: which_board.Named | None
    micropython: Path | None
    program: dict[str, bytes]
    settings: dict[str, Any] | None  # None keeps the gadget's
    decks: list[CompiledDeck]
    decks_to_remove: tuple[str, ...]
    reinstall: bool
    why_that_board: str = "as --board says"
    changes: dict[str, Any] = field(default_factory=dict)  # to the settings that are kept
    bundled: Bundled = compile_bundled

    def contents_for(
        self, chip: Chip, machine: str | None, source: carry_over.Source, say: payload.Warn
    ) -> Contents:
        """`machine` is what the board's MicroPython calls it, and None in BOOTSEL mode."""
        flashed = carry_over.last_flashed(source, say)
        board = which_board.choose(
            chip, self.board, self.why_that_board, flashed, machine, self.micropython, say
        )
        wired = which_board.as_wired(board, flashed, say)
        given, kept = carry_over.settings_and_decks(
            source, flashed, self.settings, self.decks, self.decks_to_remove, say
        )
        given.update(self.changes)
        self._check_settings(wired, given)
        decks = carry_over.described_in_full(source, flashed, kept)
        files = self.program | payload.assemble(
            given,
            [*self.decks, *decks],
            warn,
            wired,
            self.bundled,
            are_settings_kept=self.settings is None,
        )
        deal_table.of(files).show(say)
        kept_paths = [payload.deck_path(deck) for deck in decks if isinstance(deck, DeckInfo)]
        superseded = set(map(payload.deck_path, kept)) - {*kept_paths, *files}
        return Contents(board, files, kept_paths, sorted(superseded))

    def _check_settings(self, board: AnyBoard, given: dict[str, Any]) -> None:
        try:
            settings.check_for(board, given, warn)
        except ProblemError as problem:
            if self.settings is None:
                how = "To replace the gadget's settings, give yours with --config."
            elif given != self.settings:
                how = "To replace the gadget's wiring, give your settings a [hardware] table."
            else:
                raise
            raise ProblemError(problem.cause, f"{problem.fix} {how}") from problem
