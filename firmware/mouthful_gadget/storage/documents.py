"""The gadget's small files. Changes wait in memory until `save`."""

from mouthful_core import paths, sealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..parts import Files

_AT_VERSION_2 = (paths.CHOICES, paths.PILES)


class Documents:
    def __init__(self, files: "Files") -> None:
        self._files = files
        self.unsaved: dict[str, dict[str, Any]] = {}
        self.damaged: list[str] = []  # the paths of files of any kind that could not be read

    def read(self, path: str) -> "dict[str, Any]":
        """Empty if the file is missing or damaged."""
        if path in self.unsaved:
            return self.unsaved[path]
        try:
            with self._files.open(path, "rb") as stream:
                data = stream.read()
            # A power cut between creating a file and filling it leaves it empty.
            return sealed.unseal(data) if data else {}
        except OSError:
            return {}
        except ValueError:
            self.report_damage(path)
            return {}

    def write(self, path: str, document: "dict[str, Any]") -> None:
        self.unsaved[path] = document

    def save(self) -> None:
        for path, document in self.unsaved.items():
            version = sealed.VERSION_2 if path in _AT_VERSION_2 else sealed.VERSION
            data = sealed.seal(document, version=version)
            try:
                with self._files.open(path, "wb") as stream:
                    stream.write(data)
            except OSError:
                self.report_damage(path)
        self.unsaved = {}

    def report_damage(self, path: str) -> None:
        if path not in self.damaged:
            self.damaged.append(path)
