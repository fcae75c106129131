"""A log as turns and moves, net of undo. The rules core says who scored; this only watches."""

import io
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from mouthful.history.analysis.summary import Summary, summary_of
from mouthful_core import cards, challenge, events, records, timed
from mouthful_core.game import OVER, READY
from mouthful_core.options import Options
from mouthful_core.referee import new_game
from mouthful_core.replay import Replay

if TYPE_CHECKING:
    from mouthful_core.events import Event


class Action(StrEnum):
    """The values are exported, so none may change."""

    GUESSED = "guessed"
    PASSED = "passed"
    MISSED = "missed"
    FACEOFF = "faceoff"
    DUEL = "duel"
    REMATCH = "rematch"
    TASK = "task"
    CORRECTION = "correction"
    DROPPED = "dropped"


@dataclass(slots=True)
class Move:
    """`sides` are those who guessed, won, were marked or corrected, or spent their Rematch."""

    action: Action
    gains: tuple[int, ...]
    sides: tuple[int, ...] = ()
    kind: int | None = None
    category: str = ""
    text: str = ""
    took_ms: int | None = None
    opponent: int | None = None
    is_late: bool = False  # a guess just after the buzzer
    is_between_turns: bool = False
    is_overruled: bool = False  # the table changed whether it was guessed


@dataclass(slots=True)
class Turn:
    number: int
    round: int
    tie_break: int  # which one it is, from 1, or 0 in a full round
    side: int
    seat: int
    moves: list[Move] = field(default_factory=list)
    reading_ms: int = 0  # how long the countdown ran
    is_finished: bool = False

    @property
    def is_tie_break(self) -> bool:
        return self.tie_break > 0


class Reseating(NamedTuple):
    """Somebody took a seat, left one, or both. A seat is a side, and a number from 1."""

    turns_begun: int
    person: int
    taken: tuple[int, int] | None
    left: tuple[int, int] | None


@dataclass(slots=True)
class Story:
    summary: Summary
    options: Options
    readable_bytes: int
    refused: int
    rounds: int  # with any that were added so that everyone read
    is_cut_short: bool = False  # the table finished it with the scores as they stood
    opening: list[Move] = field(default_factory=list)  # what came before the first turn
    turns: list[Turn] = field(default_factory=list)
    reseatings: list[Reseating] = field(default_factory=list)


def tell(data: bytes) -> Story:
    """Raises records.FormatError if not even the log's header can be read."""
    stream = io.BytesIO(data)
    archive: list[Event] = []
    replay = Replay(stream, archive)
    game = replay.referee.game
    story = Story(
        summary_of(replay, data), game.options, replay.length, replay.refused, game.rounds
    )
    narrator = _Narrator(story, stream)
    for event in archive + replay.referee.recent_events():
        narrator.follow(*event)
    return story


