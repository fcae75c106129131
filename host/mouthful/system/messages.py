"""Messages that both a terminal and a page show.

A terminal's words are English, and speak of files, flags and commands. A page's user has seen
none of those, so the page has words of its own, in each language's .po file.
"""

from typing import Any, Self


class Message(str):
    """The terminal's words, which also carry the key and the fields of the page's."""

    key: str
    fields: dict[str, Any]

    def __new__(cls, key: str, english: str, /, **fields: object) -> Self:
        message = super().__new__(cls, english)
        message.key, message.fields = key, fields
        return message
