"""Writing a user's files, so that neither a failure nor a slip costs what was there."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mouthful.system.errors import ProblemError

_FIXES = {
    errno.ENOSPC: "Free some space, or choose another disk.",
    errno.EROFS: "Choose another folder.",
    errno.ENAMETOOLONG: "Choose a shorter name.",
    # Windows gives this for a file that is open in Excel, too.
    errno.EACCES: "Check its permissions, and close any program that has it open.",
}


def write(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write, which takes the place of `path` if all goes well."""
    make_folder(path.parent)
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".{os.getpid()}-{target.name[-50:]}")
    try:
        if target.is_dir():
            raise ProblemError(f"{path} is a folder.", "Name a file.")
        if target.exists() and not os.access(target, os.W_OK):
            raise ProblemError(f"{path} is read-only.", "Choose another name.")
        yield draft
        if target.exists():
            # Or a power cut, or a stick pulled out, could leave neither the old nor the new.
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise _explained(f"Cannot write {path}", error) from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        failure = f"Cannot make the folder {folder}"
        if blocker := next(filter(os.path.isfile, (folder, *folder.parents)), None):
            raise ProblemError(
                f"{failure}: {blocker} is a file.", "Choose another folder."
            ) from error
        raise _explained(failure, error) from error


def _explained(failure: str, error: OSError) -> ProblemError:
    fix = _FIXES.get(error.errno or 0, "Check the path and its permissions.")
    return ProblemError(f"{failure}: {error.strerror or error}.", fix)
