"""The interface's words, which the host compiles from a language's file. See docs/formats.md.

They stay as bytes, in small buckets. Making a str of each would slow power-on, and one large
buffer may find no room on a heap that has been in use.
"""

from binascii import crc32

from mouthful_core import defaults, paths, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from ..parts import Files

    class Say(Protocol):
        def __call__(self, key: str, **fields: Any) -> str: ...


MAGIC = b"MFW\x01"
BUCKETS = 16
# A bucket is END, and then for each entry its key, FORM, its text and END. A plural's text is a
# digit for each count, which picks a form, and then FORM before each form.
END, FORM = b"\x00", b"\x1f"
COUNTS = 200  # beyond that, every language's plurals repeat by the hundred

_MOST_RECENT = 24  # more than any one view says


def bucket_of(key: bytes) -> int:
    return crc32(key) % BUCKETS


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
        self._buckets: list[bytes] = []
        self._recent: dict[str, str] = {}

    def say(self, key: str, **fields: "Any") -> str:
        """The words for `key`, filled in. A field called `count` chooses among plurals."""
        if self._language != (self.reader_language or self._settings["language"]):
            self._load(self.reader_language or self._settings["language"])
        text = self._recent.get(key) or self._look_up(key)
        if "count" in fields:
            text = _form_for(fields["count"], text.split(FORM.decode()))
        return text.format(**fields) if fields else text

    def _look_up(self, key: str) -> str:
        encoded = key.encode()
        bucket = self._buckets[bucket_of(encoded)] if self._buckets else b""
        start = bucket.find(END + encoded + FORM)
        if start < 0:  # no file could be read, and the game must go on
            return key
        entry = bucket[start + len(encoded) + 2 : bucket.find(END, start + 1)]
        if len(self._recent) >= _MOST_RECENT:
            self._recent = {}
        self._recent[key] = text = entry.decode()
        return text

    def _load(self, language: str) -> None:
        self._language, self._buckets, self._recent = language, [], {}
        self._buckets = self._read(language) or self._read(defaults.GADGET["language"])

    def _read(self, language: str) -> "list[bytes]":
        path = paths.WORDS + language
        try:
            with self._files.open(path, "rb") as stream:
                records.read_magic(stream, MAGIC)
                found = [records.read(stream) for _ in range(BUCKETS)]
            if all(found):
                return [record[1] for record in found if record]
        except (OSError, ValueError):
            pass
        self._report_damage(path)
        return []
