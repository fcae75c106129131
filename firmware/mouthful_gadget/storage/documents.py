"""The gadget's small files. Changes wait in memory until `save`."""

from mouthful_core import const, sealed
from mouthful_core.records import NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..parts import Files


class Documents:
    def __init__(self, files: "Files") -> None:
        self._files = files
        self.unsaved: dict[str, dict[str, Any]] = {}
        self.damaged: list[str] = []  # the paths of files of any kind that could not be read
        self.older: list[str] = []  # those that were read in an older format, for `migrations`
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
            if not data:  # the power went between creating the file and filling it
                return {}
            document, version = sealed.unseal_with_version(data, sealed.version_for(path))
            if version < sealed.version_for(path):
                self.older.append(path)
            return document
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
        for path in sorted(self.unsaved):  # an evening's new number goes before its empty tally
            data = sealed.seal(self.unsaved[path], version=sealed.version_for(path))
            try:
                with self._files.open(path, "wb") as stream:
                    stream.write(data)
            except OSError:
                self.report_damage(path)
        self.unsaved = {}

    def report_damage(self, path: str) -> None:
        if path not in self.damaged:
            self.damaged.append(path)
