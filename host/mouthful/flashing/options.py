"""Command-line options that `flash` and `image` share."""

import click

from mouthful import arguments

board = click.option(
    "--board", "board_name", default="pico", metavar="B", help="pico (the default) or pico_w."
)
micropython = click.option(
    "--micropython",
    type=arguments.PATH,
    metavar="F.uf2",
    help="MicroPython for the board. By default the pinned release is downloaded, once.",
)
