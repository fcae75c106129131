import click

from mouthful.cli import help_text

_EXAMPLES = {
    "delete last": "Hide the latest game.",
    "delete 3-5,8": "Hide games 3, 4, 5 and 8.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.argument("games", nargs=-1, required=True, metavar="GAME...")
def command(games: tuple[str, ...]) -> None:
    """Hide games from every list and figure.

    GAME is a number from `mouthful history`, the start of an id, `last`, or several, as in 3-5,8.
    They keep their numbers, and `mouthful restore` brings them back.
    """
    from mouthful.cli.deleting import set_deleted

    set_deleted(games, True)
    click.echo("`mouthful history --deleted` lists them, and `mouthful restore` brings them back.")
