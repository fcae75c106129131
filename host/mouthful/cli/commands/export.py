from pathlib import Path
from typing import Any

import click

from mouthful.cli import arguments, help_text
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted

_EXAMPLES = {
    "export --out backup.zip": "Back up every game, with its names and corrections.",
    "export --evening last --out party.csv": "Write the latest evening for a spreadsheet.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.option(
    "--out",
    required=True,
    type=arguments.PATH,
    metavar="F",
    help="F.zip, F.csv, F.json, or a folder.",
)
@click.option("--semicolons", is_flag=True, help="For Excel where the decimal mark is a comma.")
@arguments.force
@arguments.filters
def command(out: Path, semicolons: bool, force: bool, **choices: Any) -> None:
    """Back up the history, or write its games as CSV or JSON.

    F.zip or a folder gets the raw logs and all edits, for `mouthful import`, and keeps what it
    already holds. F.csv gets the games, and F-moves.csv beside it their moves.
    """
    from mouthful.history.store import archive
    from mouthful.history.store.games import open_history
    from mouthful.history.store.selection import Filter, no_games
    from mouthful.history.views import export_tables
    from mouthful.history.views.notices import warn_of_faults
    from mouthful.system.terminal import printable

    chosen, ending = Filter(**choices), "" if out.is_dir() else out.suffix.lower()
    if ending not in (".zip", ".csv", ".json") and (ending[1:].isalpha() or out.is_file()):
        raise ProblemError(
            f"{out} is neither a .zip, .csv or .json file, nor a folder.",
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
            if ending == ".zip":
                held = archive.write_zip(history, game_ids, out, force)
            else:
                held = archive.write_folder(history, game_ids, out)
            if deleted := sum(
                e.is_deleted and e.game_id in game_ids for e in history.all_entries()
            ):
                written += f", with {deleted:,} marked as deleted"
            if held > len(game_ids):
                written += f". It keeps {held - len(game_ids):,} more from before"
        click.echo(printable(f"Wrote {counted(len(game_ids), 'game')} to {written}."))
        warn_of_faults(history, entries)
