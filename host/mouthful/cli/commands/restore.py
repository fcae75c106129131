import click


@click.command()
@click.argument("games", nargs=-1, required=True, metavar="GAME...")
def command(games: tuple[str, ...]) -> None:
    """Bring back games that were deleted.

    GAME is a number from `mouthful history --deleted`, the start of an id, or several, as in 3-5,8.
    `last` is the last of that list. To restore a backup, use `mouthful import`.
    """
    from mouthful.cli.deleting import set_deleted

    set_deleted(games, False)
