from typing import Any

import click

from mouthful.cli import arguments, help_text

_EXAMPLES = {
    "history": "List every game.",
    "history --player Ann --since 2026-01-01": "List the games that Ann has played since that day.",
    "history --json": "Print the list for another program.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@arguments.filters
@click.option("--deleted", is_flag=True, help="List the deleted games instead.")
@arguments.as_json
def command(deleted: bool, as_json: bool, **choices: Any) -> None:
    """List the games that were pulled, oldest first."""
    import json

    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import Filter, no_games
    from mouthful.history.views.game_table import print_games
    from mouthful.history.views.notices import warn_of_faults
    from mouthful.system.styled_lines import Line, print_lines

    chosen = Filter(**choices)
    with open_history() as history:
        entries = [each for each in history.all_entries() if each.is_deleted == deleted]
        entries = chosen.apply(history, entries)
        if as_json:
            click.echo("[" + ",\n ".join(json.dumps(entry.as_json()) for entry in entries) + "]")
        elif entries:
            print_games(entries)
        elif deleted:
            click.echo("There are no such deleted games." if chosen else "No game is deleted.")
        else:
            print_lines([Line(str(no_games(chosen)))])
        warn_of_faults(history, entries)
