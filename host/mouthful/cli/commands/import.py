# ruff: noqa: N999 - the module is named for its subcommand
from pathlib import Path

import click

from mouthful.cli import arguments
from mouthful.system.errors import ProblemError


@click.command()
@click.argument("paths", nargs=-1, required=True, type=arguments.PATH, metavar="FOLDER_OR_FILE...")
def command(paths: tuple[Path, ...]) -> None:
    """Add raw logs that `mouthful export` wrote, or the .zip that the play page saved.

    Games that are here already are not added twice, and keep the names and dates that they have.
    """
    from mouthful.history.store.export_zip import read_logs_and_zips
    from mouthful.history.store.games import open_history
    from mouthful.history.store.incoming_logs import Intake
    from mouthful.history.views.game_list import print_intake

    arrivals, faults = read_logs_and_zips(paths)
    if arrivals:
        with open_history() as history:
            intake = Intake()
            history.add(arrivals, intake)
            print_intake(history, intake, "Imported")
    if faults:
        raise ProblemError(
            "\n".join(faults),
            "Import a folder that `mouthful export --out FOLDER` wrote, or the play page's .zip.",
        )
