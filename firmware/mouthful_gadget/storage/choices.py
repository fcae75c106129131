"""What players chose on the gadget. A choice lapses when the flashed value under it changes.

A key is a setting's name and then, after spaces, whatever the choice belongs to.
"""

from mouthful_core import const, paths

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .documents import Documents


class Choices:
    def __init__(
        self, documents: "Documents", stored: "dict[str, Any]", flashed: "dict[str, Any] | None"
    ) -> None:
        """Nothing lapses while the `flashed` values cannot be read."""
        self._documents = documents
        self._flashed = flashed or {}
        self._stored = stored
        for key, (_, overridden) in list(stored.items()):
            if flashed is not None and overridden != self._under(key):
                del stored[key]
                documents.write(paths.CHOICES, stored)

    def get(self, key: str, otherwise: "Any" = None) -> "Any":
        return self._stored[key][0] if key in self._stored else otherwise

    def put(self, key: str, value: "Any") -> None:
        self._stored[key] = [value, self._under(key)]
        self._documents.write(paths.CHOICES, self._stored)

    def _under(self, key: str) -> "Any":
        return self._flashed.get(key.split(" ")[0])
