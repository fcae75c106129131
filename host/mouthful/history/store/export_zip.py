"""An export folder as one .zip file, since a phone can save a file but not a folder."""

import io
import tempfile
import zipfile
import zlib
from collections.abc import Collection, Sequence
from pathlib import Path

from mouthful.history.store import export_folder, notes_file
from mouthful.history.store.games import History
from mouthful.history.store.incoming_logs import Arrival
from mouthful.system import size_limits
from mouthful.system.errors import ProblemError
from mouthful_core.paths import RESULTS
from mouthful_core.results import SHORTEST_LOG_BYTES

_MOST_FILES = 50_000
_MOST_MB = 200
_MOST_NOTES_MB, _MOST_NOTES_PARTS = 20, 1_500_000  # enough for 10,000 games of 20 names
_UNPACK = "Unpack it, and import the folder that has the games."
# zipfile has no one exception for a damaged file. RuntimeError is for a password.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


def as_zip(history: History, game_ids: Collection[str]) -> bytes:
    notes = {game_id: noted for game_id, noted in history.notes().items() if game_id in game_ids}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(notes_file.NOTES_FILE, notes_file.packed(notes))
        for game_id in notes:
            zipped.writestr(game_id + export_folder.LOG_ENDING, history.log(game_id))
    return packed.getvalue()


def read_logs_and_zips(paths: Sequence[Path]) -> tuple[list[Arrival], list[str]]:
    """As `archive.read_logs`, which is given each .zip as a folder."""
    readable: list[Path] = []
    zips: dict[str, str] = {}  # by the folder that stands in for it
    faults: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for number, path in enumerate(paths):
            if path.suffix.lower() != ".zip" or not path.is_file():
                readable.append(path)
                continue
            folder = Path(scratch, f"{number}.zip")
            try:
                _unpack(path, folder)
                readable.append(folder)
                zips[str(folder)] = str(path)
            except ProblemError as problem:
                faults.append(str(problem))
        arrivals, found = export_folder.read_logs(readable)
    for stand_in, name in zips.items():
        found = [fault.replace(stand_in, name) for fault in found]
    return arrivals, faults + found


def _unpack(path: Path, folder: Path) -> None:
    folder.mkdir()
    try:
        with size_limits.open_zip(path) as zipped:
            _check_size(zipped.infolist())
            zipped.extractall(folder)
        _check_notes(list(folder.rglob(notes_file.NOTES_FILE)))
    except ProblemError as problem:
        raise ProblemError(f"Cannot unpack {path}. {problem.cause}", problem.fix) from problem
    except (*_DAMAGE, OSError) as error:
        raise ProblemError(
            f"Cannot unpack {path}: it is damaged, locked or unreadable.", "Save the games again."
        ) from error


def _check_size(members: list[zipfile.ZipInfo]) -> None:
    of_results = (each for each in members if Path(each.filename).name == RESULTS)
    most_logs = len(members) + sum(each.file_size // SHORTEST_LOG_BYTES for each in of_results)
    if most_logs > _MOST_FILES or sum(each.file_size for each in members) > _MOST_MB * 1024**2:
        raise ProblemError(f"It holds more than {_MOST_FILES:,} files or {_MOST_MB} MB.", _UNPACK)


def _check_notes(paths: list[Path]) -> None:
    if sum(path.stat().st_size for path in paths) > _MOST_NOTES_MB * 1024**2 or any(
        size_limits.json_has_more_parts_than(_MOST_NOTES_PARTS, path.read_bytes()) for path in paths
    ):
        raise ProblemError(f"Its {notes_file.NOTES_FILE} is far larger than usual.", _UNPACK)
