"""What `dealing` has the gadget remember: a number for each key.

A deck can be far larger than the heap, so the numbers stay in a file, in small buckets. Rewriting
that file is slow, so the latest wait in a small one, and are moved over between turns.

The file is MAGIC, a record for each bucket, and then their offsets. An entry is a key (4 bytes) and
its number (3), and is in the bucket that the key picks, oldest first. A key with no entry is 0.
"""

from binascii import a2b_base64, b2a_base64

from mouthful_core import const, paths, records

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..parts import Files, Stream
    from .documents import Documents

MAGIC = b"MFS\x01"
_BUCKETS = const(64)
_KEY_BYTES = const(4)
_ENTRY_BYTES = const(7)
_OFFSET_BYTES = const(3)
_MOST_BUCKET_BYTES = const(500 * _ENTRY_BYTES)  # beyond 32,000 cards, the oldest are forgotten
_USUAL_RECENT_BYTES = const(24 * _ENTRY_BYTES)  # a turn later, littlefs can still keep it inline
_MOST_RECENT_BYTES = const(100 * _ENTRY_BYTES)  # saving them takes a few gaps of 1 kB in the heap
_INCOMING = paths.SEEN + "-new"


def _place_of(entries: bytes, key: bytes) -> int:
    place = entries.find(key)
    while place > 0 and place % _ENTRY_BYTES:
        place = entries.find(key, place + 1)
    return place


def _with(entries: bytes, entry: bytes) -> bytes:
    """The entry goes last, in place of any with its key."""
    place = _place_of(entries, entry[:_KEY_BYTES])
    return (entries if place < 0 else entries[:place] + entries[place + _ENTRY_BYTES :]) + entry


class SeenCards:
    def __init__(self, files: "Files", documents: "Documents") -> None:
        self._files = files
        self._documents = documents
        self._recent = a2b_base64(documents.read(paths.PILES).get("recent", ""))
        self.is_untidy = False
        self._stream: Stream | None = None
        self._offsets: bytes | None = None  # of the buckets; empty if there is no file

    def recall(self, key: int) -> int:
        """The file stays open until `close`."""
        entries, wanted = self._recent, key.to_bytes(_KEY_BYTES, "little")
        place = _place_of(entries, wanted)
        if place < 0:
            entries = self._bucket(key % _BUCKETS)
            place = _place_of(entries, wanted)
        number = entries[place + _KEY_BYTES : place + _ENTRY_BYTES] if place >= 0 else b""
        return int.from_bytes(number, "little")

    def close(self) -> None:
        if self._stream:
            self._stream.close()
            self._stream = None

    def remember(self, changes: "dict[int, int]") -> None:
        if len(self._recent) > _MOST_RECENT_BYTES:  # a very long turn
            self.tidy()
        recent = self._recent[-_MOST_RECENT_BYTES:]
        for key, number in changes.items():
            entry = key.to_bytes(_KEY_BYTES, "little") + number.to_bytes(3, "little")
            recent = _with(recent, entry)
        self._keep_recent(recent)

    def tidy(self) -> None:
        """Move the latest numbers into the large file. If flash is full, they stay as they are."""
        recent, arrivals = self._recent, [b""] * _BUCKETS
        for place in range(0, len(recent), _ENTRY_BYTES):
            arrivals[recent[place] % _BUCKETS] += recent[place : place + _ENTRY_BYTES]
        try:
            with self._files.open(_INCOMING, "wb") as stream:
                self._write(stream, arrivals)
            self.close()
            if paths.SEEN in self._documents.newer:
                raise OSError("a file of a newer format is left alone")
            self._files.rename(_INCOMING, paths.SEEN)
            self._keep_recent(b"")
        except OSError:
            self.close()
            try:
                self._files.remove(_INCOMING)
            except OSError:  # it could not even be made
                pass
        self._offsets, self.is_untidy = None, False

    def _write(self, stream: "Stream", arrivals: "list[bytes]") -> None:
        """The buckets' offsets go last, since littlefs copies a whole file to change its start."""
        offsets, offset = b"", len(MAGIC)
        stream.write(MAGIC)
        for index, entries in enumerate(arrivals):
            bucket = self._bucket(index)
            for place in range(0, len(entries), _ENTRY_BYTES):
                bucket = _with(bucket, entries[place : place + _ENTRY_BYTES])
            record = records.pack(index, bucket[-_MOST_BUCKET_BYTES:])
            stream.write(record)
            offsets, offset = (
                offsets + offset.to_bytes(_OFFSET_BYTES, "little"),
                offset + len(record),
            )
        stream.write(offsets)

    def _keep_recent(self, recent: bytes) -> None:
        self._recent, self.is_untidy = recent, len(recent) > _USUAL_RECENT_BYTES
        self._documents.write(paths.PILES, {"recent": b2a_base64(recent).decode().strip()})

    def _bucket(self, index: int) -> bytes:
        """A damaged one is empty, so its cards may come again early."""
        if self._offsets == b"":
            return b""
        try:
            self._stream = stream = self._stream or self._files.open(paths.SEEN, "rb")
            if self._offsets is None:
                self._offsets = b""
                records.read_magic(stream, MAGIC)
                stream.seek(-_BUCKETS * _OFFSET_BYTES, 2)
                self._offsets = stream.read(_BUCKETS * _OFFSET_BYTES)
            place = index * _OFFSET_BYTES
            stream.seek(int.from_bytes(self._offsets[place : place + _OFFSET_BYTES], "little"))
            record = records.read(stream)
            if record and record[0] == index:
                return record[1]
        except OSError:
            self._offsets = b""
            return b""
        except records.NewerFormatError:
            self._documents.newer[paths.SEEN] = {}
            return b""
        except ValueError:
            pass
        self._documents.report_damage(paths.SEEN)
        return b""
