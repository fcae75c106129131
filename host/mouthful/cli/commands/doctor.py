import os
import textwrap

import click

from mouthful.cli import arguments, help_text
from mouthful.system.terminal import printable

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}
_INDENT = " " * 19
_WIDTH = 80 - len(_INDENT)
_EXAMPLES = {
    "doctor": "Find the gadget, and check it.",
    "doctor --port COM3": "Check the gadget on this port.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@arguments.port
def command(port: str | None) -> None:
    """Check this computer and the gadget, and say what to do."""
    from mouthful.device.doctor.checks import examine

    faults = 0
    for finding in examine(port):
        faults += finding.level == "fault"
        paragraphs = f"{finding.text}\n{finding.fix}".replace("\r\n", "\n").split("\n")
        lines = [
            line
            for text in paragraphs
            for line in textwrap.wrap(
                printable(text), _WIDTH, break_long_words=False, break_on_hyphens=False
            )
        ]
        colour = None if os.environ.get("NO_COLOR") else _COLOURS[finding.level]
        level = click.style(f"{finding.level:6}", fg=colour, reset=bool(colour))
        click.echo(f"{level}{finding.topic:13}" + f"\n{_INDENT}".join(lines))
    click.echo(f"\n{faults or 'No'} fault{'' if faults == 1 else 's'} found.")
    if faults:
        raise SystemExit(1)
