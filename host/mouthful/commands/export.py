from pathlib import Path
from typing import Any

import click

from mouthful import arguments
from mouthful.errors import ProblemError
from mouthful.history.filter_options import filters


@click.command()
@click.option(
    "--out", required=True, type=arguments.PATH, metavar="F", help="F.csv, F.json, or a folder."
)
@click.option("--semicolons", is_flag=True, help="For Excel where the decimal mark is a comma.")
@filters
def command(out: Path, semicolons: bool, **choices: Any) -> None:
    """Write the games as CSV, JSON or raw logs.

    F.csv gets the games, and F-moves.csv beside it their moves. A folder gets the raw logs, with
    names and dates, for `mouthful import`.
    """
    from mouthful.history import archive, exporting
    from mouthful.history.listing import warn_of_faults
    from mouthful.history.selecting import Filter, no_games
    from mouthful.history.store import open_history
    from mouthful.history.wording import counted
    from mouthful.terminal import printable

    chosen, ending = Filter(**choices), "" if out.is_dir() else out.suffix.lower()
    if ending not in (".csv", ".json") and (ending[1:].isalpha() or out.is_file()):
        raise ProblemError(
            f"{out} is neither a .csv file, a .json file nor a folder.",
            "Choose one of those. Excel opens the .csv.",
        )
    with open_history() as history:
        entries = chosen.apply(history.entries())
        game_ids, written = {entry.game_id for entry in entries}, str(out)
        if chosen and not entries:
            raise no_games(chosen)
        if ending == ".csv":
            moves = exporting.write_csv(history, entries, out, ";" if semicolons else ",")
            written += f" and {moves}"
        elif ending == ".json":
            exporting.write_json(history, entries, out)
        else:
            game_ids = game_ids if chosen else set(history.notes())
            archive.write_logs(history, game_ids, out)
        click.echo(printable(f"Wrote {counted(len(game_ids), 'game')} to {written}."))
        warn_of_faults(history, entries)
