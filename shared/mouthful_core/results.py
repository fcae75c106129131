"""Games that did not fit, cut down to their names and result.

A file takes a whole block of flash, so they all share one file, with a record for each.

Such a record holds a cut log: the opening up to PARTY, each JOIN and LEAVE, a CUT with the whole
log's length (4 bytes), and the result. By that length a host tells whether a copy from before the
cut goes further. A log that does not end in a result stays whole.
"""

from io import BytesIO

from . import const, events, log, records

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .records import Readable

_CUT_LOG = const(69)
_LOG_START = b"MFL"
SHORTEST_LOG_BYTES = 50  # it has a header, at least
_LONGEST_HEAD_BYTES = const(3)  # of a record, before its payload


def cut_down(stream: "Readable") -> bytes:
    """A closed game's record for that file. Raises ValueError if its log has no sound result."""
    length = log.read_header(stream)[1]
    stream.seek(0)
    kept, last = stream.read(length), (0, b"")
    while record := records.read(stream):
        length, last = length + records.size(record[1]), record
        if record[0] in (events.JOIN, events.LEAVE):
            kept += records.pack(*record)
    if last[0] not in (log.RESULT, log.ENDED):
        raise records.FormatError("it has no result")
    kept += records.pack(log.CUT, length.to_bytes(4, "little")) + records.pack(*last)
    return records.pack(_CUT_LOG, kept)


def logs_in(data: bytes) -> "list[bytes]":
    """Each game's log. A damaged stretch is given as a log too, and costs no other game."""
    logs, stream, done = [], BytesIO(data), 0
    start = data.find(_LOG_START)
    while start >= 0:
        for head_at in range(max(done, start - _LONGEST_HEAD_BYTES), start - 1):
            if found := _log_at(stream, head_at):
                logs += [_damaged(data[done:head_at]), found]
                done = head_at + records.size(found)
                break
        start = data.find(_LOG_START, max(done, start + 1))
    logs.append(_damaged(data[done:]))
    return [each for each in logs if each]


def _log_at(stream: "Readable", offset: int) -> bytes:
    stream.seek(offset)
    try:
        record = records.read(stream)
    except records.FormatError:
        return b""
    code, payload = record or (0, b"")
    return payload if code == _CUT_LOG and len(payload) >= SHORTEST_LOG_BYTES else b""


def _damaged(stretch: bytes) -> bytes:
    """Without its record's head and check, so that as much as possible can be read."""
    start = stretch.find(_LOG_START, 0, _LONGEST_HEAD_BYTES + len(_LOG_START))
    return stretch if start < 0 else stretch[start:-2]
