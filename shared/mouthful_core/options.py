"""Who plays which game, and by which figures."""

from . import const
from .rulebooks import BY_NAME, PAIRS, RULEBOOKS, TWO_TEAMS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

RULES = tuple(rulebook.name for rulebook in RULEBOOKS)
LETTERS = "ABCDE"
TURN_SECONDS_RANGE = (5, 600)
ROUNDS_RANGE = (1, 20)
MOST_PLAYERS = 20


def player_range(rules: str, buttons: int) -> "tuple[int, int]":
    """The numbers that set-up offers. Settings and a guest list go up to MOST_PLAYERS."""
    rulebook = BY_NAME[rules]
    most = rulebook.most_players
    return rulebook.fewest_players, most if rulebook.has_teams else min(most, buttons)


def side_count(rules: str, players: int, buttons: int) -> int:
    """A side is a team or, where each plays alone, a letter, which several may have to share."""
    rulebook = BY_NAME[rules]
    if not rulebook.has_teams:
        return min(players, buttons)
    return min(players // 2, 2 if rulebook.sides == TWO_TEAMS else buttons)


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
        self.gestures = gestures and rulebook.has_style_choice
        self.has_faceoffs = rulebook.has_faceoffs and sides == 2
        self.restart_clock = restart_clock and self.has_faceoffs

    def usual_turn_seconds(self) -> int:
        return self.rulebook.turn_seconds

    def usual_rounds(self) -> int:
        return self.rulebook.rounds or max(self.sizes)

    def _even_size(self, side: int) -> int:
        size, left_over = divmod(self.players, self.sides)
        rank = self.sides - 1 - side if self.rulebook.sides == PAIRS else side
        return size + 1 if rank < left_over else size


def line_up(settings: "dict[str, Any]", first: int = 0, sizes: "tuple[int, ...]" = ()) -> Options:
    """The game that complete settings ask for, with as many of their players as it takes.

    The `sizes` of teams that have been seated take the place of `players` and `teams`.
    """
    rules, buttons = settings["rules"], settings["team_buttons"]
    rulebook = BY_NAME[rules]
    players = sum(sizes) or max(rulebook.fewest_players, min(settings["players"], MOST_PLAYERS))
    sides = side_count(rules, players, buttons)
    if rulebook.sides == PAIRS:
        sides = min(sides, settings.get("teams") or sides)
    return Options(
        rules,
        players,
        len(sizes) or sides,
        first,
        settings["turn_seconds"],
        settings["rounds"],
        settings["gestures"],
        settings["faceoff_clock"] == "restart",
        sizes,
    )
