import click

from mouthful.cli import help_text

_EXAMPLES = {
    "restore 4": "Bring back game 4.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.argument("games", nargs=-1, required=True, metavar="GAME...")
def command(games: tuple[str, ...]) -> None:
    """Bring back games that were deleted.

    GAME is a number from `mouthful history --deleted`, the start of an id, or several, as in 3-5,8.
    `last` is the last of that list. To restore a backup, use `mouthful import`.
    """
    from mouthful.cli.deleting import set_deleted

    set_deleted(games, False)
