"""Files that may hold a list, but that Mouthful does not read: what to do with each."""

import re

from mouthful.system.errors import ProblemError

_AS_SHEET = "Open it and save it as .xlsx or .csv."
_AS_TEXT = "Copy the phrases into a plain text file, one a line."

_BY_FIRST_BYTES = (
    (
        rb"\xd0\xcf\x11\xe0",
        "an old Office file (.xls or .doc), or has a password",
        "Open it and save it as .xlsx, .csv or .txt, with no password.",
    ),
    (rb"%PDF-", "a PDF", _AS_TEXT),
    (rb"\{\\rtf", "rich text", "Save it as plain text (in TextEdit: Format, Make Plain Text)."),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "a picture", "Type the phrases into a text file."),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", "an archive", "Unpack it first."),
    (
        rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)\b",
        "a web page or XML",
        "Download the raw list, or copy the phrases into a plain text file.",
    ),
)
_BY_ZIP_MEMBER = (
    ("word/", "a Word document", "Save it as plain text (.txt), one phrase a line."),
    ("content.xml", "an OpenDocument file", "Open it and save it as .xlsx, .csv or .txt."),
    ("Index/", "a Numbers or Pages file", "Open it and export it as .xlsx, .csv or .txt."),
    ("collection.anki", "an Anki package", 'In Anki, export it as "Notes in Plain Text".'),
    ("xl/workbook.bin", "a binary workbook", _AS_SHEET),
)


def refuse_foreign(data: bytes) -> None:
    for pattern, what, cure in _BY_FIRST_BYTES:
        if re.match(pattern, data):
            raise ProblemError(f"It is {what}.", cure)


def refuse_foreign_zip(members: list[str]) -> None:
    for prefix, what, cure in _BY_ZIP_MEMBER:
        if any(member.startswith(prefix) for member in members):
            raise ProblemError(f"It is {what}.", cure)
    if "[Content_Types].xml" not in members:
        raise ProblemError("It is an archive.", "Unpack it first.")
