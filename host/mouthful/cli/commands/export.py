from pathlib import Path
from typing import Any

import click

from mouthful.cli import arguments
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted


@click.command()
@click.option(
    "--out", required=True, type=arguments.PATH, metavar="F", help="F.csv, F.json, or a folder."
)
@click.option("--semicolons", is_flag=True, help="For Excel where the decimal mark is a comma.")
@arguments.force
@arguments.filters
def command(out: Path, semicolons: bool, force: bool, **choices: Any) -> None:
    """Write the games as CSV, JSON or raw logs.

    F.csv gets the games, and F-moves.csv beside it their moves. A folder gets the raw logs, with
    names and dates, for `mouthful import`.
    """
    from mouthful.history.store import export_folder
    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import Filter, no_games
    from mouthful.history.views import export_tables
    from mouthful.history.views.game_list import warn_of_faults
    from mouthful.system.terminal import printable

    chosen, ending = Filter(**choices), "" if out.is_dir() else out.suffix.lower()
    if ending not in (".csv", ".json") and (ending[1:].isalpha() or out.is_file()):
        raise ProblemError(
            f"{out} is neither a .csv file, a .json file nor a folder.",
            "Choose one of those. Excel opens the .csv.",
        )
    with open_history() as history:
        entries = chosen.apply(history, history.entries())
        game_ids, written = {entry.game_id for entry in entries}, str(out)
        if chosen and not entries:
            raise no_games(chosen)
        if ending == ".csv":
            separator = ";" if semicolons else ","
            moves = export_tables.write_csv(history, entries, out, separator, force)
            written += f" and {moves}"
        elif ending == ".json":
            export_tables.write_json(history, entries, out, force)
        else:
            game_ids = game_ids if chosen else set(history.notes())
            export_folder.write_logs(history, game_ids, out)
        click.echo(printable(f"Wrote {counted(len(game_ids), 'game')} to {written}."))
        warn_of_faults(history, entries)
