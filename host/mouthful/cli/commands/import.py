# ruff: noqa: N999 - the module is named for its subcommand
from pathlib import Path

import click

from mouthful.cli import arguments, help_text
from mouthful.system.errors import ProblemError

_EXAMPLES = {
    "import backup.zip": "Restore a backup, or add the games that the play page saved.",
    "import shared-folder": "Add the games that other computers exported to a folder.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.argument("paths", nargs=-1, required=True, type=arguments.PATH, metavar="FOLDER_OR_FILE...")
def command(paths: tuple[Path, ...]) -> None:
    """Restore a backup, or add another computer's games.

    It takes a .zip or a folder from `mouthful export`, or the .zip that the play page saved.
    No game is added twice. Where both sides have edited the same thing, the later edit stays.
    """
    from mouthful.history.store.archive import read_logs
    from mouthful.history.store.games import open_history
    from mouthful.history.store.incoming_logs import Intake
    from mouthful.history.views.notices import print_intake

    arrivals, faults = read_logs(paths)
    if arrivals:
        with open_history() as history:
            intake = Intake()
            history.add(arrivals, intake)
            print_intake(history, intake, "Imported")
    if faults:
        raise ProblemError(
            "\n".join(faults),
            "Import takes a .zip or a folder from `mouthful export`, or the play page's .zip.",
        )
