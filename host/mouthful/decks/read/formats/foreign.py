"""Files that may hold a list, but that Mouthful does not read: what to do with each."""

import re

from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

MARKDOWN_ENDINGS = (".md", ".markdown", ".mdx")
_BY_FIRST_BYTES = (
    (rb"%PDF-", "a PDF", "Copy the phrases into a plain text file, one a line."),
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
    ("Index/", "a Numbers or Pages file", "Open it and export it as .xlsx, .csv or .txt."),
    ("collection.anki", "an Anki package", 'In Anki, export it as "Notes in Plain Text".'),
)
_ASSIGNMENT = re.compile(
    r"^(export default|(export )?(const|let|var) [^=\n]{1,99}=|[\w.$]{1,99} ?=)"
    r" *+[\[{]\s*+[\"'{\w/]",
    re.MULTILINE,
)


def refuse_by_first_bytes(data: bytes) -> None:
    for pattern, what, fix in _BY_FIRST_BYTES:
        if re.match(pattern, data):
            raise _foreign(what, fix)


def refuse_by_members(members: list[str]) -> None:
    for prefix, what, fix in _BY_ZIP_MEMBER:
        if any(member.startswith(prefix) for member in members):
            raise _foreign(what, fix)
    if not {"[Content_Types].xml", "content.xml"} & set(members):
        raise _foreign("an archive", "Unpack it first.")


def refuse_source_code(head: str, ending: str) -> None:
    is_code = ending in (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx")
    if is_code or (ending not in MARKDOWN_ENDINGS and _ASSIGNMENT.search(head)):
        raise _foreign(
            "JavaScript, or the source of some other program",
            "To get JSON, keep only the list, from [ to ], with double quotes round each key and"
            " text and no comma after the last, and save it as .json."
            " In the program itself, JSON.stringify(list) does that.",
        )


def _foreign(what: str, fix: str) -> ProblemError:
    return ProblemError(Message("sheet.list.foreign", f"It is {what}."), fix)
