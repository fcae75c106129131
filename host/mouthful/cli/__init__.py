"""The `mouthful` command. Each module in `commands` adds the subcommand of its own name."""

import gc
import importlib
import io
import pkgutil
import sys
from typing import Any

import click

from mouthful.cli import commands
from mouthful.system.errors import ProblemError
from mouthful.system.terminal import printable


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mouthful")
def main() -> None:
    """A pocket referee for mouthguard party games."""
    # A large deck or history is a million objects that all stay in use, so looking for garbage
    # among them as often as Python would doubles the time.
    gc.set_threshold(100_000)
    # A Windows pipe is in a legacy code page, where Cyrillic would raise an error.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
