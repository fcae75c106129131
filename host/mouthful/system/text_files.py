"""From the bytes of a file that a person saved to its lines."""

import codecs
import re
from typing import NamedTuple

from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

# Unicode, and the code pages in which programs save the letters that the gadget can show.
# KOI8 is left out, since Windows-1251 in capitals would always be taken for it.
_LIKELY_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1254", "iso8859-2", "iso8859-5"),
    *("cp866", "mac-cyrillic", "mac-roman"),
)
_OTHER_ENCODING = "name its encoding, such as --encoding cp1251, cp1252 or koi8-r"
# Files that were joined keep their byte-order marks, and old programs pad with the others.
_PADDING = re.compile("[\ufeff\x00\x1a]")
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_NOT_ASCII = re.compile("[^\x00-\x7f]")
_SAMPLE_LEAD = 20
_SAMPLE_CHARACTERS = 60


class Decoded(NamedTuple):
    """Every line of `text` ends in "\\n", whatever the file had."""

    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf") or self.text.isascii()

    def caveat(self) -> Message:
        """For a file that is not Unicode. It has a sample, as any detector errs on a short one."""
        first = _NOT_ASCII.search(self.text)
        start = first.start() if first else 0
        start = max(self.text.rfind("\n", 0, start) + 1, start - _SAMPLE_LEAD)
        sample = self.text[start : start + _SAMPLE_CHARACTERS].strip().replace("\n", " / ")
        return Message(
            "sheet.note.encoding",
            f'Read as {self.encoding}: "{sample}".'
            f" If that looks wrong, save the file as UTF-8, or {_OTHER_ENCODING}.",
            sample=sample,
        )


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    import chardet  # It is slow to import, and the static site gets it only with the lazy pack.

    if encoding is None:
        found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_LIKELY_ENCODINGS)
        encoding = found["encoding"]
    # chardet names none for a list that opens with "BMW", which it takes for a bitmap.
    encoding = codecs.lookup(encoding or "utf-8").name
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise ProblemError(
            Message("sheet.list.not_text", f"Line {line} is not text in {encoding}.", line=line),
            f"Save the file as UTF-8 text, or {_OTHER_ENCODING}.",
        ) from error
    return Decoded(_LINE_END.sub("\n", _PADDING.sub("", text)), encoding)
