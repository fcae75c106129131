"""Playing a tune a note at a time, between other work."""

from .edges import FOREVER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .parts import Parts


class Sounds:
    def __init__(self, parts: "Parts") -> None:
        self._tone = parts.tone
        self._tune: tuple[int, ...] = ()
        self._is_playing = False
        self._next_note_at = 0

    def play(self, tune: "tuple[int, ...]") -> None:
        self._tune = tune
        self._is_playing = True
        self._next_note_at = 0

    def advance(self, now: int) -> int:
        """Returns the time until the next note."""
        if not self._is_playing:
            return FOREVER_MS
        if now >= self._next_note_at:
            if not self._tune:
                self._is_playing = False
                self._tone(0)
                return FOREVER_MS
            self._tone(self._tune[0])
            self._next_note_at = now + self._tune[1]
            self._tune = self._tune[2:]
        return self._next_note_at - now
