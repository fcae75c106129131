"""All that a gadget keeps under /data, on its way through a reinstall."""

import posixpath
import time
from bisect import bisect_left
from collections.abc import Iterator, Mapping

from mouthful.device import inventory
from mouthful.device.repl import CommandError, Repl
from mouthful.flash.dialogue import Dialogue
from mouthful.history.analysis.notes import Notes
from mouthful.history.store import incoming_logs
from mouthful.history.store.games import open_history
from mouthful.history.store.incoming_logs import Arrival, Intake, header_of
from mouthful.image import filesystem
from mouthful.system import progress
from mouthful.system.errors import ProblemError
from mouthful_core import paths, space


def read(repl: Repl, dialogue: Dialogue) -> dict[str, bytes]:
    """Contents by path. An inventory has been taken through `repl`."""
    if paths.DATA.removeprefix("/") not in repl.list_subfolders("/"):
        return {}
    unreadable: list[str] = []
    sizes = dict(_walk(repl, paths.DATA, unreadable))
    files = {}
    with progress.bar("Saving the games and choices", sum(sizes.values())) as advance:
        for path, size in sizes.items():
            try:
                files[path] = _read_checked(repl, path)
            except CommandError:
                unreadable.append(path)
            advance(size)
    if unreadable:
        dialogue.require(
            f"The board cannot read {', '.join(unreadable)}, which would be lost.",
            "Go on all the same?",
        )
    return files


def logs_in(files: Mapping[str, bytes]) -> list[str]:
    """The games' paths, oldest first, so that a game in play is last."""

    def age(path: str) -> tuple[bool, int]:
        header = header_of(files[path])
        return _is_in_play(path), header.origin.serial if header else 0

    folders = (paths.GAMES, paths.PLAYING)
    return sorted((path for path in files if posixpath.dirname(path) in folders), key=age)


def oldest_beyond(blocks: int, files: Mapping[str, bytes]) -> list[str]:
    """The fewest finished games without which `files` leave room to play in so many blocks."""
    finished = [path for path in logs_in(files) if not _is_in_play(path)]

    def fits_without(count: int) -> bool:
        left_out = set(finished[:count])
        rest = {path: data for path, data in files.items() if path not in left_out}
        try:
            return filesystem.build(rest, blocks)[1] >= space.PLAY_RESERVE_BLOCKS
        except ProblemError:
            return False

    if fits_without(0):
        return []
    return finished[: bisect_left(range(len(finished)), True, key=fits_without)]


def add_to_history(logs: Mapping[str, bytes]) -> None:
    """`logs` are by path, oldest first."""
    notes = Notes(int(time.time()))
    with open_history() as history:
        history.add([Arrival(*game, notes) for game in _games_in(logs)], Intake())


def game_count(files: Mapping[str, bytes]) -> int:
    return len(_games_in({path: files[path] for path in logs_in(files)}))


def _games_in(logs: Mapping[str, bytes]) -> list[tuple[str, bytes]]:
    return [
        game
        for path, data in logs.items()
        for game in incoming_logs.logs_in(data, posixpath.basename(path))
    ]


def _is_in_play(path: str) -> bool:
    return posixpath.dirname(path) == paths.PLAYING


def _walk(repl: Repl, folder: str, unreadable: list[str]) -> Iterator[tuple[str, int]]:
    """Each file's path and size."""
    try:
        subfolders = repl.list_subfolders(folder)
    except CommandError:
        unreadable.append(folder)
        return
    for name, size in repl.list_folder(folder).items():
        yield f"{folder}/{name}", size
    for name in subfolders:
        yield from _walk(repl, f"{folder}/{name}", unreadable)


def _read_checked(repl: Repl, path: str) -> bytes:
    data = repl.read_file(path)
    if not inventory.is_stored(repl, path, data):
        raise ProblemError(
            f"{path} arrived damaged. Nothing was changed.",
            "Try again, with another cable or USB port.",
        )
    return data
