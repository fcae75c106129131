"""The short settings file that `mouthful init` writes."""

import re
from collections.abc import Sequence

import tomli_w

from mouthful import languages
from mouthful.image.settings import guest_list
from mouthful.system.errors import ProblemError
from mouthful_core.options import LETTERS, RULES

_TOP = """\
# Settings for a party. To turn a setting on, remove the "#" in front of it.
# `mouthful sim` tries them in a browser, and `mouthful flash` installs them.

[game]
rules = "original"    # One of: {rules}.
cards = "auto"        # The gadget deals. With "paper", you use your own box.
# turn_seconds = 45   # Otherwise a turn is as long as the game's rules say.
# rounds = 2          # Otherwise the game has enough for everyone to read.

[gadget]
language = "en"       # One of: {languages}.

# Each guest has a [[guest]] line and a name. Guests are paired in this order.
# You can copy the first one's team, language and cards lines to any other.
"""
_GUEST_EXTRAS = """\
# team = "A"          # To choose the teams, give every guest a letter.
# language = "ru"     # For other cards. Give team-mates the same language.
# cards = "easy"      # This guest gets short phrases, as for a child.
"""


def with_guests(guests: Sequence[str], typed: str) -> list[str]:
    """Add the names that were typed, with commas between them, if the gadget can take them all."""
    names = [*guests, *filter(str.strip, re.split("[,;\r\n]", typed))]
    try:
        checked = guest_list.checked([((), name) for name in names], len(LETTERS))
    except ProblemError as problem:
        cause = problem.cause[0].upper() + problem.cause[1:]
        raise ProblemError(cause, problem.fix) from problem
    return [guest["name"] for guest in checked]


def text(guests: Sequence[str]) -> str:
    top = _TOP.format(rules=", ".join(RULES), languages=", ".join(languages.codes()))
    tables = [f"[[guest]]\n{tomli_w.dumps({'name': name})}" for name in guests]
    first, *others = tables or ['# [[guest]]\n# name = "Ann"\n']
    return "\n".join([top, first + _GUEST_EXTRAS, *others])
