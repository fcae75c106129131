"""What the statistics need of one game, small enough to store and to read by the thousand."""

from collections.abc import Container
from typing import NamedTuple

from mouthful.history.analysis.story import Action, Story
from mouthful_core import cards

# A card that was in hand for less than this, or than half a short turn, had no fair try.
FAIR_TRY_MS = 10_000
# Nobody reads a card aloud and is answered any sooner, so such a guess was a stray press.
_LEAST_GUESS_MS, _LEAST_MS_A_LETTER = 1000, 40


class Reading(NamedTuple):
    """One turn against the clock."""

    side: int
    seat: int
    reading_ms: int
    guessed: int
    is_finished: bool


class Guess(NamedTuple):
    took_ms: int
    side: int
    seat: int
    text: str  # empty for a paper card


class Failure(NamedTuple):
    """A dealt card that had a fair try, and was passed or outlasted the turn."""

    text: str
    kind: int
    category: str
    held_ms: int


class GameStats(NamedTuple):
    readings: list[Reading]
    fastest: Guess | None
    guessed_texts: list[str]
    failures: list[Failure]


def stats_of(story: Story, dropped: Container[str] = ()) -> GameStats:
    """No text that is `dropped` can be the fastest guess."""
    if story.options.rulebook.has_tasks:
        return GameStats([], None, [], [])
    fair_try_ms = min(FAIR_TRY_MS, story.options.turn_seconds * 1000 // 2)
    readings, guesses, guessed_texts, failures = [], [], [], []
    for turn in story.turns:
        guessed = [move for move in turn.moves if move.action == Action.GUESSED]
        readings.append(
            Reading(turn.side, turn.seat, turn.reading_ms, len(guessed), turn.is_finished)
        )
        guessed_texts += [move.text for move in guessed if move.text]
        # The buzzer or a pass cut such a guess's time short, which would flatter it.
        guesses += [
            Guess(move.took_ms, turn.side, turn.seat, move.text)
            for move in guessed
            if move.took_ms
            and move.took_ms >= max(_LEAST_GUESS_MS, _LEAST_MS_A_LETTER * len(move.text))
            and not (move.is_late or move.is_overruled or move.text in dropped)
        ]
        failures += [
            Failure(move.text, move.kind or cards.NORMAL, move.category, move.took_ms)
            for move in turn.moves
            if move.action in (Action.PASSED, Action.MISSED)
            and move.text
            and move.took_ms
            and move.took_ms >= fair_try_ms
        ]
    fastest = min(guesses, key=lambda guess: guess.took_ms, default=None)
    return GameStats(readings, fastest, guessed_texts, failures)
