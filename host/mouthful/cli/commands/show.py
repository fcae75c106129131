import click

from mouthful.cli import help_text

_EXAMPLES = {
    "show last": "Tell the latest game.",
    "show 3": "Tell game 3.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.argument("game")
def command(game: str) -> None:
    """Tell one game, turn by turn.

    GAME is a number from `mouthful history`, the start of an id, or `last`.
    """
    from mouthful.history.analysis.story import tell
    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import find_game
    from mouthful.history.views.game_story import print_story

    with open_history() as history:
        entry = find_game(history, game)
        story = tell(history.log(entry.game_id))
    print_story(entry, story)
