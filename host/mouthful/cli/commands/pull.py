import sys

import click

from mouthful.cli import arguments, help_text

_EXAMPLES = {
    "pull": "Find the gadget, and copy its new games.",
    "pull --port COM3": "Copy them from the gadget on this port.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@arguments.port
def command(port: str | None) -> None:
    """Copy new games from the gadget into the history.

    It does not disturb a game in play, and never adds a game twice.
    """
    from mouthful.cli.name_questions import offer_naming
    from mouthful.history.store.games import open_history
    from mouthful.history.store.pull import pull
    from mouthful.history.views.notices import print_intake
    from mouthful.system.terminal import warn

    with open_history() as history:
        result = pull(port, history)
        if result.used_repl:
            warn(
                "The firmware did not answer, so the gadget was stopped, read and restarted. "
                "If that happens again, run `mouthful doctor`."
            )
        arrived = print_intake(history, result.intake, "Pulled")
        if result.has_crashed:
            warn("The gadget has saved a crash. `mouthful doctor` shows it.")
        result.require_complete()
        if sys.stdin.isatty() and sys.stdout.isatty():
            offer_naming(history, [entry for entry in arrived if not entry.notes.seat_edits()])
