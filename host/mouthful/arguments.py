"""Arguments and options that several commands share."""

from pathlib import Path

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
