"""Set-up's step for a guest list: the teams, and the list in which they are made."""

from mouthful_core import const, seating, team_making
from mouthful_core.options import LETTERS

from .. import STAY, Action
from .seating_list import SeatingList

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from mouthful_core.seating import Seating

    from ...screen.view import View
    from ...screen.words import Say
    from ...storage.settings import Settings


def teams_text(settings: "Settings", seats: "Seating") -> str:
    """A paragraph for each side. One without a name is their seat's number."""
    lines, teams = [], seating.teams([guest.name for guest in settings.guests], seats)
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
        return self._view(teams_text(self._settings, self.seats), [])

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
        teams = (
            team_making.arrange([], self._settings.values, self.seats, {}) if fault else self.seats
        )
        self.seats = self._shuffled = team_making.shuffled(teams, self._new_seed())
        self.index = self.people()
        return self.seats

    def _save(self) -> "tuple[str, int] | None":
        seats = self.without_spares(len(self.names))
        fault = seating.fault(seating.without_gaps(seats), self._rules, self._buttons)
        if not fault:
            assert self._settings.seats
            self._settings.seats.choose(self._rules, seats, self._saved)
            self._settings.show_game()
        elif fault[0] in (seating.LONE_PLAYER, seating.SHARED_BUTTON):
            # By the letter that is shown, since the letters close up only once they are saved.
            return fault[0], sorted(set(seats) - {seating.OUT})[fault[1]]
        return fault
