"""What a log says at a glance: who played what, and how it came out."""

import io
from typing import Any, NamedTuple

from mouthful.history.analysis.roster import Roster, seat_code
from mouthful_core import log
from mouthful_core.options import LETTERS
from mouthful_core.replay import Replay, closing_record


class Result(NamedTuple):
    turns: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def is_finished(self) -> bool:
        return bool(self.winners)

    def as_json(self) -> dict[str, Any]:
        return {
            "finished": self.is_finished,
            "turns": self.turns,
            "scores": list(self.scores),
            "winners": [LETTERS[side] for side in self.winners],
        }


class Summary(NamedTuple):
    """`result` is what the table saw. `replayed` is set only if today's rules disagree with it."""

    game_id: str
    origin: log.Origin
    rules: str
    team_sizes: tuple[int, ...]  # at the start
    deck: str
    result: Result
    replayed: Result | None
    ended: bool
    damage: str
    cut_from: int  # if a full gadget cut out the moves, the log's length before that
    roster: Roster
    evening: int | None  # the gadget's number for it, which a log of version 1 lacks
    is_evening_sure: bool  # an older gadget kept its number through any power cut
    is_added: bool  # by the table, to the wins from before a power cut
    dropped_texts: list[str]  # all that each dropped card had, which only `story.tell` fills in

    def joined(self) -> list[str]:
        """The codes of the seats that were added after the start."""
        return [
            seat_code(side, seat + 1)
            for side, people in enumerate(self.roster.members)
            for seat in range(self.team_sizes[side], len(people))
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.game_id,
            "rules": self.rules,
            **self.result.as_json(),
            "players": sum(self.team_sizes),
            "deck": self.deck or None,
            "gadget": self.origin.gadget,
            "replayed": self.replayed and self.replayed.as_json(),
            "damage": self.damage or None,
            "joined": self.joined(),
            "left": self.roster.left,
            "result_only": bool(self.cut_from),
        }


def summarize(data: bytes) -> Summary:
    """Raises records.FormatError if not even the log's header can be read."""
    return summary_of(Replay(io.BytesIO(data)), data)


def summary_of(replay: Replay, data: bytes) -> Summary:
    header, game = replay.header, replay.referee.game
    options = header.options
    replayed = Result(game.turns, game.scores, game.winners)
    recorded = Result(*replay.recorded) if replay.recorded else None
    closing = closing_record(io.BytesIO(data), len(data), options.sides)
    ended, damage = replay.ended, ""
    if replay.damage:
        damage = f"{replay.damage} at byte {replay.length} of {len(data)}"
        if closing:  # the last record has outlived the damage
            ended = closing[0] == log.ENDED
            recorded = Result(*log.unpack_result(closing[1], options.sides))
    result = recorded or replayed
    return Summary(
        header.game_id,
        header.origin,
        options.rules,
        options.sizes,
        header.deck,
        result,
        None if damage or replay.cut_from or replayed == result else replayed,
        ended,
        damage,
        replay.cut_from,
        Roster.of(replay),
        header.party.evening if header.party else None,
        bool(header.party and header.party.is_sure),
        bool(closing and log.is_added_to_evening(closing[1])),
        [],
    )
