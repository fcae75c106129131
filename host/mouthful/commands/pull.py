import sys

import click

from mouthful import arguments


@click.command()
@arguments.port
def command(port: str | None) -> None:
    """Copy new games from the gadget into the history."""
    from mouthful.history.asking import offer_naming
    from mouthful.history.listing import print_intake
    from mouthful.history.pulling import pull
    from mouthful.history.store import open_history
    from mouthful.terminal import warn

    result = pull(port)
    if result.used_repl:
        warn(
            "The firmware did not answer, so the gadget was stopped, read and restarted. "
            "If that happens again, run `mouthful doctor`."
        )
    with open_history() as history:
        arrived = print_intake(history, result.intake, "Pulled")
        if result.has_crashed:
            warn("The gadget has saved a crash. `mouthful doctor` shows it.")
        result.require_complete()
        if sys.stdin.isatty() and sys.stdout.isatty():
            offer_naming(history, [entry for entry in arrived if not entry.notes.names])
