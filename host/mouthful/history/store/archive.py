"""Raw logs with a side file of notes, in a folder or a .zip, for another computer to import.

An export adds to what is there, so an older or emptier history can never spoil a backup.
"""

import io
import time
import zipfile
import zlib
from binascii import crc32
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from mouthful.history.analysis.notes import Notes
from mouthful.history.store import notes_file
from mouthful.history.store.games import History
from mouthful.history.store.incoming_logs import GAME_ID, Arrival, header_of, is_log_name, logs_in
from mouthful.history.store.notes_file import NOTES_FILE
from mouthful.system import overwrite_guard, safe_writes, size_limits
from mouthful.system.errors import ProblemError
from mouthful.system.progress import tracked
from mouthful_core import log
from mouthful_core.paths import RESULTS
from mouthful_core.results import SHORTEST_LOG_BYTES

WAIT_FOR_LOCK_S = 60.0
_LOG_ENDING, _LOCK_FILE = ".mfl", ".mouthful-export.lock"
_MOST_LOG_BYTES = 2 * 1024 * 1024  # a Pico's whole flash
_MOST_COPIES = 50  # of one game, since each is compared with all the others
_MOST_FILES, _MOST_MB = 50_000, 200
_MOST_NOTES_MB, _MOST_NOTES_PARTS = 20, 1_500_000  # enough for 10,000 games of 20 names
_UNPACK = "Unpack it, and import the folder that has the games."
# zipfile has no one exception for a damaged file. RuntimeError is for a password.
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)


def write_folder(history: History, game_ids: Collection[str], folder: Path) -> int:
    """Returns how many games it then holds, as `write_zip` does."""

    def read(name: str) -> bytes | None:
        return (folder / name).read_bytes() if (folder / name).exists() else None

    with _locked(folder):
        return _export(
            history,
            game_ids,
            folder,
            read,
            lambda name, data: safe_writes.write(folder / name, data),
        )


def write_zip(history: History, game_ids: Collection[str], path: Path, force: bool) -> int:
    with _locked(path.parent):
        overwrite_guard.check_replaceable(path, force)
        is_backup = path.is_file() and path.stat().st_size and overwrite_guard.is_own(path)
        files = _unzipped(path) if is_backup else {}
        count = _export(history, game_ids, path, files.get, files.__setitem__)
        safe_writes.write(path, _zipped(files))
    return count


def as_zip(history: History, game_ids: Collection[str]) -> bytes:
    files: dict[str, bytes] = {}
    _export(history, game_ids, Path(), files.get, files.__setitem__)
    return _zipped(files)


def read_logs(paths: Sequence[Path]) -> tuple[list[Arrival], list[str]]:
    """The logs in these files and folders, oldest first, and what was wrong with the rest."""
    faults: list[str] = []
    logs: list[tuple[str, bytes]] = []
    notes: dict[str, Notes] = {}

    @contextmanager
    def noting_faults() -> Iterator[None]:
        try:
            yield
        except ProblemError as problem:
            faults.append(str(problem))

    for path in dict.fromkeys([*paths, *_side_files(paths)]):
        with noting_faults():
            for file, data in tracked(_files_in(path), "Reading"):
                with noting_faults():
                    data = _read(file) if data is None else data
                    if file.name == NOTES_FILE:
                        _merge(notes, notes_file.unpack(data, file))
                    else:
                        logs += _logs_of(file, data)
    copies = Counter(game_id for game_id, _ in set(logs))
    if crowded := {game_id for game_id, count in copies.items() if count > _MOST_COPIES}:
        faults.append(f"Game {min(crowded)} comes in over {_MOST_COPIES} different copies.")
    unknown = Notes(int(time.time()))
    kept = sorted((each for each in logs if each[0] not in crowded), key=lambda each: _age(each[1]))
    return [Arrival(game_id, data, notes.get(game_id, unknown)) for game_id, data in kept], faults


def _export(
    history: History,
    game_ids: Collection[str],
    where: Path,
    read: Callable[[str], bytes | None],
    write: Callable[[str, bytes], None],
) -> int:
    held = read(NOTES_FILE)
    notes = {} if held is None else notes_file.unpack(held, where / NOTES_FILE)
    ours = {game_id: noted for game_id, noted in history.notes().items() if game_id in game_ids}
    _merge(notes, ours)
    # The notes go first, so that an export that is broken off leaves no log without its own.
    write(NOTES_FILE, notes_file.pack(notes))
    for game_id in tracked(list(filter(GAME_ID.fullmatch, ours)), "Exporting"):
        for data in dict.fromkeys([history.log(game_id), *history.copies(game_id)]):
            name = game_id + _LOG_ENDING
            there = read(name)
            if there is None or not there.startswith(data):
                is_longer = data.startswith(there or b"")
                write(name if is_longer else f"{game_id}.{crc32(data):08x}{_LOG_ENDING}", data)
    return len(notes)


