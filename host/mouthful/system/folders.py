"""Folders on the host: the user's data, and what is bundled with the program."""

import os
from pathlib import Path

from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError

_PACKAGE = Path(__file__).parent.parent


def data_folder() -> Path:
    """Where the history, the simulator's flash and downloads are kept. It may not exist yet."""
    if moved := os.environ.get("MOUTHFUL_HOME"):
        return Path(moved).expanduser()
    from platformdirs import user_data_path  # The static site lacks it.

    return user_data_path("mouthful", appauthor=False)


def made_data_folder(inner: str = "") -> Path:
    """The data folder, or a folder inside it, which exists from now on."""
    folder = data_folder() / inner
    try:
        safe_writes.make_folder(folder)
    except ProblemError as problem:
        fix = "Mouthful keeps its data there. Set MOUTHFUL_HOME to a folder that you can write to."
        raise ProblemError(problem.cause, fix) from problem
    return folder


def bundled(relative: str) -> Path:
    """A file or folder from the top of the checkout, such as "decks" or "firmware/main.py"."""
    packaged = _PACKAGE / "bundled" / relative
    # An editable install runs from the checkout, where the wheel's copy does not exist.
    return packaged if packaged.exists() else _PACKAGE.parent.parent / relative
