"""Making deck files and reading them, in a test's working folder."""

import io
import zipfile
from pathlib import Path

import openpyxl

from mouthful.decks.lip_sounds import Ratings
from mouthful.decks.loader import read_deck
from mouthful.decks.model import Card, Deck
from mouthful.decks.read.options import ReadOptions


def read(contents, name="deck.txt", column=None, **options):
    Path(name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return read_deck(Path(name), ReadOptions(column, **options))


def noted(deck, words=""):
    """The lines of the notes that say `words`."""
    return [note.line for note in deck.notes if words in note.message]


def lip_sounds(phrases, language=""):
    deck_cards = [Card(0, (phrase,), 1) for phrase in phrases]
    return Ratings(Deck("deck", deck_cards, language=language)).by_text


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


def archive(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, contents in members.items():
            packed.writestr(name, contents)
    return data.getvalue()


def edited(book, member, old, new):
    """A workbook with a change to its XML."""
    with zipfile.ZipFile(io.BytesIO(book)) as packed:
        members = {name: packed.read(name) for name in packed.namelist()}
    assert old in members[member]
    return archive(members | {member: members[member].replace(old, new, 1)})
