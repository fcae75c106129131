"""Paging through the last turn's cards, to check them, overrule one or drop one."""

from mouthful_core import const, events

from ..buttons import BACK, NEXT
from ..screen.view import View
from . import Action

TYPE_CHECKING = const(False)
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

    def place(self) -> int:
        """Of the card shown."""
        return self._match.last_turn_cards()[self._index][0]

    def droppable(self) -> int:
        """The place of the card shown, or 0 if it has been dropped already."""
        place, fate, _ = self._match.last_turn_cards()[self._index]
        return 0 if fate == events.DROP else place

    def actions(self, go: Action) -> "list[Action]":
        """`go` is what GO does in the game beneath."""
        is_last = self._index + 1 == len(self._match.last_turn_cards())
        actions = [
            Action(NEXT, "hint.close" if is_last else "hint.more"),
            Action(BACK, "hint.back" if self._index else "hint.close"),
            go,
        ]
        ruling = self._match.ruling_on(self.place())
        if ruling:
            key = "timed.strike" if ruling[0] == events.STRIKE else "timed.credit"
            actions.insert(1, Action(self._match.game.last_side, key, is_hold=True))
        if self.droppable() and self._match.deals():
            drop = Action(NEXT, "hint.drop", is_hold=True)
            actions.insert(0 if self._is_for_dropping else len(actions), drop)
        return actions

    def view(self, hints: "list[Hint]") -> View:
        say, match, index = self._say, self._match, self._index
        dealt = match.last_turn_cards()
        place, fate, _ = dealt[index]
        is_task = match.game.options.rulebook.has_tasks and fate != events.DROP
        title = say("task.last_card" if is_task else _FATES[fate])
        return card_view(title, match.words(place)[1:], hints, "%d/%d" % (index + 1, len(dealt)))