def _merge(notes: dict[str, Notes], added: dict[str, Notes]) -> None:
    notes |= {game_id: new.merged_with(notes.get(game_id, new)) for game_id, new in added.items()}


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keep other exports out of the folder."""
    from filelock import SoftFileLock, Timeout  # The static site lacks it.

    safe_writes.make_folder(folder)
    try:
        # A soft lock holds on a network drive too, and leaves nothing in the user's folder.
        with SoftFileLock(folder / _LOCK_FILE, timeout=WAIT_FOR_LOCK_S):
            yield
    except Timeout as error:
        raise ProblemError(
            f"Another export is writing to {folder}.",
            f"Let it finish, and try again. If none is running, delete {folder / _LOCK_FILE}.",
        ) from error


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name in tracked(list(files), "Packing"):
            zipped.writestr(name, files[name])
    return packed.getvalue()


def _unzipped(path: Path) -> dict[str, bytes]:
    try:
        with size_limits.open_zip(path) as zipped:
            members = [each for each in zipped.infolist() if not each.is_dir()]
            _check_size(members)
            files = {each.filename: zipped.read(each) for each in members}
        notes = b"".join(data for name, data in files.items() if name.endswith(NOTES_FILE))
        if len(notes) > _MOST_NOTES_MB * 1024**2 or size_limits.json_has_more_parts_than(
            _MOST_NOTES_PARTS, notes
        ):
            raise ProblemError(f"Its {NOTES_FILE} is far larger than usual.", _UNPACK)
    except ProblemError as problem:
        raise ProblemError(f"Cannot unpack {path}. {problem.cause}", problem.fix) from problem
    except _ZIP_DAMAGE as error:
        raise ProblemError(
            f"Cannot unpack {path}: it is damaged, locked or unreadable.",
            "Save the games again, under another name.",
        ) from error
    return files


def _check_size(members: list[zipfile.ZipInfo]) -> None:
    of_results = (each for each in members if Path(each.filename).name == RESULTS)
    most_logs = len(members) + sum(each.file_size // SHORTEST_LOG_BYTES for each in of_results)
    if most_logs > _MOST_FILES or sum(each.file_size for each in members) > _MOST_MB * 1024**2:
        raise ProblemError(f"It holds more than {_MOST_FILES:,} files or {_MOST_MB} MB.", _UNPACK)


def _side_files(paths: Sequence[Path]) -> list[Path]:
    """A log that is named by itself still has the notes that lie beside it."""
    beside = (path.with_name(NOTES_FILE) for path in paths if path.is_file() and not _is_zip(path))
    return list(filter(Path.is_file, beside))


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _files_in(path: Path) -> list[tuple[Path, bytes | None]]:
    """With their contents, if those have been read. A gadget names its logs by id alone."""
    found: list[tuple[Path, bytes | None]]
    if _is_zip(path):
        found = [(path / name.lstrip("/"), data) for name, data in _unzipped(path).items()]
    elif path.is_dir():
        found = [(file, None) for file in sorted(path.rglob("*")) if file.is_file()]
    elif path.is_file():
        return [(path, None)]
    else:
        raise ProblemError(f"There is no file or folder {path}.", "Check the path.")
    logs = [
        (file, data)
        for file, data in found
        if file.name[0] != "." and (file.suffix.lower() == _LOG_ENDING or is_log_name(file.name))
    ]
    if not logs:
        raise ProblemError(f"{path} holds no logs.", "Check the path.")
    return logs + [each for each in found if each[0].name == NOTES_FILE]


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(-1 if path.name == NOTES_FILE else _MOST_LOG_BYTES + 1)
    except OSError as error:
        raise ProblemError(f"Cannot read {path}: {error.strerror}.", "Check it.") from error


def _logs_of(path: Path, data: bytes) -> list[tuple[str, bytes]]:
    """The id and the bytes of each game in a file."""
    if path.name == RESULTS:
        is_log = log.MAGIC[:3] in data
    else:
        is_log = data.startswith(log.MAGIC[:3]) or bool(GAME_ID.fullmatch(path.name.split(".")[0]))
    if not is_log or len(data) > _MOST_LOG_BYTES:
        raise ProblemError(f"{path} is not a Mouthful log.", "Check the path.")
    return logs_in(data, path.name)


def _age(data: bytes) -> tuple[int, int]:
    origin = header.origin if (header := header_of(data)) else None
    return (origin.started or origin.not_before, origin.serial) if origin else (0, 0)
