import sys
from pathlib import Path

import click

from mouthful.cli import arguments, help_text
from mouthful.system.errors import ProblemError

_EXAMPLES = {
    "init": "Ask who is coming, and write mouthful.toml.",
    'init Ann Bob Mia "Grandpa Joe"': "Write it for these four guests, with no questions.",
    "init --out birthday.toml": "Write another file, for `mouthful flash --config birthday.toml`.",
}


@click.command(cls=help_text.Command, examples=_EXAMPLES)
@click.argument("names", nargs=-1, metavar="[NAME]...")
@arguments.out(".toml", "Where to write. By default ./mouthful.toml.")
@click.option("--force", is_flag=True, help="Replace the file if it is there already.")
def command(names: tuple[str, ...], out: Path | None, force: bool) -> None:
    """Write a settings file for a party, with its guests.

    At a terminal it asks for their names, unless you give them here.
    """
    import shlex

    from mouthful.image.settings import USUAL_FILE, starter_file
    from mouthful.system import safe_writes
    from mouthful.system.plurals import counted
    from mouthful.system.styled_lines import Line, print_lines

    path = out or USUAL_FILE
    if path.is_file() and not force:
        raise ProblemError(
            f"{path} is there already.",
            "Edit it, name another file with --out, or add --force to start again.",
        )
    if file := next((each for each in names if _is_file_name(each)), None):
        raise ProblemError(
            f"{file} looks like a file, and not like a guest.",
            "Give only the guests' names. --out names the file to write.",
        )
    guests = starter_file.with_guests([], ",".join(names))
    if not names and sys.stdin.isatty() and sys.stdout.isatty():
        guests = _ask_for_guests()
    safe_writes.write(path, starter_file.text(guests).encode())
    who = f"{counted(len(guests), 'guest')}: {', '.join(guests)}" if guests else "no guests yet"
    print_lines([Line(f"Wrote {path}, with {who}. Its comments say what you can change.")])
    config = "" if path == USUAL_FILE else f" --config {shlex.quote(str(path))}"
    print_lines(
        [
            Line(f"To try the party in your browser:  mouthful sim{config}"),
            Line(f"To put it on your gadget:          mouthful flash{config}"),
        ]
    )


def _is_file_name(name: str) -> bool:
    return Path(name).suffix.lower() in (".toml", ".txt", ".csv", ".xlsx")


def _ask_for_guests() -> list[str]:
    from mouthful.image.settings import starter_file
    from mouthful.system.terminal import warn
    from mouthful_core.options import MOST_PLAYERS

    click.echo("Who is playing? Type each name, yours too. Team-mates go one after the other.")
    click.echo("Press Enter on an empty line when you have finished.")
    guests: list[str] = []
    while len(guests) < MOST_PLAYERS:
        typed = click.prompt(f"Guest {len(guests) + 1}", default="", show_default=False)
        if not typed.strip():
            break
        try:
            guests = starter_file.with_guests(guests, typed)
        except ProblemError as problem:
            warn(str(problem))
    return guests
