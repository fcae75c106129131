"""Reading a log back through the rules, one record at a time."""

from . import cards, const, events, log, records, textcode
from .log import card_words as card_words  # docs/reference/core.md shows it here
from .referee import Referee

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .events import Event
    from .records import Readable


class Replay:
    """A log as far as it can be read. Raises FormatError if not even its header can.

    `damage` says why reading stopped short, at byte `length`. `refused` counts events that
    today's rules do not allow. `recorded` is the gadget's own turns, scores and winners, if
    the log ends with them, and `ended` says that the players gave the game up. `people` has
    each person's name, which is empty for one who is called by number, and `languages` their
    languages, as far as the log has them. If the moves have been cut out, `cut_from` is the length
    that the log had with them.
    """

    def __init__(self, stream: "Readable", archive: "list[Event] | None" = None) -> None:
        self.header, self.length = log.read_header(stream)
        self.referee = Referee(self.header.options, archive)
        party = self.header.party
        self.people = list(party.people) if party else [""] * self.header.options.players
        self.languages: list[str] = []
        self.recorded: tuple[int, tuple[int, ...], tuple[int, ...]] | None = None
        self.ended = False
        self.refused = self.cut_from = 0
        self.damage = ""
        try:
            self._play(stream)
        except ValueError as error:
            self.damage = str(error)

    def _play(self, stream: "Readable") -> None:
        play = self.referee.play
        while True:
            record = records.read(stream)
            if record is None:
                return
            code, payload = record
            if code == log.RESULT or code == log.ENDED:
                self.recorded = log.unpack_result(payload, self.header.options.sides)
                self.ended = code == log.ENDED
            elif code == log.LANGUAGES:
                self.languages = payload.decode().split()
            elif code == log.CUT:
                self.cut_from = int.from_bytes(payload, "little")
            else:
                self.recorded = None
                if code == events.DEAL:
                    played = play(code, cards.face_of(payload), self.length)
                elif code == events.JOIN or code == events.LEAVE:
                    played = self._reseat(code, payload)
                elif len(payload) == 4:
                    played = play(code, payload[0], payload[1] | payload[2] << 8 | payload[3] << 16)
                elif code == events.DROP and len(payload) == 3:
                    played = play(code, 0, int.from_bytes(payload, "little"))
                else:
                    raise ValueError("a record makes no sense")
                if not played:
                    self.refused += 1
            self.length += records.size(payload)

    def _reseat(self, code: int, payload: bytes) -> bool:
        if len(payload) < 2 or payload[1] > len(self.people):
            raise ValueError("a record makes no sense")
        if payload[1] == len(self.people):
            self.people.append(textcode.decode(payload[2:]))
        return self.referee.play(code, events.seat(payload[0], payload[1]), 0)


def closing_record(stream: "Readable", size: int, sides: int) -> "tuple[int, bytes] | None":
    """The result that a log of `size` bytes ends with, if any, without replaying it."""
    payload_bytes = log.result_bytes(sides)
    stream.seek(max(0, size - records.size(bytes(payload_bytes))))
    try:
        record = records.read(stream)
    except records.FormatError:
        return None
    if record and record[0] in (log.RESULT, log.ENDED) and len(record[1]) == payload_bytes:
        return record
    return None
