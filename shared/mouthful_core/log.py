"""The log of one game. It is only ever appended to, and reading stops at the first damaged record.

A log is MAGIC and then `records`, in this order. Numbers are little-endian.

HEADER     The fields of _HEADER_LAYOUT: the game's id, the gadget's id, the rest of `Origin`, the
           game's place in RULEBOOKS, players, teams, who starts, seconds a turn, rounds and flags.
           Then the names of up to eight decks in UTF-8, or none for paper cards.
PARTY      From version 2. The evening's number (4 bytes), each team's size (1), and each person's
           name in `textcode`, with line feeds between. One who is called by number has no name.
LANGUAGES  Each person's, with spaces between. It is written again for each newcomer.
Events     See `events`. Most are an argument (1) and the turn's clock in ms (3). DEAL is a packed
           card. A card's place (3) is the offset of its DEAL, which is all that DROP holds. JOIN
           and LEAVE are the team (1), the person (1) and their name.
RESULT     At game over, or ENDED if it was abandoned: finished turns (2), a bit for each winner
           (1) and each score (4, signed). It counts only as the last record, since BACK can reopen
           a game. _ADDED_TO_EVENING joins it to the evening of the last game with winners and a
           rival.

Versions 1 and 2 have neither _WAITS_FOR_EVERYONE nor _LEAST_READ, and replay as they were played.
A game that is in play during an update keeps its version, and may gain any newer record. A
gadget's id that begins with SIM is a simulator's, and in version 1 all of those were SIMULATE.
"""

import struct
from binascii import hexlify, unhexlify

from . import cards, const, events, records, textcode
from .options import RULES, Options

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .game import Game
    from .records import Readable

MAGIC = b"MFL\x03"

# Record codes beside those of events.
HEADER = 64
RESULT = 65
ENDED = 66
PARTY = 67
CUT = 68  # the moves have been cut out, to save room
LANGUAGES = 70  # each person's so far

BETWEEN_DECKS = " + "  # where a header names several

_HEADER_LAYOUT = "<6s8s5I4BH2B"
_HEADER_BYTES = struct.calcsize(_HEADER_LAYOUT)
_GESTURES, _RESTART_CLOCK, _WAITS_FOR_EVERYONE, _LEAST_READ, _SURE_EVENING = 1, 2, 4, 8, 16
_ADDED_TO_EVENING = const(128)  # beside a result's winners


class Origin:
    """Where and when a game began. Times are Unix seconds, and 0 is unknown.

    `boot` is a number that changes at each power-on, and `uptime_s` counts from then. So a host
    that connects before the gadget is switched off can date the game.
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


class Party:
    def __init__(self, people: "list[str]", evening: int = 0, is_sure: bool = True) -> None:
        """Each person's name, which may be empty, and the evening's number.

        An older gadget was not sure of that, since it kept the number through any power cut.
        """
        self.people = people
        self.evening = evening
        self.is_sure = is_sure


class Header:
    def __init__(
        self, game_id: str, origin: Origin, options: Options, deck: str, party: "Party | None"
    ) -> None:
        """`game_id` is 12 hex digits and the gadget's id 16. Paper cards have no `deck` name."""
        self.game_id = game_id
        self.origin = origin
        self.options = options
        self.deck = deck
        self.party = party  # a log of version 1 has none


def pack_header(header: Header) -> bytes:
    origin, options, party = header.origin, header.options, header.party
    assert party  # only a header that was read from a log of version 1 has none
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
        options.gestures * _GESTURES
        | options.restart_clock * _RESTART_CLOCK
        | (not options.has_set_rounds) * _WAITS_FOR_EVERYONE
        | options.favours_least_read * _LEAST_READ
        | party.is_sure * _SURE_EVENING,
    )
    counts = party.evening.to_bytes(4, "little") + bytes(options.sizes)
    return (
        MAGIC
        + records.pack(HEADER, fixed + header.deck.encode())
        + records.pack(PARTY, counts + textcode.encode("\n".join(party.people)))
    )


