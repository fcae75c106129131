"""Arguments and options that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from mouthful.decks.read.options import (
    BLANK_LINE,
    GRIDS,
    ReadOptions,
    checked_encoding,
    checked_separator,
)
from mouthful_core.options import RULES

# Whether a file exists is left to its reader, so that a missing one is status 1 with a fix.
PATH = click.Path(path_type=Path, readable=False)

port = click.option(
    "--port", metavar="P", help="A serial port or pyserial URL. By default the board is found."
)
config = click.option(
    "--config", type=PATH, metavar="F", help="Settings. By default ./mouthful.toml, if it exists."
)
decks = click.argument("decks", nargs=-1, type=PATH, metavar="[DECK]...")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
force = click.option("--force", is_flag=True, help="Replace a file that Mouthful did not write.")


def _boards_beginning(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from mouthful.image.boards import BOARDS

    return [each.option for each in BOARDS if each.option.startswith(typed)]


# For building an image.
board = click.option(
    "--board",
    "board_name",
    metavar="B",
    help="mouthful, mouthful_pico2, macropad, pico, pico_w, pico2, pico2_w, rp2040_zero or "
    'xiao_rp2040. `flash` also takes "other". By default the board that is found, or else pico.',
    shell_complete=_boards_beginning,
)
micropython = click.option(
    "--micropython",
    type=PATH,
    metavar="F.uf2",
    help="MicroPython for the board. By default the pinned release is downloaded, once.",
)

# For serving a page.
host = click.option(
    "--host",
    metavar="H",
    help="Where the page listens. By default this computer only; 0.0.0.0 lets in phones and TVs.",
)
web_port = click.option(
    "--web-port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The page's TCP port. 0 takes any that is free.",
)
no_browser = click.option("--no-browser", is_flag=True, help="Do not open the page in a browser.")

# For choosing games.
_FILTERS = (
    click.option(
        "--game", type=click.Choice(RULES, case_sensitive=False), help="Only this kind of game."
    ),
    click.option(
        "--player", metavar="NAME", multiple=True, help="Only games with this person. Repeatable."
    ),
    click.option(
        "--date",
        metavar="DAY",
        help='Only this day or minute: YYYY-MM-DD, "YYYY-MM-DD HH:MM", today or yesterday.',
    ),
    click.option("--since", metavar="DAY", help="Only this day and later."),
    click.option("--until", metavar="DAY", help="Only this day and earlier."),
    click.option("--gadget", metavar="ID", help="Only the gadget whose id starts like this."),
    click.option(
        "--evening", metavar="GAME", help="Only this game's evening: a number, an id or `last`."
    ),
)


def filters(command: Callable[..., Any]) -> Callable[..., Any]:
    """The command gets them as keywords, which make a `selection.Filter`."""
    for option in reversed(_FILTERS):
        command = option(command)
    return command


def read_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """For wherever a deck is named. The command gets them as one keyword of this name."""

    @click.option(
        "--column", metavar="C", help="The deck's column of card text: a heading, letter or number."
    )
    @click.option(
        "--grid",
        type=click.Choice(GRIDS, case_sensitive=False),
        help="Every cell is a card, with a category for each column, for each row, or none.",
    )
    @click.option(
        "--separator",
        metavar="S",
        type=checked_separator,
        help=f'What lies between cells, such as ":" or tab; or {BLANK_LINE}, between cards.',
    )
    @click.option(
        "--encoding",
        metavar="E",
        type=checked_encoding,
        help="The text's encoding, such as cp1251. By default it is detected.",
    )
    @click.option("--as-is", is_flag=True, help="Guess nothing: keep titles, numbers and bullets.")
    @functools.wraps(command)
    def with_read_options(**given: Any) -> Any:
        options = ReadOptions(*(given.pop(name) for name in ReadOptions._fields))
        return command(read_options=options, **given)

    return with_read_options


def out(ending: str, purpose: str, *, required: bool = False) -> Callable[[Any], Any]:
    """--out, which insists on its ending, so that a slip cannot replace another sort of file."""

    def check_ending(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
        if path and path.suffix.lower() != ending:
            raise click.BadParameter(f"the name must end in {ending}.")
        return path

    return click.option(
        "--out",
        type=PATH,
        metavar=f"F{ending}",
        required=required,
        callback=check_ending,
        help=purpose,
    )
