"""Guards for formats in which a few bytes can ask for gigabytes of memory."""

import re
import zipfile
from itertools import islice
from pathlib import Path
from typing import IO

from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

# zipfile unpacks the other methods whole, whatever size a member claims.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_MOST_FOLDERS_DEEP = 50
_JSON_PART = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[,\[{]', re.DOTALL)


def open_zip(file: Path | IO[bytes]) -> zipfile.ZipFile:
    """One in which no member unpacks to more than the size that it states."""
    archive = zipfile.ZipFile(file)
    try:
        for member in archive.infolist():
            _check_member(member)
    except (ProblemError, zipfile.BadZipFile):
        archive.close()
        raise
    return archive


def json_has_more_parts_than(most: int, utf8: bytes) -> bool:
    """Strings, commas and opening brackets are counted, since parsing makes an object of each."""
    return any(islice(_JSON_PART.finditer(utf8), most, None))


def _check_member(member: zipfile.ZipInfo) -> None:
    if not member.filename or member.filename.count("/") > _MOST_FOLDERS_DEEP:
        raise zipfile.BadZipFile("a member's name makes no sense")
    if member.compress_type not in _BOUNDED_METHODS:
        raise ProblemError(
            Message(
                "sheet.list.workbook",
                "It is compressed by an unusual method, such as bzip2 or LZMA.",
            ),
            "Unpack it and use what it holds, or save it again in the ordinary way.",
        )
