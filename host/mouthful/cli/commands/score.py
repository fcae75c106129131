import click

from mouthful.cli import help_text

_EXAMPLES = {
    "score last B=9": "Set team B's score in the latest game.",
    "score 3 B=": "Undo your correction of B's score in game 3.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.argument("game")
@click.argument("scores", nargs=-1, required=True, metavar="B=9...")
def command(game: str, scores: tuple[str, ...]) -> None:
    """Correct a game's final score. The winners follow.

    GAME is a number from `mouthful history`, the start of an id, or `last`. `B=` alone goes back to
    the score that the gadget recorded.
    """
    from mouthful.history.store.edits import scoring
    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import find_games
    from mouthful.history.views.notices import print_edits

    with open_history() as history:
        changes = {entry.game_id: scoring(entry, scores) for entry in find_games(history, game)}
        print_edits(history, history.edit(changes))
