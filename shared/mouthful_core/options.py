"""Who plays which game, and by which figures."""

from .rulebooks import BY_NAME, RULEBOOKS, TWO_TEAMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RULES = tuple(rulebook.name for rulebook in RULEBOOKS)
ORIGINAL, ULTIMATE, CHALLENGE, FREE = RULES[:4]
LETTERS = "ABCDE"
TURN_SECONDS_RANGE = (5, 600)
ROUNDS_RANGE = (1, 20)


def player_range(rules: str, buttons: int) -> "tuple[int, int]":
    rulebook = BY_NAME[rules]
    most = rulebook.most_players
    return rulebook.fewest_players, most if rulebook.has_teams else min(most, buttons)


def side_count(rules: str, players: int, buttons: int) -> int:
    """A side is a team, or one player where each plays alone."""
    rulebook = BY_NAME[rules]
    if not rulebook.has_teams:
        return players
    return min(players // 2, 2 if rulebook.sides == TWO_TEAMS else buttons)


def has_style_choice(rules: str) -> bool:
    """Whether the table may allow gestures, sounds and hints."""
    return BY_NAME[rules].has_style_choice


class Options:
    """All that is settled before the first turn. Zero seconds or rounds means the game's own."""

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
    ) -> None:
        if not (rules in RULES and 0 <= first < sides <= min(players, len(LETTERS))):
            raise ValueError("impossible line-up")
        self.rules = rules
        self.rulebook = rulebook = BY_NAME[rules]
        self.players = players
        self.sides = sides
        self.first = first
        self.turn_seconds = 0 if rulebook.has_tasks else turn_seconds or self.usual_turn_seconds()
        self.rounds = rounds or self.usual_rounds()
        self.gestures = gestures and rulebook.has_style_choice
        self.has_faceoffs = rulebook.has_faceoffs and sides == 2
        self.restart_clock = restart_clock and self.has_faceoffs

    def usual_turn_seconds(self) -> int:
        return self.rulebook.turn_seconds

    def usual_rounds(self) -> int:
        return self.rulebook.rounds or (self.players + self.sides - 1) // self.sides

    def size_of(self, side: int) -> int:
        size, left_over = divmod(self.players, self.sides)
        rank = side if self.rulebook.sides == TWO_TEAMS else self.sides - 1 - side
        return size + 1 if rank < left_over else size


def line_up(settings: "dict[str, Any]", first: int = 0) -> Options:
    """The game that complete settings ask for, with as many of their players as it takes."""
    rules, buttons = settings["rules"], settings["team_buttons"]
    fewest, most = player_range(rules, buttons)
    players = max(fewest, min(settings["players"], most))
    return Options(
        rules,
        players,
        side_count(rules, players, buttons),
        first,
        settings["turn_seconds"],
        settings["rounds"],
        settings["gestures"],
        settings["faceoff_clock"] == "restart",
    )
