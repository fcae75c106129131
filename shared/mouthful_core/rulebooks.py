"""Each game, described once. The rules, the gadget and the host all ask this table.

CONTRIBUTING.md has the steps for adding a variant. The columns are:

name     What settings and commands call it.
players  The range of numbers that set-up offers. With a settings file, any game takes up to 20.
sides    How the players are split up.
a turn   Its seconds, or ONE_TASK.
rounds   How many there are at least. More are played until everyone has read.
passing  Which cards the Reader may skip.
extras   What else the game has.
ties     Whether a tie for first place is played off, or is a draw.
"""

# ruff: noqa: E501 - a row of the table stays on one line

# How players make sides.
PAIRS = "pairs"  # Teams of two, which grow only when the buttons run out. A spare player joins the last.
TWO_TEAMS = "two teams"  # A spare player joins A.
ALONE = "alone"  # A button each, or else teams as in PAIRS if there are too few buttons.

ONE_TASK = 0  # A turn is not timed, and its card's frame says how it is played.
ALL_READ = 0  # The game ends as soon as everyone has read.

# Which dealt cards may be passed.
NO_CARD, BONUS_ONLY, ANY_CARD = "no card", "bonus only", "any card"

# What else a game may have.
BONUS = "bonus"  # without it, every card is worth 1
FACEOFFS = "face-offs"  # Head-to-Head cards, when there are two teams
MOUTHPIECES = "mouthpieces"  # so the gadget reminds players to wash them
STYLES = "styles"  # the table may allow gestures, sounds and hints

PLAY_OFF, DRAW = "play-off", "draw"


class Rulebook:
    def __init__(
        self,
        name: str,
        players: "tuple[int, int]",
        sides: str,
        turn_seconds: int,
        rounds: int,
        passing: str,
        extras: "tuple[str, ...]",
        ties: str,
    ) -> None:
        self.name = name
        self.fewest_players, self.most_players = players
        self.sides = sides
        self.has_teams = sides != ALONE  # in which team-mates guess
        self.fewest_sides = 1 if self.has_teams else 2  # or nobody would be left to guess
        self.turn_seconds = turn_seconds
        self.has_tasks = turn_seconds == ONE_TASK
        self.rounds = rounds
        self.passing = passing
        self.has_bonus = BONUS in extras
        self.has_faceoffs = FACEOFFS in extras
        self.has_mouthpieces = MOUTHPIECES in extras
        self.has_style_choice = STYLES in extras
        self.plays_off_ties = ties == PLAY_OFF


# A log stores its game's place in this table, so a new row goes last.
RULEBOOKS = (
    #        name         players  sides      a turn    rounds    passing     extras                          ties
    Rulebook("original",  (3, 10), PAIRS,     60,       4,        BONUS_ONLY, (MOUTHPIECES, BONUS, STYLES),   PLAY_OFF),
    Rulebook("ultimate",  (3, 10), TWO_TEAMS, 30,       ALL_READ, BONUS_ONLY, (MOUTHPIECES, BONUS, FACEOFFS), PLAY_OFF),
    Rulebook("challenge", (2, 10), ALONE,     ONE_TASK, 4,        NO_CARD,    (MOUTHPIECES,),                 DRAW),
    Rulebook("free",      (3, 10), PAIRS,     60,       4,        ANY_CARD,   (STYLES,),                      PLAY_OFF),
)  # fmt: skip

BY_NAME = {rulebook.name: rulebook for rulebook in RULEBOOKS}
