"""Lines that were copied or exported from a chat. Each line of a message is a card."""

import re

from mouthful.decks.read import limits
from mouthful.decks.read.formats.delimited import of_texts
from mouthful.decks.read.options import ReadOptions
from mouthful.decks.read.rows import Note, Table, unless_as_is

_AM_PM = r"(?:[ \xa0\u202f]?[ap]\.?[ \xa0]?m\.?)"
_TIME = rf"\d\d?[:.]\d\d(?::\d\d)?{_AM_PM}?"
_DATE = (
    r"(?:\d{1,4}[./-]\d\d?(?:[./-]\d{2,4})?|(?:\d\d? \w{3,9}\.?|\w{3,9} \d\d?,) \d{4}"
    r"|today|yesterday|сегодня|вчера|hoy|ayer)"
)
_DATED = rf"{_DATE},?(?: at| в| a las)?  ?{_TIME}"
_BRACKETED = rf"\[(?:{_DATED}|{_TIME}(?:, {_DATE})?)\]"
# After a name, 4.50 is a price and 5:55 the length of a song.
_SURE_TIME = rf"(?:{_BRACKETED}|{_DATED}|\d\d?:\d\d{_AM_PM}|\d\d:\d\d)"
_SENDER = r"[^\s:\[\]][^:\[\]\n]{0,60}?"
# These two are compiled only when they are used, since that takes 9 ms.
_OPENING = (
    # WhatsApp, Telegram, IRC and Zoom put the time and the sender before the message.
    rf"(?im)^\u200e?(?:(?:{_BRACKETED} ?|{_DATED} [-–] |\d\d:\d\d:\d\d[ \t]+|{_TIME} (?=<))"
    rf"(?:<[^\s>]+>|{_SENDER} ?:(?!\S))"
    # Telegram, Discord, Slack, Teams and iMessage put them on a line or two above it.
    rf"|(?:{_SENDER}(?:,? {_BRACKETED}:?|(?: — |\n?  +){_SURE_TIME})|> {_SENDER}:"
    rf"|{_BRACKETED} {_SENDER}(?=\n[^\[\n])|{_DATED}(?: \(.*\))?\n{_SENDER}) *$)"
)
_NOTICE = (
    rf"(?i)(?:\[{_DATED}\]|{_DATED} -) .*|{_BRACKETED}|\u200e.*|<[^<>]+>|\S+\.\w+ \(.*\)"
    r"|\[ ?(?:photo|video|sticker|in reply to .*) ?\]|missed (?:voice|video) call"
    r"|(?:this message was deleted|you deleted this message|(?:se eliminó|eliminaste) este mensaje"
    r"|(?:данное )?сообщение удалено|вы удалили данное сообщение)\.?"
)
_EDITED = re.compile(r"\u200e?<[^<>]*(?:edited|изменено|editó)[^<>]*>$|\(edited\)$")
_SEARCHED_LINES = 30


def is_chat(head: str) -> bool:
    """Whether two messages begin near the top, or one has a date and is the first line."""
    top = "\n".join(head.strip().split("\n")[:_SEARCHED_LINES])
    if not re.search(r"\d[:.]\d\d|> ", top):
        return False
    rest, count = re.subn(_OPENING, "", top)
    is_one = count == 1 and re.match(rf"\[?{_DATED}", top) and re.match(_OPENING, top)
    return bool(rest.strip() and (count > 1 or is_one))


def read(text: str, options: ReadOptions, notes: list[Note]) -> Table:
    lines, messages = limits.lines_of(text), []
    bare = re.sub(_OPENING, lambda found: "\n" * found[0].count("\n"), text).split("\n")
    for number, (line, rest) in enumerate(zip(lines, bare, strict=True), 1):
        message = _EDITED.sub("", rest.strip()).strip()
        if message and not re.fullmatch(_NOTICE, message):
            messages.append((number, message))
            if message != line.strip():
                done = unless_as_is("chat", "Took off the chat's time and sender.")
                notes.append(Note.quoting(number, done, line))
        elif line.strip():
            done = unless_as_is("no_card", "Left out, as a time, a sender or a notice of the chat.")
            notes.append(Note.quoting(number, done, line))
    return of_texts(messages, options)