class _Narrator:
    def __init__(self, story: Story, stream: io.BytesIO) -> None:
        self._story = story
        self._stream = stream
        self._game = new_game(story.options)
        self._no_gains = self._game.scores
        self._card_since_ms = 0  # the turn's reading time when the card in hand was drawn
        self._chosen_texts: dict[int, int] = {}  # by the card's place
        self._read_cards: dict[int, tuple[Move, Action]] = {}  # by place, with what befell it
        self._in_hand_at_finish: Move | None = None  # it is told only if it is ruled guessed
        self._just_dropped: Move | None = None  # from the hand, until the clock runs again

    def follow(self, code: int, argument: int, clock_ms: int) -> None:
        game = self._game
        if code == events.DEAL or code in events.LASTING:  # their third number is no clock
            if code == events.DROP:
                self._note_drop(clock_ms)
            game.apply(code, argument, clock_ms)
            if code in (events.JOIN, events.LEAVE):
                self._note_reseating(code, argument & 255, argument >> 8)
            return
        move = self._describe(code, argument, clock_ms)
        scores, turns = game.scores, game.turns
        game.apply(code, argument, clock_ms)
        if move and game.scores != scores:
            move.gains = tuple(
                gain + after - before
                for gain, after, before in zip(move.gains, game.scores, scores, strict=True)
            )
        if game.turns > turns:
            self._story.turns[-1].is_finished = True

    def _note_drop(self, place: int) -> None:
        game, story = self._game, self._story
        move = self._add(Action.DROPPED, ())
        move.is_between_turns = game.phase in (READY, OVER)
        story.summary.dropped_texts.extend(self._put_words(move, place))
        if not game.card or game.card.place != place:
            move.kind = _kind_at(self._stream, place)
            return
        move.kind = game.card.kind
        if not story.options.rulebook.has_tasks:
            held_ms = self._end_card()
            move.took_ms = None if move.kind == cards.FACEOFF else held_ms
            self._just_dropped = move

    def _note_reseating(self, code: int, side: int, person: int) -> None:
        reseatings, turns_begun = self._story.reseatings, len(self._story.turns)
        seat = side, self._game.members[side].index(person) + 1
        if code == events.JOIN:
            reseatings.append(Reseating(turns_begun, person, seat, None))
            return
        taken = None
        if reseatings:
            latest = reseatings[-1]
            is_same_stay = latest[:2] == (turns_begun, person) and not latest.left
            if is_same_stay and latest.taken != seat:
                taken = reseatings.pop().taken
        reseatings.append(Reseating(turns_begun, person, taken, seat))

    def _begin_turn(self) -> None:
        game, turns = self._game, self._story.turns
        tie_break = max(0, game.round - game.rounds)
        turn = Turn(game.turns + 1, game.round, tie_break, game.side, game.reader())
        # In Challenge, the turn whose card was dropped starts again.
        if not turns or (turns[-1].number, turns[-1].seat) != (turn.number, turn.seat):
            turns.append(turn)
        self._card_since_ms = 0

    def _describe(self, code: int, argument: int, clock_ms: int) -> Move | None:
        """Note an event that is about to be applied. Returns the move that its points go to."""
        game = self._game
        if code == events.START:
            self._begin_turn()
        elif code == events.BEGIN:
            if game.card:
                self._chosen_texts[game.card.place] = argument
        elif code in (events.ADD_POINT, events.TAKE_POINT):
            move = self._add(Action.CORRECTION, (argument,))
            move.is_between_turns = game.phase in (READY, OVER)
            return move
        elif code in (events.CREDIT, events.STRIKE):
            return self._overrule(code == events.CREDIT, clock_ms)
        elif code == events.FINISH:
            if game.card and game.card.kind < cards.FACEOFF:
                self._add_read_card(Action.MISSED, ())
                self._in_hand_at_finish = self._story.turns[-1].moves.pop()
            self._story.is_cut_short = True
        elif code == events.GO_FIRST:
            pass
        elif isinstance(game, challenge.ChallengeGame):
            return self._describe_challenge(game, code, argument, clock_ms)
        else:
            return self._describe_timed(code, argument, clock_ms)
        return None

    def _overrule(self, is_guessed: bool, place: int) -> Move:
        move, befell = self._read_cards[place]
        if move is self._in_hand_at_finish:
            turn = self._story.turns[-1]
            turn.moves = [each for each in turn.moves if each is not move] + [move] * is_guessed
        move.is_overruled = is_guessed != (befell == Action.GUESSED)
        not_guessed = Action.MISSED if befell == Action.GUESSED else befell
        move.action = Action.GUESSED if is_guessed else not_guessed
        move.sides = (self._game.last_side,) if is_guessed else ()
        return move

    def _describe_timed(self, code: int, argument: int, clock_ms: int) -> Move | None:
        game, turn = self._game, self._story.turns[-1]
        if game.clock_direction():
            turn.reading_ms += max(0, game.clock_ms - clock_ms)
        if code == events.RESUME and (dropped := self._just_dropped):
            # An undo can leave a drop with no pause before it. Then only this shows its time.
            unseen_ms = max(0, game.clock_ms - clock_ms)
            self._card_since_ms += unseen_ms
            if dropped.took_ms is not None:
                dropped.took_ms += unseen_ms
            self._just_dropped = None
        if code == events.GUESS:
            move = self._add_read_card(Action.GUESSED, (argument,))
            move.is_late = game.phase == timed.BUZZED
            return move
        if code == events.WAS_BONUS:
            move = self._latest(Action.GUESSED)
            move.kind = cards.BONUS
            return move
        if code == events.PASS:
            return self._add_read_card(Action.PASSED, ())
        if code == events.WIN:
            self._end_card()
            return self._add_card(Action.FACEOFF, (argument,), cards.FACEOFF)
        if code == events.DISCARD:
            self._end_card()
        if code == events.TIME_UP and game.card:
            move = self._add_read_card(Action.MISSED, ())
            if game.phase != timed.BUZZED:
                # BACK returned this card after the turn, so it was not in hand all that time.
                move.took_ms = None
        return None

    def _describe_challenge(
        self, game: challenge.ChallengeGame, code: int, argument: int, clock_ms: int
    ) -> Move | None:
        if code == events.REMATCH:
            return self._add(Action.REMATCH, (argument,))
        if code == events.SCORE and game.phase == challenge.DUEL_WON:
            return self._latest(Action.DUEL)
        if code not in (events.WIN, events.SCORE):
            return None
        is_duel = game.frame == cards.RED
        sides = (argument,) if code == events.WIN else game.marks
        move = self._add_card(Action.DUEL if is_duel else Action.TASK, sides, game.frame)
        move.took_ms = clock_ms
        move.opponent = game.opponent if is_duel else None
        return move

    def _add_read_card(self, action: Action, sides: tuple[int, ...]) -> Move:
        card = self._game.card
        move = self._add_card(action, sides, card.kind if card else cards.NORMAL)
        move.took_ms = self._end_card()
        if card:
            self._read_cards[card.place] = move, action
        return move

    def _end_card(self) -> int:
        """Returns the time for which it was in hand."""
        since_ms, self._card_since_ms = self._card_since_ms, self._story.turns[-1].reading_ms
        return self._card_since_ms - since_ms

    def _add_card(self, action: Action, sides: tuple[int, ...], kind: int) -> Move:
        move = self._add(action, sides)
        move.kind = kind
        if card := self._game.card:
            self._put_words(move, card.place)
        return move

    def _put_words(self, move: Move, place: int) -> list[str]:
        """Returns all the card's texts."""
        try:
            move.category, *texts = _words_of(_card_at(self._stream, place))
        except ValueError:
            return []  # the move counts, even if its card's words make no sense
        move.text = texts[self._chosen_texts.get(place, 0)]
        return texts

    def _add(self, action: Action, sides: tuple[int, ...]) -> Move:
        story = self._story
        move = Move(action, self._no_gains, sides)
        (story.turns[-1].moves if story.turns else story.opening).append(move)
        return move

    def _latest(self, action: Action) -> Move:
        return next(move for move in reversed(self._story.turns[-1].moves) if move.action == action)


def _kind_at(stream: io.BytesIO, place: int) -> int | None:
    """From the log, because a card may be dropped whose deal was undone."""
    with suppress(ValueError):
        return cards.Card(cards.face_of(_card_at(stream, place)), place).kind
    return None


def _card_at(stream: io.BytesIO, place: int) -> bytes:
    """The packed card, or no bytes if another record is there."""
    stream.seek(place)
    record = records.read(stream)
    return record[1] if record and record[0] == events.DEAL else b""


# Decoding is a quarter of a replay, and the same cards come up in game after game.
@lru_cache(maxsize=20_000)
def _words_of(packed: bytes) -> tuple[str, ...]:
    cards.face_of(packed)  # It refuses what is no card.
    return tuple(cards.words_of(packed))
