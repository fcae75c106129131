"""The cards that are never to be dealt again. They are known by their texts, not their decks."""

from mouthful_core import cards, const, paths
from mouthful_core.dealing import key_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .documents import Documents

MOST_TEXTS = 250  # the list is in the heap while cards are dealt


def _fingerprints(packed: bytes) -> "list[int]":
    """One for each text of a card."""
    return [key_of(text) for text in packed[2:].split(b"\n")[1:]]


class Dropped:
    def __init__(self, documents: "Documents") -> None:
        self._documents = documents
        stored = documents.read(paths.DROPPED)
        self.count: int = stored.get("cards", 0)
        self._texts: list[int] = stored.get("texts", [])

    def has(self, packed: bytes) -> bool:
        return bool(self._texts) and any(text in self._texts for text in _fingerprints(packed))

    def is_full(self) -> bool:
        return len(self._texts) + cards.MOST_TEXTS > MOST_TEXTS

    def add(self, packed: bytes) -> None:
        self._store(self.count + 1, self._texts + _fingerprints(packed))

    def take_back(self, packed: bytes) -> None:
        """Only the card that was added last."""
        self._store(self.count - 1, self._texts[: -len(_fingerprints(packed))])

    def bring_back_all(self) -> None:
        self._store(0, [])

    def _store(self, count: int, texts: "list[int]") -> None:
        self.count, self._texts = count, texts
        self._documents.write(paths.DROPPED, {"cards": count, "texts": texts})
