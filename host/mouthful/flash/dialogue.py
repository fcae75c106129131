"""What flashing says to the user, and asks."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager

import click

from mouthful.system import progress
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful.system.terminal import printable


class Dialogue:
    def __init__(self, always_yes: bool = False) -> None:
        self._always_yes = always_yes

    @property
    def has_terminal(self) -> bool:
        return _has_terminal()

    def say(self, line: str) -> None:
        click.echo(printable(line))

    def bar(self, label: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
        return progress.bar(label, total)

    def agrees(self, situation: str, question: str, *, is_harmless: bool = False) -> bool:
        """A bare Enter agrees only to what is harmless. With nobody to ask, it takes --yes."""
        if not self._always_yes and not self.has_terminal:
            raise ProblemError(
                situation, "Run this in a terminal, to be asked, or add --yes to go ahead."
            )
        self.say(situation)
        return self._always_yes or click.confirm(question, default=is_harmless)

    def require(self, situation: str, question: str) -> None:
        if not self.agrees(situation, question):
            cause = Message("gadget.unchanged", "Nothing was changed.")
            raise ProblemError(cause, "Run `mouthful flash` when you are ready.")


def _has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