def read_header(stream: "Readable") -> "tuple[Header, int]":
    """The header, and the offset at which the events begin."""
    version, payloads = records.read_magic(stream, MAGIC), []
    for code in (HEADER, PARTY)[:version]:  # version 1 has no party
        record = records.read(stream)
        if record is None or record[0] != code:
            raise records.FormatError("it has no header")
        payloads.append(record[1])
    try:
        return _unpack_header(version, *payloads), len(MAGIC) + sum(map(records.size, payloads))
    except records.FormatError:
        raise
    except ValueError:
        raise records.FormatError("its header makes no sense")


def _unpack_header(version: int, payload: bytes, party_payload: "bytes | None" = None) -> Header:
    if len(payload) < _HEADER_BYTES:
        raise ValueError("its header is cut short")
    fields = struct.unpack(_HEADER_LAYOUT, payload[:_HEADER_BYTES])
    rules, players, sides, first, turn_seconds, rounds, flags = fields[7:]
    if rules >= len(RULES):
        raise records.NewerFormatError("it is of an unknown game")
    gestures, restart_clock = bool(flags & _GESTURES), bool(flags & _RESTART_CLOCK)
    party, sizes = None, b""
    if party_payload is not None:
        sizes, people = party_payload[4 : 4 + sides], party_payload[4 + sides :]
        evening = int.from_bytes(party_payload[:4], "little")
        party = Party(textcode.decode(people).split("\n"), evening, bool(flags & _SURE_EVENING))
        if len(party.people) != players:
            raise ValueError("its names do not match its players")
    figures = (first, turn_seconds, rounds, gestures, restart_clock, tuple(sizes))
    options = Options(RULES[rules], players, sides, *figures)
    # An older game is played, and told, by the rules that it began under.
    options.has_set_rounds = not flags & _WAITS_FOR_EVERYONE
    options.favours_least_read = bool(flags & _LEAST_READ)
    if options.favours_least_read and version < 3:  # no checksum covers the version
        raise ValueError("its version is wrong")
    return Header(
        hexlify(fields[0]).decode(),
        Origin(hexlify(fields[1]).decode(), *fields[2:7]),
        options,
        payload[_HEADER_BYTES:].decode(),
        party,
    )


def pack_event(code: int, argument: int, clock_ms: int) -> bytes:
    """The record of an event. That of a DROP has no argument."""
    head = b"" if code == events.DROP else bytes((argument,))
    return records.pack(code, head + clock_ms.to_bytes(3, "little"))


def pack_seating(code: int, seat: int, name: str) -> bytes:
    """A JOIN or a LEAVE."""
    return records.pack(code, seat.to_bytes(2, "little") + textcode.encode(name))


def pack_languages(languages: "list[str]") -> bytes:
    return records.pack(LANGUAGES, " ".join(languages).encode())


def pack_card(packed_card: bytes) -> bytes:
    return records.pack(events.DEAL, packed_card)


def card_words(stream: "Readable", place: int) -> "list[str]":
    """The category and texts of the card that a log holds at `place`."""
    stream.seek(place)
    record = records.read(stream)
    if record is None or record[0] != events.DEAL:
        raise records.FormatError("there is no card at byte %d" % place)
    cards.face_of(record[1])
    return cards.words_of(record[1])


def pack_result(code: int, game: "Game", is_added: bool = False) -> bytes:
    """What the gadget made of the game when it was over (RESULT) or given up (ENDED)."""
    winners = sum(1 << side for side in game.winners) | is_added * _ADDED_TO_EVENING
    layout = "<HB%di" % len(game.scores)
    return records.pack(code, struct.pack(layout, game.turns, winners, *game.scores))


def is_added_to_evening(result_payload: bytes) -> bool:
    """Whether the table added this game to the wins from before a power cut."""
    return bool(result_payload[2] & _ADDED_TO_EVENING)


def result_bytes(sides: int) -> int:
    return 3 + 4 * sides


def unpack_result(payload: bytes, sides: int) -> "tuple[int, tuple[int, ...], tuple[int, ...]]":
    """Turns, scores and winners."""
    if len(payload) != result_bytes(sides):
        raise ValueError("its result is cut short")
    fields = struct.unpack("<HB%di" % sides, payload)
    return fields[0], fields[2:], tuple(side for side in range(sides) if fields[1] >> side & 1)
