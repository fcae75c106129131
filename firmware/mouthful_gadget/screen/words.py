"""The interface's words, which the host compiles from a language's file.

They stay on flash, in small buckets, and only the latest are in the heap.
"""

from binascii import crc32

from mouthful_core import const, defaults, paths, records

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from ..parts import Files, Stream

    class Say(Protocol):
        def __call__(self, key: str, **fields: Any) -> str: ...


MAGIC = b"MFW\x02"
BUCKETS = 16
# A bucket is END, and then for each entry its tag, FORM, its text and END. A plural's text is a
# digit for each count, which picks a form, and then FORM before each form.
END, FORM = b"\x00", b"\x1f"
COUNTS = 200  # beyond that, every language's plurals repeat by the hundred

_MOST_RECENT = const(24)  # more than any one view says


def bucket_and_tag(key: str) -> "tuple[int, bytes]":
    """The tag stands for the key in its bucket. Whole keys would be a third of the file."""
    checksum = crc32(key.encode()) & 0xFFFFFF
    return checksum % BUCKETS, b"%05x" % (checksum // BUCKETS)


def _form_for(count: int, forms: "list[str]") -> str:
    if len(forms) == 1:
        return forms[0]
    digits, count = forms[0], count if count < COUNTS else 100 + count % 100
    return forms[int(digits[min(count, len(digits) - 1)])]


class Words:
    def __init__(
        self, files: "Files", settings: "dict[str, Any]", report_damage: "Callable[[str], None]"
    ) -> None:
        self._files = files
        self._settings = settings
        self._report_damage = report_damage
        self.reader_language = ""  # while it is set, it takes the place of the gadget's
        self._language = ""
        self._path = ""  # of the file in use, if any can be read
        self._stream: Stream | None = None
        self._offsets: list[int] = []  # of each bucket
        self._recent: dict[str, str] = {}

    def say(self, key: str, **fields: "Any") -> str:
        """The words for `key`, filled in. A field called `count` chooses among plurals."""
        if self._language != (self.reader_language or self._settings["language"]):
            self._load(self.reader_language or self._settings["language"])
        text = self._recent.get(key) or self._look_up(key)
        if "count" in fields:
            text = _form_for(fields["count"], text.split(FORM.decode()))
        return text.format(**fields) if fields else text

    def close(self) -> None:
        """After each view. An open file takes 1 kB, and opening it again 2 ms."""
        if self._stream:
            self._stream.close()
            self._stream = None

    def _look_up(self, key: str) -> str:
        index, tag = bucket_and_tag(key)
        bucket = self._read_bucket(index)
        start = bucket.find(END + tag + FORM)
        if start < 0:  # no file could be read, and the game must go on
            return key
        entry = bucket[start + len(tag) + 2 : bucket.find(END, start + 1)]
        if len(self._recent) >= _MOST_RECENT:
            self._recent = {}
        self._recent[key] = text = entry.decode()
        return text

    def _read_bucket(self, index: int) -> bytes:
        if not self._path:
            return b""
        try:
            self._stream = stream = self._stream or self._files.open(self._path, "rb")
            stream.seek(self._offsets[index])
            record = records.read(stream)
        except (OSError, ValueError):
            self._language = ""  # so that the next word finds what is wrong
            return b""
        return record[1] if record else b""

    def _load(self, language: str) -> None:
        self.close()
        self._language, self._path, self._recent = language, "", {}
        if not self._index(language):
            self._index(defaults.GADGET["language"])

    def _index(self, language: str) -> bool:
        """Every bucket is checked now, so that a damaged language is not used in part."""
        path, self._offsets = paths.WORDS + language, []
        try:
            with self._files.open(path, "rb") as stream:
                records.read_magic(stream, MAGIC)
                for _ in range(BUCKETS):
                    self._offsets.append(stream.seek(0, 1))
                    if not records.read(stream):
                        raise ValueError
        except (OSError, ValueError):
            self._report_damage(path)
            return False
        self._path = path
        return True
