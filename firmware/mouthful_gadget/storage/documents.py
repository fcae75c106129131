"""The gadget's small files. Changes wait in memory until `save`."""

from mouthful_core import const, paths, sealed
from mouthful_core.records import NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..parts import Files


def _version_of(path: str) -> int:
    is_at_2 = path in (paths.SETTINGS, paths.CHOICES, paths.PILES)
    return sealed.VERSION_2 if is_at_2 else sealed.VERSION


class Documents:
    def __init__(self, files: "Files") -> None:
        self._files = files
        self.unsaved: dict[str, dict[str, Any]] = {}
        self.damaged: list[str] = []  # the paths of files of any kind that could not be read
        # A file of a newer format is left alone, and what would be in it lasts until power-off.
        self.newer: dict[str, dict[str, Any]] = {}

    def read(self, path: str) -> "dict[str, Any]":
        """Empty if the file is missing, damaged or of a newer format."""
        if path in self.unsaved:
            return self.unsaved[path]
        if path in self.newer:
            return self.newer[path]
        try:
            with self._files.open(path, "rb") as stream:
                data = stream.read()
            # A power cut between creating a file and filling it leaves it empty.
            return sealed.unseal(data, _version_of(path)) if data else {}
        except OSError:
            return {}
        except NewerFormatError:
            return self.newer.setdefault(path, {})
        except ValueError:
            self.report_damage(path)
            return {}

    def write(self, path: str, document: "dict[str, Any]") -> None:
        """Only after a `read` of that path, which finds out whether it may be written."""
        (self.newer if path in self.newer else self.unsaved)[path] = document

    def save(self) -> None:
        for path, document in self.unsaved.items():
            data = sealed.seal(document, version=_version_of(path))
            try:
                with self._files.open(path, "wb") as stream:
                    stream.write(data)
            except OSError:
                self.report_damage(path)
        self.unsaved = {}

    def report_damage(self, path: str) -> None:
        if path not in self.damaged:
            self.damaged.append(path)
