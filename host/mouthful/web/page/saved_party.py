"""What is kept of the page between visits, in a tab or in `mouthful sim`.

Each JSON file has a `version`. A `sheet` has the fields of `party.sheet.Sheet`, which also migrates
version 1, and a draft `is_waiting` if it has changes that were not played.

A tab keeps them in /party, in the IndexedDB database "mouthful:<the site's path>". Beside them are
the gadget's /flash/chip.id and /flash/data, and the history's files.
"""

import json
from pathlib import Path
from typing import Any

from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError

# The sheet that is in use, the one that was last filled in, and the command line's.
PLAYED, DRAFT, GIVEN = "played.json", "draft.json", "given.json"
_SWITCHES = "switches.json"
_VERSION = 2


class SavedParty:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, name: str) -> dict[str, Any]:
        """Returns the stored document with its "version", or an empty one."""
        path = self.folder / name
        if not path.exists():
            return {}
        try:
            stored = json.loads(path.read_bytes())
            version = int(stored["version"])
        except (ValueError, KeyError, TypeError) as error:
            raise ProblemError(f"{path} is damaged.", "Mend it, or delete it.") from error
        if version > _VERSION:
            raise ProblemError(
                "The party was stored by a newer version of Mouthful.", "Use that one again."
            )
        return dict(stored)

    def write(self, name: str, **document: object) -> None:
        safe_writes.write(self.folder / name, json.dumps({"version": _VERSION} | document).encode())

    def has_screen(self) -> bool:
        return bool(self.read(_SWITCHES).get("has_screen", True))

    def keep_screen(self, has_screen: bool) -> None:
        self.write(_SWITCHES, has_screen=has_screen)
