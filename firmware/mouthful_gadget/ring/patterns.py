"""Ring patterns that several scenes share. `ms` is the time for which one has been showing."""

from mouthful_core import const

from . import colors

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from mouthful_core.game import Game
    from mouthful_core.options import Options

    from .picture import Picture

FRAME_MS = 100  # how long one picture of a moving pattern lasts
SCORE_STEP_MS = 900

_TURN_STEPS = const(4)
_MOST_POINT_DOTS = const(11)  # a full circle has no direction
_MOST_READER_DOTS = const(9)  # any more would run into the place
_HOURS = const(12)


def blink(ms: int) -> bool:
    return ms % 1000 < 600


def players(picture: "Picture", line_up: "Options") -> None:
    """A dot for each, in their side's colour."""
    spaces = max(line_up.players, _HOURS)
    for side, people in enumerate(line_up.members):
        for person in people:
            picture.pixels[person * picture.size // spaces] = colors.OF_SIDE[side]


def whose_turn(picture: "Picture", game: "Game") -> None:
    """The side's place, and then a white dot for Reader 1, two for Reader 2, and so on."""
    picture.place(game.side)
    # One who plays alone has a dot too, since a bare place begins a score.
    for seat in range(min(game.reader(), _MOST_READER_DOTS)):
        picture.dot(2 + seat, colors.WHITE, picture.center_of(game.side))


def paused(picture: "Picture", side: int, lit: int, ms: int) -> None:
    """Every other pixel of those that are `lit`, from the side's place, blinking."""
    color, start = colors.OF_SIDE[side], picture.center_of(side)
    if blink(ms):
        picture.arc(start, lit, color)
    else:  # its first pixel goes out, or a full ring would not say whose turn it is
        picture.arc(start + 1, lit - 1, color + colors.DIM)
    for gap in range(1, lit, 2):
        picture.pixels[(start + gap) % picture.size] = colors.OFF


def between_turns(picture: "Picture", game: "Game", ms: int, is_asking: bool = False) -> None:
    """Whose turn it is, or who won, taking turns with the scores. A question blinks behind it."""
    lead_ms = _TURN_STEPS * SCORE_STEP_MS
    if game.turns or any(game.scores):
        steps = _score_steps(game, range(game.options.sides))
        ms %= lead_ms + len(steps) * SCORE_STEP_MS
        if ms >= lead_ms:
            _score_step(picture, steps[(ms - lead_ms) // SCORE_STEP_MS])
            return
    if not game.winners:
        whose_turn(picture, game)
        return
    if is_asking and blink(ms):
        picture.dots(_HOURS, colors.PURPLE)
    # In a draw, the comet takes each winner's colour in turn.
    laps, head = divmod(ms * picture.size // 1200, picture.size)
    color = colors.OF_SIDE[game.winners[laps % len(game.winners)]]
    picture.arc(head, picture.size // 4, color + colors.DIM)
    for side in game.winners:
        picture.place(side)


def scores(picture: "Picture", game: "Game", sides: range, ms: int) -> None:
    steps = _score_steps(game, sides)
    _score_step(picture, steps[ms // SCORE_STEP_MS % len(steps)])


def card_points(picture: "Picture", points: int) -> None:
    """White dots over a faint half: the right if they add, and the left if they subtract."""
    half = picture.size // 2
    picture.arc(1 if points > 0 else 1 - half, half - 1, colors.WHITE + colors.DIM)
    picture.dots(min(abs(points), _MOST_POINT_DOTS), colors.WHITE, 1 if points > 0 else -1)


def menu_item(picture: "Picture", item: int) -> None:
    """The item's number in dots from the top, over a bar at the bottom that says "menu"."""
    picture.dots(item, colors.WHITE)
    picture.arc(picture.size * 7 // 12, picture.size // 4, colors.PURPLE)


def number(picture: "Picture", value: int, step: int) -> None:
    """In white, as a score is shown: any tens at step 0, and otherwise the units."""
    is_tens = value >= 10 and step == 0
    _digit(picture, value // 10 if is_tens else value % 10, colors.WHITE, -1 if is_tens else 1)


def primaries(picture: "Picture") -> None:
    """The offer of a self-test, which is a first check of the colour order too."""
    third = picture.size // 3
    for index, color in enumerate((colors.RED, colors.GREEN, colors.BLUE)):
        picture.arc(index * third, third - 1, color)


def _score_steps(game: "Game", sides: range) -> "list[tuple[str, int, int]]":
    steps = []
    for side in sides:
        score = game.scores[side]
        hundreds, rest = divmod(abs(score), 100)
        steps.append(("place", side, 0))
        if score < 0:
            steps.append(("minus", side, 0))
        if hundreds:
            steps.append(("hundreds", side, hundreds))
        if hundreds or rest >= 10:
            steps.append(("tens", side, rest // 10))
        steps += [("units", side, rest % 10)] * 2
    return steps


def _score_step(picture: "Picture", step: "tuple[str, int, int]") -> None:
    part, side, digit = step
    color = colors.OF_SIDE[side] if part == "units" else colors.WHITE
    if part == "place":
        picture.place(side)
    elif part == "minus":
        picture.dot(3, color)
        picture.dot(9, color)
    else:
        _digit(picture, digit, color, 1 if part == "units" else -1)
        if part == "hundreds":
            picture.dot(2, color + colors.DIM)


def _digit(picture: "Picture", digit: int, color: int, direction: int) -> None:
    """A faint ring for 0. That and a lone dot must show their direction some other way."""
    hour = picture.size // _HOURS
    if digit == 0:
        gap = 0 if direction > 0 else 3 * hour
        picture.arc(1 + gap, picture.size - gap, color + colors.DIM)
    elif digit == 1:
        picture.arc(1 if direction > 0 else -hour, hour, color + colors.DIM)
    picture.dots(digit, color, direction)
