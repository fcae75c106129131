"""Paging through the last turn's cards, to check them or to drop one."""

from mouthful_core import events

from ..screen.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.match import Match
    from ..screen.view import Hint
    from ..screen.words import Say

_FATES = {
    events.GUESS: "timed.guessed",
    events.PASS: "timed.passed",
    events.TIME_UP: "timed.not_guessed",
    events.WIN: "timed.faceoff",
    events.DROP: "play.dropped",
}


def card_view(title: str, texts: "list[str]", hints: "list[Hint]", corner: str = "") -> View:
    return View(title, "\n".join(texts), hints, (), corner, 1, may_shrink=False)


class LastCards:
    def __init__(self, say: "Say", match: "Match", is_for_dropping: bool) -> None:
        self._say = say
        self._match = match
        self._is_for_dropping = is_for_dropping
        self._index = 0

    def step(self, by: int) -> bool:
        """Returns whether there is a card there."""
        self._index += by
        return 0 <= self._index < len(self._match.last_turn_cards())

    def droppable(self) -> int:
        """The place of the card shown, or 0 if it has been dropped already."""
        place, fate = self._match.last_turn_cards()[self._index]
        return 0 if fate == events.DROP else place

    def view(self, go: "Hint") -> View:
        say, match, index = self._say, self._match, self._index
        dealt = match.last_turn_cards()
        place, fate = dealt[index]
        hints = [
            ("NEXT", say("hint.more" if index + 1 < len(dealt) else "hint.close")),
            ("BACK", say("hint.back" if index else "hint.close")),
            go,
        ]
        if self.droppable() and match.may_drop():
            drop = (say("hint.hold", button="NEXT"), say("hint.drop"))
            hints.insert(0 if self._is_for_dropping else len(hints), drop)
        is_task = match.game.options.rulebook.has_tasks and fate != events.DROP
        title = say("task.last_card" if is_task else _FATES[fate])
        return card_view(title, match.words(place)[1:], hints, "%d/%d" % (index + 1, len(dealt)))
