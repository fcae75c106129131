from pathlib import Path

import click

from mouthful.cli import arguments, help_text
from mouthful.decks.read.options import ReadOptions

_EXAMPLES = {
    "flash": "Install or update, with the settings in mouthful.toml if there is one.",
    "flash jokes.txt": "Add your own cards too.",
    "flash --board macropad": "Install on a new MacroPad. The gadget remembers its board.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@arguments.port
@arguments.board
@arguments.config
@arguments.micropython
@arguments.read_options
@click.option(
    "--remove-deck", multiple=True, metavar="NAME", help="Take one of your decks off the gadget."
)
@click.option("--reinstall", is_flag=True, help="Install MicroPython afresh, keeping the games.")
@click.option("--yes", "-y", is_flag=True, help="Answer yes to every question.")
@arguments.decks
def command(
    port: str | None,
    board_name: str | None,
    config: Path | None,
    micropython: Path | None,
    read_options: ReadOptions,
    remove_deck: tuple[str, ...],
    reinstall: bool,
    yes: bool,
    decks: tuple[Path, ...],
) -> None:
    """Install or update Mouthful on a board.

    An update keeps the games, and the decks that you flashed before.
    """
    from mouthful.flash import which_board
    from mouthful.flash.dialogue import Dialogue
    from mouthful.flash.install import Installer
    from mouthful.flash.request import Request
    from mouthful.image import bytecode, payload, settings
    from mouthful.system.terminal import warn

    dialogue = Dialogue(always_yes=yes)
    request = Request(
        board=None if board_name is None else which_board.asked_for(board_name),
        micropython=micropython,
        settings=settings.read(config, read_options.encoding, warn)
        if settings.locate(config)
        else None,
        decks=payload.compile_own_decks(decks, read_options, warn),
        decks_to_remove=remove_deck,
        reinstall=reinstall,
        program=bytecode.program_files(),
    )
    Installer(request, dialogue).flash(port)
