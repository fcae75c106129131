# ruff: noqa: N999 - the module is named for its subcommand
from pathlib import Path

import click

from mouthful import arguments
from mouthful.errors import ProblemError


@click.command()
@click.argument("paths", nargs=-1, required=True, type=arguments.PATH, metavar="FOLDER_OR_FILE...")
def command(paths: tuple[Path, ...]) -> None:
    """Add raw logs that `mouthful export` wrote.

    Games that are here already are not added twice, and keep their names and dates.
    """
    from mouthful.history.archive import read_logs
    from mouthful.history.arrivals import Intake
    from mouthful.history.listing import print_intake
    from mouthful.history.store import open_history

    arrivals, faults = read_logs(paths)
    if arrivals:
        with open_history() as history:
            intake = Intake()
            history.add(arrivals, intake)
            print_intake(history, intake, "Imported")
    if faults:
        raise ProblemError(
            "\n".join(faults), "Import a folder that `mouthful export --out FOLDER` wrote."
        )
