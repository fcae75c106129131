"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

# Whether a file exists is left to its reader, so that a missing one is status 1 with a cure.
PATH = click.Path(path_type=Path, readable=False)

port = click.option(
    "--port", metavar="P", help="A serial port or pyserial URL. By default the Pico is found."
)
config = click.option(
    "--config", type=PATH, metavar="F", help="Settings. By default ./mouthful.toml, if it exists."
)
decks = click.argument("decks", nargs=-1, type=PATH, metavar="[DECK]...")
column = click.option(
    "--column", metavar="C", help="The deck's column of card text: a heading, letter or number."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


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
