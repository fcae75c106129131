"""Who plays which game, and by which figures."""

ORIGINAL, ULTIMATE, CHALLENGE, FREE = RULES = ("original", "ultimate", "challenge", "free")
LETTERS = "ABCDE"
TURN_SECONDS_RANGE = (5, 600)
ROUNDS_RANGE = (1, 20)


def player_range(rules: str, buttons: int) -> "tuple[int, int]":
    return (2, buttons) if rules == CHALLENGE else (3, 10)


def side_count(rules: str, players: int, buttons: int) -> int:
    """A side is a team, or one player in Challenge."""
    if rules == CHALLENGE:
        return players
    return min(players // 2, 2 if rules == ULTIMATE else buttons)


def has_style_choice(rules: str) -> bool:
    """Whether the table may allow gestures, sounds and hints."""
    return rules in (ORIGINAL, FREE)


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
        self.players = players
        self.sides = sides
        self.first = first
        self.turn_seconds = 0 if rules == CHALLENGE else turn_seconds or self.usual_turn_seconds()
        self.rounds = rounds or self.usual_rounds()
        self.gestures = gestures and has_style_choice(rules)
        self.has_faceoffs = rules == ULTIMATE and sides == 2
        self.restart_clock = restart_clock and self.has_faceoffs

    def usual_turn_seconds(self) -> int:
        return {ULTIMATE: 30, CHALLENGE: 0}.get(self.rules, 60)

    def usual_rounds(self) -> int:
        return self.size_of(0) if self.rules == ULTIMATE else 4

    def size_of(self, side: int) -> int:
        """Players left over join A in Ultimate, and the last teams otherwise."""
        size, left_over = divmod(self.players, self.sides)
        rank = side if self.rules == ULTIMATE else self.sides - 1 - side
        return size + 1 if rank < left_over else size
