"""The serial protocol between host and gadget. See docs/reference/link.md.

A request is one line of ASCII, so it can never hold the Ctrl-C that stops MicroPython:

    MF1 <tag> <verb> <argument>... *<CRC-32 of all before the star>

A reply is one or more frames, each a line and then that many bytes:

    MF1 <tag> <frame number> <more|done|error> <length> <CRC-32 of the bytes>
"""

from binascii import crc32

PREFIX = b"MF1 "
MOST_REQUEST_BYTES = 400
MOST_FRAME_BYTES = 4096

MORE, DONE, ERROR = "more", "done", "error"

# USB empties the gadget's buffer a packet at a time. While every write is whole packets,
# "some room" means room for a packet, and writing one cannot block.
PACKET_BYTES = 64


def pack_request(tag: str, verb: str, arguments: "tuple[str, ...]" = ()) -> bytes:
    line = PREFIX + " ".join((tag, verb) + arguments).encode() + b" "
    # The first line end closes any junk that came before.
    return b"\n" + line + ("*%08x\n" % crc32(line)).encode()


def unpack_request(line: bytes) -> "list[str] | None":
    """The tag, verb and arguments, or None for junk."""
    line = line.strip()
    signed = line[:-9]
    if not signed.startswith(PREFIX) or line[-9:] != ("*%08x" % crc32(signed)).encode():
        return None
    try:
        text = signed.decode()
    except UnicodeError:
        return None
    words, is_ascii = text.split()[1:], len(text) == len(signed)
    return words if is_ascii and len(words) >= 2 else None


def pack_frame(
    frame: bytearray, tag: str, number: int, status: str, body: "bytes | memoryview"
) -> bytearray:
    """Refill `frame`, since finding room for a new one is slow on the gadget."""
    fields = (PREFIX, tag.encode(), number, status.encode(), len(body), crc32(body))
    frame[:] = bytearray(b"\n%s%s %d %s %d %08x\n" % fields)
    frame.extend(body)
    frame.extend(b"\n" * (-len(frame) % PACKET_BYTES))
    return frame


def receipt(game_id: str, length: int, checksum: int) -> str:
    """A host's word that it holds exactly these bytes of a log. `checksum` is their CRC-32."""
    return "%s:%d:%08x" % (game_id, length, checksum)
