"""The apostrophe that keeps a card's text as it is, in a spreadsheet or in a list."""

import re

from mouthful.decks.read import markers
from mouthful.system import spreadsheets

# A spreadsheet leaves these alone, and in '69, '90s and '1984' the apostrophe is part of the card.
_SAFE_NUMBER = re.compile(r"[1-9]\d{0,8}|\d0'?s|\d.*'")


def guarded(text: str) -> str:
    return "'" + text if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _needs_guard(text: str) -> bool:
    text = text.lstrip("'")
    if markers.is_marked(text) or markers.is_emphasised(text):
        return True
    return spreadsheets.needs_guard(text) and not _SAFE_NUMBER.fullmatch(text)
