"""The options that choose games, shared by `history`, `report` and `export`."""

from collections.abc import Callable
from typing import Any

import click

from mouthful_core.options import RULES

_OPTIONS = (
    click.option(
        "--game", type=click.Choice(RULES, case_sensitive=False), help="Only this kind of game."
    ),
    click.option(
        "--player", metavar="NAME", multiple=True, help="Only games with this person. Repeatable."
    ),
    click.option("--date", metavar="DAY", help="Only this day: YYYY-MM-DD, today or yesterday."),
    click.option("--since", metavar="DAY", help="Only this day and later."),
    click.option("--until", metavar="DAY", help="Only this day and earlier."),
    click.option("--gadget", metavar="ID", help="Only the gadget whose id starts like this."),
)


def filters(command: Callable[..., Any]) -> Callable[..., Any]:
    """The command gets them as keywords, which make a `selecting.Filter`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
