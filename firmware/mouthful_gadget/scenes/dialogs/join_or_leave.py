"""Joining and leaving between turns."""

from mouthful_core import const, events
from mouthful_core.game import MOST_PEOPLE
from mouthful_core.guests import as_known
from mouthful_core.options import MOST_PLAYERS
from mouthful_core.seating import OUT, TOO_MANY, fault_in_play

from .. import GAME, RESEATED
from .seating_list import SeatingList

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...game.match import Match
    from ...screen.words import Say
    from ...storage.settings import Settings


class JoinOrLeave(SeatingList):
    """The guests come first, and then whoever else is in the game."""

    closes_to = GAME

    def __init__(self, say: "Say", settings: "Settings", match: "Match") -> None:
        self._settings = settings
        self._match = match
        names = [guest.name for guest in settings.guests]
        queues = match.game.queues
        self._side_of = {person: side for side, queue in enumerate(queues) for person in queue}
        # Each item's person, if they have been in this game.
        known = as_known(names, match.people)
        self._persons = [
            match.people.index(name) if name in match.people else OUT for name in known
        ]
        others = [person for person in sorted(self._side_of) if person not in self._persons]
        self._persons += others
        names += [match.people[person] for person in others]
        seats = [self._side_of.get(person, OUT) for person in self._persons]
        super().__init__(say, names, seats, len(queues))

    def _seat_number(self, side: int) -> int:
        members = self._match.game.members[side]
        person = self._persons[self.index] if self.index < len(self._persons) else OUT
        return members.index(person) + 1 if person in members else 0

    def _save(self) -> "tuple[str, int] | None":
        match, seats = self._match, self.seats
        fault = fault_in_play(seats, match.game.options.rules)
        if fault or len(match.people) + len(seats) > MOST_PEOPLE:
            return fault or (TOO_MANY, MOST_PLAYERS)
        leaving = []
        # From the end, since each newcomer goes to the front of the queue.
        for index, side in reversed(list(enumerate(seats))):
            person = self._persons[index] if index < len(self._persons) else OUT
            was = self._side_of.get(person, OUT)
            if side != was and side != OUT:
                match.reseat(events.JOIN, side, self._add(index) if person == OUT else person)
            if side != was and was != OUT:
                leaving.append((was, person))
        for side, person in leaving:  # last, so that somebody is always seated
            match.reseat(events.LEAVE, side, person)
        self._keep_for_later_games()
        self.closes_to = RESEATED
        return None

    def _add(self, index: int) -> int:
        settings, name = self._settings, self.names[index] if index < len(self.names) else ""
        return self._match.add_person(name, settings.language_of(settings.guest(name)))

    def _keep_for_later_games(self) -> None:
        """A guest who was listed after this game began is in the next, even if not in this."""
        settings, rules = self._settings, self._match.game.options.rules
        assert settings.seats
        guests = len(settings.guests)
        later = settings.seats.in_game(rules)[:guests]
        before = later[:]
        for index in range(guests):
            if self.seats[index] != OUT or self._saved[index] != OUT:
                before[index], later[index] = self._saved[index], self.seats[index]
        before += self._unnamed(self._saved)
        later += self._unnamed(self.seats)
        # To be the last team at the table is not to choose to play without rivals.
        is_last_team = len(set(later) - {OUT}) == 1
        settings.seats.choose(rules, later, later if is_last_team else before)
        settings.show_game()

    def _unnamed(self, seats: "list[int]") -> "list[int]":
        names = self.names + [""] * len(seats)
        return [side for side, name in zip(seats, names) if side != OUT and not name]
