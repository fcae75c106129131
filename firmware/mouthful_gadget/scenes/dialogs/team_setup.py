"""Set-up's step for a guest list: the teams, and the list in which they are made."""

from mouthful_core import const, seating
from mouthful_core.options import LETTERS
from mouthful_core.rulebooks import BY_NAME

from .. import STAY, Action
from .seating_list import SeatingList

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from mouthful_core.seating import Seating

    from ...screen.view import View
    from ...screen.words import Say
    from ...storage.settings import Settings


def teams_text(teams: "list[list[str]]") -> str:
    """A paragraph for each side. One without a name is their seat's number."""
    lines = []
    for letter, team in zip(LETTERS, teams):
        called = [name or "#%d" % (seat + 1) for seat, name in enumerate(team)]
        lines.append(letter + ": " + ", ".join(called))
    return "\n".join(lines)


class TeamSetUp(SeatingList):
    closes_to = STAY
    further_items = 1  # shuffling

    def __init__(self, say: "Say", settings: "Settings", new_seed: "Callable[[], int]") -> None:
        self._settings = settings
        self._new_seed = new_seed
        self._shuffled: Seating = []
        self._rules, self._buttons = settings.values["rules"], settings.values["team_buttons"]
        names = [guest.name for guest in settings.guests]
        super().__init__(
            say, names, settings.seating(), seating.most_sides(self._rules, self._buttons)
        )

    def view(self, beat: int) -> "View":
        if self.index < self.people():
            return super().view(beat)
        if self.seats != self._shuffled:
            return self._view(self.say("seats.shuffle"), [])
        return self._view(teams_text(seating.teams(self.names, self.seats)), [])

    def _team_actions(self) -> "list[Action]":
        if self.index < self.people():
            return super()._team_actions()
        return [Action(range(self._sides), "seats.shuffle_hint")]

    def _changed(self, side: int) -> "Seating":
        if self.index < self.people():
            return super()._changed(side)
        fault = seating.fault(self.seats, self._rules, self._buttons)
        if fault and fault[0] in (seating.TOO_FEW, seating.TOO_MANY):
            self._fault = fault
            return self.seats
        # Teams that are no use as they stand are made afresh.
        teams = seating.arrange([], self._rules, self._buttons, self.seats, self.seats)
        self.seats = self._shuffled = seating.shuffled(teams, self._new_seed())
        self.index = self.people()
        return self.seats

    def _save(self) -> "tuple[str, int] | None":
        seats = self.without_spares(len(self.names))
        if not BY_NAME[self._rules].has_teams:
            seats = seating.without_gaps(seats)
        fault = seating.fault(seats, self._rules, self._buttons)
        if not fault:
            self._settings.choose_seating(self._rules, seats, self._saved)
        return fault
