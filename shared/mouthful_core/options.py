"""Who plays which game, and by which figures."""

from . import const
from .rulebooks import ALONE, BY_NAME, PAIRS, RULEBOOKS, TWO_TEAMS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

RULES = tuple(rulebook.name for rulebook in RULEBOOKS)
LETTERS = "ABCDE"
TURN_SECONDS_RANGE = (5, 600)
ROUNDS_RANGE = (1, 20)
MOST_PLAYERS = 20


def seating_kind(rules: str, players: int, buttons: int) -> str:
    """How these players make sides in this game."""
    sides = BY_NAME[rules].sides
    return PAIRS if sides == ALONE and players > buttons else sides


def side_count(rules: str, players: int, buttons: int, teams: int = 0) -> int:
    """A side is a team, or one who plays alone. `teams` asks for fewer than there are pairs."""
    kind = seating_kind(rules, players, buttons)
    if kind == ALONE:
        return players
    most = 2 if kind == TWO_TEAMS else min(buttons, teams or buttons)
    return max(BY_NAME[rules].fewest_sides, min(players // 2, most))


class Options:
    """All that is settled before the first turn. Zero seconds or rounds means the game's own.

    Without `sizes`, the sides are as even as can be. `members` has each side's people.
    """

    def __init__(
        self,
        rules: str,
        players: int,
        sides: int,
        first: int = 0,
        turn_seconds: int = 0,
        rounds: int = 0,
        gestures: bool = False,
        restart_clock: bool = False,
        sizes: "tuple[int, ...]" = (),
    ) -> None:
        if not (rules in RULES and 0 <= first < sides <= min(players, len(LETTERS))):
            raise ValueError("impossible line-up")
        if sizes and (len(sizes), sum(sizes), all(sizes)) != (sides, players, True):
            raise ValueError("impossible teams")
        self.rules = rules
        self.rulebook = rulebook = BY_NAME[rules]
        self.players = players
        self.sides = sides
        self.first = first
        self.sizes = sizes = sizes or tuple(map(self._even_size, range(sides)))
        self.members = tuple(
            tuple(range(sum(sizes[:side]), sum(sizes[: side + 1]))) for side in range(sides)
        )
        self.turn_seconds = 0 if rulebook.has_tasks else turn_seconds or self.usual_turn_seconds()
        self.rounds = rounds or self.usual_rounds()
        self.has_set_rounds = bool(rounds)  # so the game does not wait for everyone to read
        self.favours_least_read = True  # before version 3 of the log, team-mates simply queued
        self.gestures = gestures and rulebook.has_style_choice
        self.has_faceoffs = rulebook.has_faceoffs and sides == 2
        self.restart_clock = restart_clock and self.has_faceoffs

    def usual_turn_seconds(self) -> int:
        return self.rulebook.turn_seconds

    def usual_rounds(self) -> int:
        return max(self.rulebook.rounds, *self.sizes)

    def left_without_a_turn(self) -> int:
        """How many people will not read, because the table has set too few rounds."""
        return sum([max(0, size - self.rounds) for size in self.sizes])

    def _even_size(self, side: int) -> int:
        size, left_over = divmod(self.players, self.sides)
        rank = side if self.rulebook.sides == TWO_TEAMS else self.sides - 1 - side
        return size + 1 if rank < left_over else size


def line_up(settings: "dict[str, Any]", first: int = 0, sizes: "tuple[int, ...]" = ()) -> Options:
    """The game that complete settings ask for, with as many of their players as it takes.

    The `sizes` of teams that have been seated take the place of `players` and `teams`.
    """
    rules = settings["rules"]
    fewest = BY_NAME[rules].fewest_players
    players = sum(sizes) or max(fewest, min(settings["players"], MOST_PLAYERS))
    return Options(
        rules,
        players,
        len(sizes) or side_count(rules, players, settings["team_buttons"], settings["teams"]),
        first,
        settings["turn_seconds"],
        settings["rounds"],
        settings["gestures"],
        settings["faceoff_clock"] == "restart",
        sizes,
    )
