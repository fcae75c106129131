"""Raw logs in a folder, with a side file of names and dates, for another computer to import."""

import time
from binascii import crc32
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from mouthful.history.analysis.notes import Notes
from mouthful.history.store import notes_file
from mouthful.history.store.games import History
from mouthful.history.store.incoming_logs import GAME_ID, Arrival, header_of, is_log_name, logs_in
from mouthful.history.store.notes_file import NOTES_FILE
from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from mouthful.system.progress import tracked
from mouthful_core import log
from mouthful_core.paths import RESULTS

LOG_ENDING = ".mfl"
_MOST_LOG_BYTES = 2 * 1024 * 1024  # a Pico's whole flash
_MOST_COPIES = 50  # of one game, since each is compared with all the others


def write_logs(history: History, game_ids: set[str], folder: Path) -> None:
    """Add to what the folder holds. Only a later edit replaces a name or a date there."""
    safe_writes.make_folder(folder)
    with notes_file.locked(folder):
        ours = {game_id: noted for game_id, noted in history.notes().items() if game_id in game_ids}
        # The notes first, so that an export that is broken off leaves no log without its own.
        notes_file.write(folder, _merged(notes_file.read(folder), ours))
        for game_id in tracked(list(ours), "Exporting"):
            best = history.log(game_id)
            for data in sorted(history.copies(game_id).values(), key=lambda copy: copy != best):
                _write_log(folder, game_id, data)


def read_logs(paths: Sequence[Path]) -> tuple[list[Arrival], list[str]]:
    """The logs in these files and folders, oldest first, and what was wrong with the rest."""
    faults: list[str] = []
    logs: list[tuple[str, bytes]] = []
    folders: dict[Path, None] = {}
    for path in paths:
        files = list(_log_files(path)) if path.is_dir() else [path]
        if not files:
            faults.append(f"{path} holds no logs.")
        for file in files:
            try:
                logs += _read_log(file)
                folders[file.parent] = None
            except ProblemError as problem:
                faults.append(problem.cause)
    copies = Counter(game_id for game_id, _ in set(logs))
    if crowded := {game_id for game_id, count in copies.items() if count > _MOST_COPIES}:
        faults.append(f"Game {min(crowded)} comes in over {_MOST_COPIES} different copies.")
        logs = [each for each in logs if each[0] not in crowded]
    notes: dict[str, Notes] = {}
    for folder in folders:
        try:
            notes = _merged(notes, notes_file.read(folder))
        except ProblemError as problem:
            faults.append(problem.cause)
    places = {game_id: place for place, game_id in enumerate(notes)}
    logs.sort(key=lambda pair: (places.get(pair[0], len(places)), _age(pair[1])))
    unknown = Notes(int(time.time()))
    return [Arrival(game_id, data, notes.get(game_id, unknown)) for game_id, data in logs], faults


def _merged(held: dict[str, Notes], added: dict[str, Notes]) -> dict[str, Notes]:
    return held | {
        game_id: noted.merged_with(held.get(game_id, noted)) for game_id, noted in added.items()
    }


def _write_log(folder: Path, game_id: str, data: bytes) -> None:
    path = folder / f"{game_id}{LOG_ENDING}"
    if path.exists():
        there = path.read_bytes()
        if there.startswith(data):
            return
        if not data.startswith(there):
            path = folder / f"{game_id}.{crc32(data):08x}{LOG_ENDING}"
    safe_writes.write(path, data)


def _log_files(folder: Path) -> Iterator[Path]:
    """Exported logs, and those copied straight off a gadget, which are named by id alone."""
    for path in sorted(folder.rglob("*")):
        is_log = path.suffix.lower() == LOG_ENDING or is_log_name(path.name)
        if is_log and not path.name.startswith(".") and path.is_file():
            yield path


def _read_log(path: Path) -> list[tuple[str, bytes]]:
    """The id and the bytes of each game in a file, or nothing for the side file."""
    if not path.is_file():
        raise ProblemError(f"There is no file or folder {path}.", "Check the path.")
    if path.name == NOTES_FILE:
        return []
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_LOG_BYTES + 1)
    except OSError as error:
        raise ProblemError(f"Cannot read {path}: {error.strerror}.", "Check it.") from error
    if path.name == RESULTS:
        is_log = log.MAGIC[:3] in data
    else:
        is_log = data.startswith(log.MAGIC[:3]) or bool(GAME_ID.fullmatch(path.name.split(".")[0]))
    if not is_log or len(data) > _MOST_LOG_BYTES:
        raise ProblemError(f"{path} is not a Mouthful log.", "Check the path.")
    return logs_in(data, path.name)


def _age(data: bytes) -> tuple[int, int]:
    header = header_of(data)
    if not header:
        return 0, 0
    return header.origin.started or header.origin.not_before, header.origin.serial
