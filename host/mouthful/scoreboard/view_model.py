"""Everything that a scoreboard shows at one moment, so that the terminal and the page agree."""

import math
from dataclasses import dataclass, replace

from mouthful import languages
from mouthful.languages import Language
from mouthful.scoreboard import player_names
from mouthful.scoreboard.status import GameStatus, Reading, Standing, TaskStatus
from mouthful_core import challenge, timed
from mouthful_core.game import OVER, PAUSED, READY
from mouthful_core.options import LETTERS

_WARNING_MS = 5000
_PHASE_WORDS = {
    READY: "board.ready",
    timed.RUNNING: "board.running",
    PAUSED: "timed.paused",
    timed.BUZZED: "timed.time_up",
    timed.FACEOFF_DRAWN: "timed.faceoff",
    timed.FACEOFF: "timed.faceoff",
    challenge.DRAWN: "board.drawn",
    challenge.TASK: "board.task",
    challenge.REPLAY_DUE: "board.rematch",
    OVER: "play.over",
}


@dataclass(frozen=True)
class Side:
    letter: str
    score: int
    stands_out: bool  # it is their turn, or they have won
    people: tuple[str, ...]
    reader: str  # the one of them who reads, performs or is in a duel, unless they lost it


@dataclass(frozen=True)
class EveningRow:
    place: int
    name: str
    wins: int
    out_of: str  # what follows the wins: the games played, and any draws
    leads: bool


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
    evening_label: str = ""
    evening: tuple[EveningRow, ...] = ()


def scoreboard(reading: Reading, now_s: float) -> Scoreboard:
    language, game = languages.load(reading.language), reading.game
    say = language.say
    board = Scoreboard(language.code, notice=say("board.lost") if reading.is_lost(now_s) else "")
    if reading.evening:
        rows = tuple(_evening_row(standing, language) for standing in reading.evening)
        board = replace(board, evening_label=say("play.evening"), evening=rows)
    if game is None:
        return replace(board, headline=say("board.no_game"), phase=say("board.how_to_start"))
    card_label = say("board.last_task" if game.rulebook.has_tasks else "board.last_guessed")
    board = replace(
        board,
        title=language.game_title(game.rules),
        phase=_phase(game, language),
        sides=tuple(
            _side(game, letter, score, language)
            for letter, score in zip(LETTERS, game.scores, strict=False)
        ),
        card_label=card_label if game.last_guessed else "",
        card=game.last_guessed or "",
    )
    if game.phase == OVER:
        return replace(board, headline=player_names.result(game, language))
    progress = "board.tie_break" if game.tie_break else "board.round"
    board = replace(
        board,
        progress=say(progress, round=game.round, rounds=game.rounds),
        headline=player_names.whose_turn(game, language),
    )
    if game.task:
        board = _with_task(board, game, game.task, language)
    return _with_clock(board, game, reading.clock_ms(now_s))


def as_line(board: Scoreboard, with_clock: bool = True) -> str:
    clock = board.clock if with_clock else ""
    scores = ", ".join(f"{side.letter} {side.score}" for side in board.sides)
    card = board.card and f"{board.card_label}: {board.card}"
    story = (board.title, board.progress, board.headline, board.phase, board.task)
    wins = ", ".join(f"{row.name} {row.wins}" for row in board.evening)
    evening = wins and f"{board.evening_label}: {wins}"
    return board.notice or " | ".join(filter(None, (*story, clock, scores, card, evening)))


def teams_line(board: Scoreboard) -> str:
    """Empty without a guest list."""
    return " | ".join(
        f"{side.letter}: {', '.join(side.people)}" for side in board.sides if side.people
    )


def _side(game: GameStatus, letter: str, score: int, language: Language) -> Side:
    people = player_names.on_side(game, letter, language)
    stands_out = letter in _standing_out(game)
    reader = game.reader_name if letter == game.side else game.opponent_name
    return Side(
        letter, score, stands_out, people, reader if stands_out and game.phase != OVER else ""
    )


def _evening_row(standing: Standing, language: Language) -> EveningRow:
    key = "board.out_of_with_draws" if standing.draws else "board.out_of"
    out_of = language.say(key, played=standing.played, draws=standing.draws)
    leads = standing.place == 1 and standing.wins > 0
    return EveningRow(standing.place, standing.name, standing.wins, out_of, leads)


def _phase(game: GameStatus, language: Language) -> str:
    # A duel that has been won is told with its task, which names the winner.
    return "" if game.phase == challenge.DUEL_WON else language.say(_PHASE_WORDS[game.phase])


def _standing_out(game: GameStatus) -> list[str]:
    if game.phase == OVER:
        return game.winners
    if game.task and game.task.opponent:
        return game.task.marked or [game.side, game.task.opponent]
    return [game.side]


def _with_task(
    board: Scoreboard, game: GameStatus, task: TaskStatus, language: Language
) -> Scoreboard:
    say, marked = language.say, player_names.in_a_task(game, task.marked)
    name, how = say(f"frame.{task.frame}.name"), say(f"frame.{task.frame}.how")
    if marked and not task.opponent:
        how = say(f"frame.{task.frame}.marked", who=marked)
    told = say("board.frame", frame=name, points=f"{task.points:+}", how=how)
    # The last task goes, or under this one's frame it would pass for this one.
    board = replace(board, frame=task.frame, task=told, card_label="", card="")
    if not task.opponent:
        return board
    performer, opponent = (
        player_names.in_a_task(game, [side]) for side in (game.side, task.opponent)
    )
    duel = say(
        "board.duel_by_name" if game.names else "board.duel", side=performer, opponent=opponent
    )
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
