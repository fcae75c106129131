"""All that can happen in a game. An event is (code, argument, the turn's clock in ms).

The codes are stored in logs, so none may ever change its meaning.
"""

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Event = tuple[int, int, int]

# Moves, which BACK takes back. The argument is a side unless noted.
START = 1  # no argument
GUESS = 2
PASS = 3  # no argument
DRAW_FACEOFF = 4  # no argument
BEGIN = 5  # a face-off, task or replayed duel; the argument is the chosen text
WIN = 6  # a face-off or duel
NEXT_FRAME = 7  # no argument
MORE_POINTS = 8  # no argument
OPPONENT = 9
MARK = 10
REMATCH = 11
SCORE = 12  # no argument
ADD_POINT = 13
TAKE_POINT = 14
GO_FIRST = 15  # before the first turn
CREDIT = 16  # (CREDIT, the card's points, its place): a card of the last turn was guessed after all
STRIKE = 17  # the same, for one that was not
FINISH = 18  # no argument; the scores stand as the result
# What the table decides, as against what happens in a turn.
RULINGS = (ADD_POINT, TAKE_POINT, GO_FIRST, CREDIT, STRIKE, FINISH)

# Not moves: they are taken back with the move before them, or not at all.
DEAL = 32  # (DEAL, the card's face, the card's place)
WAS_BONUS = 33
PAUSE = 34
RESUME = 35
CLOCK = 36
BUZZER = 37
TIME_UP = 38
UNDO = 39
DISCARD = 40  # the dealt card leaves the hand unplayed, since nobody can read it
# What people do about seats and cards. BACK never takes these back.
JOIN = 41  # the argument is a `seat`
LEAVE = 42  # the same
DROP = 43  # (DROP, 0, the card's place): it is never to be dealt again, and leaves the hand
UNDROP = 44  # only straight after a DROP
LASTING = (JOIN, LEAVE, DROP)


def is_move(code: int) -> bool:
    return code < DEAL


def seat(side: int, person: int) -> int:
    """A person is a number. Those who begin a game count from 0, team by team."""
    return side | person << 8
