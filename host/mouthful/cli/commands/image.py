from pathlib import Path

import click

from mouthful.cli import arguments, help_text
from mouthful.decks.read.options import ReadOptions
from mouthful.system.errors import ProblemError

_EXAMPLES = {
    "image --out mouthful.uf2": "Write a file that anyone can drag onto a new Pico.",
    "image --board macropad --out party.uf2 jokes.txt": "Write one for a MacroPad, with a deck.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@arguments.out(".uf2", "Where to write.", required=True)
@arguments.force
@arguments.board
@arguments.config
@arguments.micropython
@arguments.read_options
@arguments.decks
def command(
    out: Path,
    force: bool,
    board_name: str | None,
    config: Path | None,
    micropython: Path | None,
    read_options: ReadOptions,
    decks: tuple[Path, ...],
) -> None:
    """Write MicroPython and Mouthful as one UF2 file."""
    from mouthful.flash.dialogue import Dialogue
    from mouthful.image import boards, bytecode, combined_uf2, deal_table, payload, settings
    from mouthful.image.micropython import board_meant_by
    from mouthful.system import overwrite_guard
    from mouthful.system.terminal import warn

    say = Dialogue().say
    named = None if board_name is None else boards.named(board_name)
    for source in (config, micropython, *decks):
        if source and source.exists() and out.exists() and out.samefile(source):
            raise ProblemError(f"{out} is also one of the inputs.", "Give --out another name.")
    of_file = board_meant_by(micropython)
    board = named or of_file or boards.PICO
    if of_file:
        board = boards.fitted_with(board, of_file.chip)
    given = settings.read(config, read_options.encoding, warn)
    settings.check_for(board, given, warn)
    files = payload.data_files(given, decks, read_options, warn, board) | bytecode.program_files()
    deal_table.of(files).show(say)
    built = combined_uf2.build(board, files, micropython, say)
    overwrite_guard.write(out, built.data, force)
    say(f"Wrote {out} for the {board.title}, with room for {built.games_that_fit} games.")
    for variant in boards.variants_of(board):
        say(
            f"It is for one with a {boards.usual_with(board.chip).title}. "
            f"With a {boards.usual_with(variant.chip).title}, use --board {variant.option}."
        )
    say(
        f"Copy it to the board's BOOTSEL drive, {board.chip.drive_label}. "
        "That erases any games there, so pull them first."
    )
