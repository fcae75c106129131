"""Writing a user's file so that a failure leaves the old one as it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mouthful.errors import ProblemError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write, which takes the place of `path` if all goes well."""
    if path.is_dir():
        raise ProblemError(f"{path} is a folder.", "Name a file.")
    draft = path.with_name(f".{os.getpid()}-{path.name}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(path)
    except OSError as error:
        raise ProblemError(
            f"Cannot write {path}: {error.strerror or error}.",
            "Close it in other programs, and check the path, its permissions and the free space.",
        ) from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()
