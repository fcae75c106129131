"""The log of one game: a header, then a record for each event. See docs/formats.md."""

import struct
from binascii import hexlify, unhexlify

from . import events, records
from .options import RULES, Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game

MAGIC = b"MFL\x01"

# Record codes beside those of events.
HEADER = 64
RESULT = 65
ENDED = 66

_HEADER_LAYOUT = "<6s8s5I4BH2B"
_HEADER_BYTES = struct.calcsize(_HEADER_LAYOUT)
_GESTURES, _RESTART_CLOCK = 1, 2


class Origin:
    """Where and when a game began. Times are Unix seconds, and 0 is unknown.

    `boot` names one spell of power, and `uptime_s` counts from its start, so a host that
    connects later in the same spell can date the game.
    """

    def __init__(
        self, gadget: str, serial: int, started: int, not_before: int, boot: int, uptime_s: int
    ) -> None:
        self.gadget = gadget
        self.serial = serial
        self.started = started
        self.not_before = not_before
        self.boot = boot
        self.uptime_s = uptime_s


class Header:
    def __init__(self, game_id: str, origin: Origin, options: Options, deck: str) -> None:
        """`game_id` is 12 hex digits and the gadget's id 16. Paper cards have no `deck` name."""
        self.game_id = game_id
        self.origin = origin
        self.options = options
        self.deck = deck


def pack_header(header: Header) -> bytes:
    origin, options = header.origin, header.options
    fixed = struct.pack(
        _HEADER_LAYOUT,
        unhexlify(header.game_id),
        unhexlify(origin.gadget),
        origin.serial,
        origin.started,
        origin.not_before,
        origin.boot,
        origin.uptime_s,
        RULES.index(options.rules),
        options.players,
        options.sides,
        options.first,
        options.turn_seconds,
        options.rounds,
        options.gestures * _GESTURES | options.restart_clock * _RESTART_CLOCK,
    )
    return MAGIC + records.pack(HEADER, fixed + header.deck.encode())


def unpack_header(payload: bytes) -> Header:
    if len(payload) < _HEADER_BYTES:
        raise ValueError("its header is cut short")
    fields = struct.unpack(_HEADER_LAYOUT, payload[:_HEADER_BYTES])
    rules, players, sides, first, turn_seconds, rounds, flags = fields[7:]
    if rules >= len(RULES):
        raise records.NewerFormatError("it is of an unknown game")
    gestures, restart_clock = bool(flags & _GESTURES), bool(flags & _RESTART_CLOCK)
    return Header(
        hexlify(fields[0]).decode(),
        Origin(hexlify(fields[1]).decode(), *fields[2:7]),
        Options(RULES[rules], players, sides, first, turn_seconds, rounds, gestures, restart_clock),
        payload[_HEADER_BYTES:].decode(),
    )


def pack_event(code: int, argument: int, clock_ms: int) -> bytes:
    return records.pack(code, bytes((argument,)) + clock_ms.to_bytes(3, "little"))


def pack_card(packed_card: bytes) -> bytes:
    return records.pack(events.DEAL, packed_card)


def pack_result(code: int, game: "Game") -> bytes:
    """What the gadget made of the game when it was over (RESULT) or given up (ENDED)."""
    winners = sum(1 << side for side in game.winners)
    layout = "<HB%di" % len(game.scores)
    return records.pack(code, struct.pack(layout, game.turns, winners, *game.scores))


def result_bytes(sides: int) -> int:
    return 3 + 4 * sides


def unpack_result(payload: bytes, sides: int) -> "tuple[int, tuple[int, ...], tuple[int, ...]]":
    """Turns, scores and winners."""
    if len(payload) != result_bytes(sides):
        raise ValueError("its result is cut short")
    fields = struct.unpack("<HB%di" % sides, payload)
    return fields[0], fields[2:], tuple(side for side in range(sides) if fields[1] >> side & 1)
