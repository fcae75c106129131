"""Everything that a scoreboard shows at one moment, so that the terminal and the page agree."""

import math
from dataclasses import dataclass, replace

from mouthful import languages
from mouthful.languages import Language
from mouthful.scoreboard.status import GameStatus, Reading, TaskStatus
from mouthful_core import cards, challenge, timed
from mouthful_core.game import OVER, READY
from mouthful_core.options import LETTERS

_WARNING_MS = 5000
_FRAMES = cards.KIND_NAMES[cards.RED :]
_AGAINST_A_CLOCK = (timed.RUNNING, challenge.TASK)
_PHASE_WORDS = {
    READY: "board.ready",
    timed.RUNNING: "board.running",
    timed.PAUSED: "timed.paused",
    timed.BUZZED: "timed.time_up",
    timed.FACEOFF_DRAWN: "timed.faceoff",
    timed.FACEOFF: "timed.faceoff",
    challenge.DRAWN: "board.drawn",
    challenge.TASK: "board.task",
    challenge.DUEL_WON: "board.duel_won",
    challenge.REPLAY_DUE: "board.rematch",
    OVER: "play.over",
}


@dataclass(frozen=True)
class Side:
    letter: str
    score: int
    stands_out: bool  # it is their turn, or they have won


@dataclass(frozen=True)
class Scoreboard:
    language: str
    title: str = "Mouthful"
    progress: str = ""
    headline: str = ""
    phase: str = ""
    sides: tuple[Side, ...] = ()
    clock: str = ""
    share_left: float | None = None  # of the turn; a stopwatch has none
    is_urgent: bool = False
    card_label: str = ""
    card: str = ""
    notice: str = ""
    frame: str = ""  # of the task in play, by the name of its colour
    task: str = ""  # how it is played, and never the card's own words


def scoreboard(reading: Reading, now_s: float) -> Scoreboard:
    language, game = languages.load(reading.language), reading.game
    say = language.say
    board = Scoreboard(language.code, notice=say("board.lost") if reading.is_lost(now_s) else "")
    if game is None:
        return replace(board, headline=say("board.no_game"), phase=say("board.how_to_start"))
    card_label = say("board.last_task" if game.rulebook.has_tasks else "board.last_guessed")
    board = replace(
        board,
        title=language.game_title(game.rules),
        phase=_phase(game, language),
        sides=tuple(
            Side(letter, score, letter in _standing_out(game))
            for letter, score in zip(LETTERS, game.scores, strict=False)
        ),
        card_label=card_label if game.last_guessed else "",
        card=game.last_guessed or "",
    )
    if game.phase == OVER:
        return replace(board, headline=_result(game, language))
    progress = "board.tie_break" if game.tie_break else "board.round"
    whose_turn = "board.team" if game.rulebook.has_teams else "board.player"
    board = replace(
        board,
        progress=say(progress, round=game.round, rounds=game.rounds),
        headline=say(whose_turn, side=game.side, reader=game.reader),
    )
    if game.task:
        board = _with_task(board, game, game.task, language)
    elif game.phase == challenge.DUEL_WON:
        # The performer's name beside these words would pass for the winner's.
        board = replace(board, headline=board.phase, phase="")
    return _with_clock(board, game, reading.clock_ms(now_s))


def as_line(board: Scoreboard, with_clock: bool = True) -> str:
    clock = board.clock if with_clock else ""
    scores = ", ".join(f"{side.letter} {side.score}" for side in board.sides)
    card = board.card and f"{board.card_label}: {board.card}"
    story = (board.title, board.progress, board.headline, board.phase, board.task)
    return board.notice or " | ".join(filter(None, (*story, clock, scores, card)))


def _phase(game: GameStatus, language: Language) -> str:
    is_held = game.phase in _AGAINST_A_CLOCK and not game.clock_direction
    phase = timed.PAUSED if is_held else game.phase
    # A newer gadget may have phases of its own.
    return language.say(_PHASE_WORDS[phase]) if phase in _PHASE_WORDS else phase


def _standing_out(game: GameStatus) -> list[str]:
    if game.phase == OVER:
        return game.winners
    if game.phase == challenge.DUEL_WON:
        return game.task.marked if game.task else []
    return [game.side, game.task.opponent] if game.task and game.task.opponent else [game.side]


def _with_task(
    board: Scoreboard, game: GameStatus, task: TaskStatus, language: Language
) -> Scoreboard:
    say, marked = language.say, ", ".join(task.marked)
    if task.frame in _FRAMES:  # a newer gadget may have others
        name, how = say(f"frame.{task.frame}.name"), say(f"frame.{task.frame}.how")
        if marked and not task.opponent:
            how = say(f"frame.{task.frame}.marked", who=marked)
        told = say("board.frame", frame=name, points=f"{task.points:+}", how=how)
        board = replace(board, frame=task.frame, task=told)
    if not task.opponent:
        return board
    duel = say("board.duel", side=game.side, opponent=task.opponent)
    if marked:
        return replace(board, headline=say("board.duel_winner", winner=marked), phase=duel)
    return replace(board, headline=duel)


def _with_clock(board: Scoreboard, game: GameStatus, clock_ms: int) -> Scoreboard:
    if not game.turn_ms:
        return replace(board, clock=_minutes_and_seconds(clock_ms // 1000))
    return replace(
        board,
        # A countdown shows 0:00 only at the buzzer.
        clock=_minutes_and_seconds(math.ceil(clock_ms / 1000)),
        share_left=round(min(1, clock_ms / game.turn_ms), 3),
        is_urgent=clock_ms == 0 or (game.clock_direction < 0 and clock_ms <= _WARNING_MS),
    )


def _minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _result(game: GameStatus, language: Language) -> str:
    if len(game.scores) == 1:
        return language.say("board.final_score", score=game.scores[0])
    winners = ", ".join(game.winners)
    if len(game.winners) > 1:
        return language.say("board.draw", winners=winners)
    win = "board.team_wins" if game.rulebook.has_teams else "board.player_wins"
    return language.say(win, winners=winners)
