"""Progress bars for long work."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click

_Item = TypeVar("_Item")

_ERASE_LINE_ABOVE = "\x1b[A\x1b[K"


@contextmanager
def bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that moves a bar on by some amount. A pipe gets only the label."""
    with click.progressbar(length=total, label=label) as shown:
        yield shown.update


def tracked(items: Sequence[_Item], label: str) -> Iterator[_Item]:
    """Yields the items. A person at a terminal sees a bar, which goes away at the end."""
    if len(items) < 2 or not sys.stderr.isatty():
        yield from items
        return
    with click.progressbar(items, label=label, file=sys.stderr) as shown:
        yield from shown
    click.echo(_ERASE_LINE_ABOVE, err=True, nl=False)
