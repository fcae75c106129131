"""All that the gadget keeps on flash. Changes wait in memory, so that feedback comes first."""

from mouthful_core import const, paths

from .documents import Documents
from .identity_and_date import Identity
from .log_store import LogStore
from .settings import Settings

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..parts import Parts
    from .evening_tally import Tally
    from .seen_cards import SeenCards


class Storage:
    def __init__(self, parts: "Parts") -> None:
        self.files = parts.files
        self.documents = documents = Documents(parts.files)
        self.settings = Settings(documents)
        self.log_store = LogStore(parts.files, documents)
        self.identity = Identity(parts, documents)
        self.seen: SeenCards | None = None  # from when cards are first dealt
        self._unsaved_since_ms = -1

    def seen_cards(self) -> "SeenCards":
        if not self.seen:
            from .seen_cards import SeenCards

            self.seen = SeenCards(self.files, self.documents)
            if paths.PILES in self.documents.older:
                from . import migrations

                old = self.documents.read(paths.PILES)
                migrations.piles(old, self.settings.decks, self.files, self.seen)
        return self.seen

    def tally(self) -> "Tally":
        from .evening_tally import Tally

        return Tally(self.documents, self.identity)

    def begin_evening(self) -> None:
        """Whoever was missing from the last one is playing again."""
        self.tally().end()
        if self.settings.seats:
            self.settings.seats.bring_everyone_back()
            self.settings.show_game()

    def end_evening_if_stale(self, now_ms: int) -> None:
        if self.identity.is_evening_over(now_ms):
            self.begin_evening()

    def unsaved_ms(self, now_ms: int) -> int:
        """How long changes have waited since this first saw them, or -1 if there are none."""
        if self._unsaved_since_ms < 0:
            if not (self.documents.unsaved or self.log_store.has_unsaved()):
                return -1
            self._unsaved_since_ms = now_ms
        return now_ms - self._unsaved_since_ms

    def save(self) -> None:
        # The pile first: a card that the log shows must never come round again.
        self.documents.save()
        self.log_store.save()
        self._unsaved_since_ms = -1
