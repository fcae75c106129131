"""Making deck files and reading them, in a test's working folder."""

import io
from pathlib import Path

import openpyxl

from mouthful.decks.loader import read_deck


def read(contents, name="deck.txt", column=None):
    Path(name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return read_deck(Path(name), column)


def texts(deck):
    return [text for card in deck.cards for text in card.texts]


def faces(deck_cards):
    """Cards without their lines, to compare across files."""
    return [card.as_json() for card in deck_cards]


def workbook(**rows_by_sheet):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in rows_by_sheet.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
