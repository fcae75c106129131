from typing import Any

import click

from mouthful.cli import arguments


@click.command()
@arguments.filters
@arguments.as_json
def command(as_json: bool, **choices: Any) -> None:
    """List the games that were pulled, oldest first."""
    import json

    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import Filter, no_games
    from mouthful.history.views.game_list import print_games, warn_of_faults
    from mouthful.system.terminal import printable

    chosen = Filter(**choices)
    with open_history() as history:
        entries = chosen.apply(history, history.entries())
        if as_json:
            click.echo("[" + ",\n ".join(json.dumps(entry.as_json()) for entry in entries) + "]")
        elif entries:
            print_games(entries)
        else:
            click.echo(printable(str(no_games(chosen))))
        warn_of_faults(history, entries)
