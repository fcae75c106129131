"""A game's score race, laid out for an SVG."""

from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

from mouthful import languages
from mouthful.history.analysis.story import Action, Story

WIDTH, HEIGHT = 340, 168
LEFT, RIGHT, TOP, BOTTOM = 24, 292, 12, 144

_LABEL_HEIGHT = 14
_LEAST_NAMED_ROUND_WIDTH = 52
_LEAST_NUMBERED_ROUND_WIDTH = 16
# Level sides would hide each other, so each line keeps a lane of its own.
_LANE = 2.0
_TICK_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500)
_MOST_TICKS = 5


class Line(NamedTuple):
    path: str
    score: int
    end_y: float
    label_y: float


class Band(NamedTuple):
    """One round."""

    x: float
    width: float
    label: str


class Race(NamedTuple):
    lines: list[Line]  # by side
    bands: list[Band]
    ticks: list[tuple[int, float]]  # a score and its height


def race_of(story: Story, language_code: str = languages.ENGLISH) -> Race:
    steps = steps_of(story)
    scores = [score for side in steps for _, score in side]
    low, high = min(scores), max(*scores, 1)
    turn_width = (RIGHT - LEFT) / max(1, len(story.turns))
    point_height = (BOTTOM - TOP) / (high - low)
    lane_height = min(_LANE, point_height / len(steps))  # never enough to swap two sides

    def height(score: int, side: float) -> float:
        lane = side - (len(steps) - 1) / 2
        return round(BOTTOM - (score - low) * point_height + lane * lane_height, 1)

    ends = [height(side_steps[-1][1], side) for side, side_steps in enumerate(steps)]
    lines = []
    for side, label_y in enumerate(_spread(ends)):
        path = f"M{LEFT} {height(0, side):g}"
        for turns, score in steps[side][1:]:
            path += f"H{LEFT + turns * turn_width:.0f}V{height(score, side):g}"
        lines.append(Line(f"{path}H{RIGHT}", steps[side][-1][1], ends[side], label_y))
    ticks = [(score, height(score, (len(steps) - 1) / 2)) for score in _tick_scores(low, high)]
    return Race(lines, _bands(story, turn_width, language_code), ticks)


def steps_of(story: Story) -> list[list[tuple[float, int]]]:
    """For each side, its score after each change, and how many turns into the game that was."""
    steps = [[(0.0, 0)] for _ in range(story.options.sides)]

    def score(turns: float, gains: tuple[int, ...]) -> None:
        for side, gain in enumerate(gains):
            if gain:
                steps[side].append((turns, steps[side][-1][1] + gain))

    for move in story.opening:
        score(0, move.gains)
    for before, turn in enumerate(story.turns):
        read_ms = 0
        for move in turn.moves:
            if move.action in (Action.GUESSED, Action.PASSED, Action.MISSED, Action.DROPPED):
                read_ms += move.took_ms or 0
            # A Challenge turn has no countdown, and scores in its middle.
            share = read_ms / turn.reading_ms if turn.reading_ms else 0.5
            score(before + (1 if move.is_between_turns else share), move.gains)
    return steps


def _bands(story: Story, turn_width: float, language_code: str) -> list[Band]:
    say = languages.load(language_code).say
    bands, x = [], float(LEFT)
    for (number, is_tie_break), turns in groupby(story.turns, lambda t: (t.round, t.is_tie_break)):
        width = turn_width * len(list(turns))
        if width >= _LEAST_NAMED_ROUND_WIDTH:
            label = say("play.tie_break" if is_tie_break else "report.game.round", round=number)
        elif width >= _LEAST_NUMBERED_ROUND_WIDTH or number % 5 == 0:
            label = say("report.game.tie_break_initial") if is_tie_break else str(number)
        else:
            label = ""
        bands.append(Band(round(x, 1), round(width, 1), label))
        x += width
    return bands


def _tick_scores(low: int, high: int) -> range:
    fitting = (step for step in _TICK_STEPS if (high - low) / step < _MOST_TICKS)
    step = next(fitting, high - low)
    return range(ceil(low / step) * step, floor(high / step) * step + 1, step)


def _spread(heights: list[float]) -> list[float]:
    """Move labels apart until none covers another, keeping them inside the chart."""
    spread = list(heights)
    order = sorted(range(len(heights)), key=heights.__getitem__)
    highest = float(TOP - 2)
    for side in order:
        spread[side] = max(spread[side], highest)
        highest = spread[side] + _LABEL_HEIGHT
    lowest = float(BOTTOM + 4)
    for side in reversed(order):
        spread[side] = round(min(spread[side], lowest), 1)
        lowest = spread[side] - _LABEL_HEIGHT
    return spread
