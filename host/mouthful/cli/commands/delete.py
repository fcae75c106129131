import click


@click.command()
@click.argument("games", nargs=-1, required=True, metavar="GAME...")
def command(games: tuple[str, ...]) -> None:
    """Hide games from every list and figure.

    GAME is a number from `mouthful history`, the start of an id, `last`, or several, as in 3-5,8.
    They keep their numbers, and `mouthful restore` brings them back.
    """
    from mouthful.cli.deleting import set_deleted

    set_deleted(games, True)
    click.echo("`mouthful history --deleted` lists them, and `mouthful restore` brings them back.")
