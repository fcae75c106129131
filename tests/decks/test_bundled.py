"""The bundled decks as files. What their cards say is in test_bundled_cards.py."""

import csv
import hashlib
import io
import json
import unicodedata

import pytest

from mouthful.decks.compiler import compile_deck
from mouthful.decks.model import Deck
from mouthful.system import folders
from mouthful_core import cards, deckfile, records
from mouthful_gadget.screen.layout import fits_one_screen
from tests.support.bundled import NAMES, decks, kinds
from tests.support.decks import faces, read, texts, workbook

every_deck = pytest.mark.parametrize("name", NAMES)


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@every_deck
def test_every_card_passes_and_every_text_fits_one_screen(name):
    deck = decks()[name]
    assert (deck.problems, deck.notes) == ([], [])
    assert f"{deck.rules}-{deck.language}" == name
    assert Deck("mine", deck.cards).written_in() == deck.language
    assert [text for text in texts(deck) if not fits_one_screen(text)] == []
    assert len(set(texts(deck))) == len(texts(deck))


@every_deck
def test_the_ordinary_ways_of_saving_change_no_card(name):
    source = (folders.bundled("decks") / f"{name}.csv").read_text(encoding="utf-8")
    rows = list(csv.reader(io.StringIO(source)))
    code_page = "cp1251" if name.endswith("ru") else "cp1252"
    cells = [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in rows]
    records_by_heading = [dict(zip(rows[0], row, strict=True)) for row in cells[1:]]
    saved = {
        "excel-utf8.csv": as_csv(rows).encode("utf-8-sig"),
        "excel-semicolons.csv": as_csv(rows, delimiter=";").encode(code_page),
        "excel-unicode.txt": as_csv(rows, delimiter="\t").encode("utf-16"),
        "excel-tabs.txt": as_csv(rows, delimiter="\t").encode(code_page),
        "sheets.tsv": "\n".join("\t".join(row) for row in rows),
        "quoted.csv": as_csv(rows, quoting=csv.QUOTE_ALL),
        "mac.csv": unicodedata.normalize("NFD", as_csv(rows, lineterminator="\r")),
        "autocorrected.csv": source.replace("'", "’").replace("...", "…"),
        "titled.csv": as_csv([["Our deck"], [], *rows, [""] * len(rows[0])]),
        "book.xlsx": workbook(Sheet=cells),
        "objects.json": json.dumps(records_by_heading),
        "checked.json": json.dumps({"cards": faces(decks()[name].cards), "problems": []}),
    }
    for file_name, contents in saved.items():
        deck = read(contents, file_name)
        assert (faces(deck.cards), deck.problems) == (faces(decks()[name].cards), []), file_name


@every_deck
def test_the_gadget_reads_back_each_compiled_card(name):
    deck = decks()[name]
    compiled = compile_deck(deck)
    info, data = compiled.info, compiled.data
    assert info.deck_id == hashlib.sha256(data).hexdigest()[:12]
    assert info.has_frames == (deck.rules == "challenge")
    stream = io.BytesIO(data)
    records.read_magic(stream, deckfile.MAGIC)
    dealt = [deckfile.read_card(stream, index) for index in range(info.count)]
    assert sorted(map(cards.words_of, dealt)) == sorted([c.category, *c.texts] for c in deck.cards)
    is_faceoff = [packed[0] & 15 == cards.FACEOFF for packed in dealt]
    assert is_faceoff == [False] * info.plain + [True] * kinds(deck)["faceoff"]
