"""Files that may hold a list, but that Mouthful does not read: what to do with each."""

import re
from collections import Counter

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
# One of a card's fields, in a list of records or under another key.
_YAML_FIELD = re.compile(r"^(?: *- +| +)([a-z_]+):(?: |$)", re.MULTILINE)
_YAML_KEY_WITH_VALUE = re.compile(r"^[ -]*+[^\s#\"'][^:\n]*+: +[^\s#]", re.MULTILINE)
YAML_ENDINGS = (".yaml", ".yml")
_SAMPLE_CHARACTERS = 20_000
_FEWEST_RECORDS = 3


def refuse_foreign(data: bytes) -> None:
    for pattern, what, fix in _BY_FIRST_BYTES:
        if re.match(pattern, data):
            raise ProblemError(f"It is {what}.", fix)


def refuse_yaml_records(text: str, ending: str) -> None:
    """A bare list in YAML is also a list with bullets, and is read as one."""
    sample = text[:_SAMPLE_CHARACTERS]
    is_repeated = max(Counter(_YAML_FIELD.findall(sample)).values(), default=0) >= _FEWEST_RECORDS
    has_values = len(_YAML_KEY_WITH_VALUE.findall(sample)) >= _FEWEST_RECORDS
    if is_repeated or (ending in YAML_ENDINGS and has_values):
        raise ProblemError(
            "It looks like YAML, with keys and values.",
            "Convert it to JSON, or list the phrases one a line."
            " If its lines are the cards, add --as-is.",
        )


def refuse_foreign_zip(members: list[str]) -> None:
    for prefix, what, fix in _BY_ZIP_MEMBER:
        if any(member.startswith(prefix) for member in members):
            raise ProblemError(f"It is {what}.", fix)
    if "[Content_Types].xml" not in members:
        raise ProblemError("It is an archive.", "Unpack it first.")
