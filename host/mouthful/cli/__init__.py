"""The `mouthful` command. Each module in `commands` adds the subcommand of its own name."""

import gc
import importlib
import io
import sys
from typing import Any

import click

from mouthful.cli import commands, help_text
from mouthful.system.errors import ProblemError
from mouthful.system.terminal import printable

JOBS = {
    "Get ready for a party": ("init", "deck", "flash"),
    "Play": ("sim", "watch"),
    "Look back at your games": ("pull", "history", "show", "report"),
    "Correct the history": ("name", "rename", "score", "delete", "restore"),
    "Back up the history": ("export", "import"),
    "Build and repair a gadget": ("doctor", "image"),
}
# What a new user may well type, though its spelling is nothing like the command's.
_OTHER_WORDS = {
    "help": "--help",
    "version": "--version",
    "play": "sim",
    "simulator": "sim",
    "install": "flash",
    "update": "flash",
    "list": "history",
    "games": "history",
    "backup": "export",
    "check": "deck check",
    "preview": "deck preview",
    "print": "deck print",
}
_EXAMPLES = {
    "sim": "Play now, in your browser, with no gadget.",
    "init": "Start a party's guest list.",
    "flash --help": "Read about one command, with examples.",
}


class _Commands(help_text.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in JOBS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in self.list_commands(ctx) else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:
            import difflib

            meant = {name: name for name in self.list_commands(ctx)} | _OTHER_WORDS
            near = difflib.get_close_matches(error.command_name.lower(), meant, n=1)
            hint = f" Did you mean '{meant[near[0]]}'?" if near else ""
            raise click.UsageError(error.message + hint, ctx) from error

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, self.list_commands(ctx)))
        for job, names in JOBS.items():
            with formatter.section(job):
                formatter.write_dl(
                    (name.ljust(widest), _load(name).get_short_help_str(formatter.width))
                    for name in names
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ProblemError as problem:
            lines = str(problem).split("\n")
            raise click.ClickException("\n".join(map(printable, lines))) from problem
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            fix = "Check the path, its permissions and the free space, and try again."
            message = f"{where}{error.strerror or error}. {fix}"
            raise click.ClickException(printable(message)) from error


def _load(name: str) -> click.Command:
    command: click.Command = importlib.import_module(f"{commands.__name__}.{name}").command
    return command


@click.group(
    cls=_Commands, examples=_EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="mouthful")
def main() -> None:
    """A pocket referee for mouthguard party games."""
    # A large deck or history is a million objects that all stay in use, so looking for garbage
    # among them as often as Python would doubles the time.
    gc.set_threshold(100_000)
    # A Windows pipe is in a legacy code page, where Cyrillic would raise an error.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
