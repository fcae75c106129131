import datetime
import io

import openpyxl
import pytest

from mouthful.decks.read import limits
from mouthful.system.errors import ProblemError
from tests.support.decks import archive, edited, noted, read, texts, workbook

WORDS = ["mop", "pump", "бобёр"]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize(
    "rows",
    [
        [[word] for word in WORDS],
        [["Word"], *([word] for word in WORDS)],
        [["Birthday"], [], [None, "№", "Слово"], *([None, 1, word] for word in WORDS)],
        [["Birthday"], *([None, word] for word in WORDS)],
        [[number, word, datetime.date(2024, 1, 5), 0.5] for number, word in enumerate(WORDS)],
    ],
)
def test_a_sheet_gives_its_words(rows):
    deck = read(workbook(Sheet=rows), "deck.xlsx")
    assert (texts(deck), deck.problems) == (WORDS, [])


def with_format(value, code):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["text"])
    book.active.cell(2, 1, value).number_format = code
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1984, "General", "1984"),
        (7.0, "General", "7"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (datetime.time(20, 5), "h:mm A/P", "8:05 P"),
        (True, "General", "TRUE"),
        ("a\r\nb", "General", "a b"),
        (7, "000", "007"),
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (-5, "[$£-809]#,##0;[Red]\\(0\\)", "(5)"),
        (1.5, "# ?/?", "1 1/2"),
        (3, '0 "km"', "3 km"),
        (12345, "0.00E+00", "1.23E+04"),
        (datetime.time(9, 15), "h:mm", "9:15"),
        (datetime.time(15), "h:mm AM/PM", "3:00 PM"),
        (datetime.timedelta(hours=25, minutes=1), "[h]:mm", "25:01"),
        (datetime.time(0, 4, 33), "m:ss", "4:33"),
    ],
)
def test_a_cell_reads_as_the_sheet_shows_it(value, code, shown):
    deck = read(with_format(value, code), "named-wrongly.csv")
    assert (texts(deck), deck.notes) == ([shown], [])


@pytest.mark.parametrize(
    ("value", "code", "shown", "words"),
    [
        (datetime.date(2024, 9, 11), "d-mmm", "11-Sep", "Read as a date"),
        (datetime.date(2024, 9, 11), "dd.mm.yyyy", "11.09.2024", "Read as a date"),
        (5551234, "000-0000", "5551234", "format is unusual"),
    ],
)
def test_a_cell_that_may_show_otherwise_gets_a_note(value, code, shown, words):
    deck = read(with_format(value, code), "deck.xlsx")
    assert (texts(deck), noted(deck, words)) == ([shown], [2])


def test_a_formula_with_no_value_or_an_error_costs_a_card_only_if_the_card_needs_it():
    rows = [["text", "notes"], ["mop", "=1+1"], ['="a"&"b"'], ["#NAME?"], ["=A2"]]
    book = edited(workbook(Sheet=rows), SHEET, b'"A5"><f>A2</f><v />', b'"A5" t="str"><f/><v>p</v>')
    deck = read(book, "deck.xlsx")
    assert texts(deck) == ["mop", "p"]
    assert [(line, "formula" in message) for line, message in deck.problems] == [
        (3, True),
        (4, False),
    ]


def test_shared_strings_prefixes_and_unnumbered_cells_are_read():
    def links(**targets):
        each = (f'<Relationship Id="{k}" Type="a/{k}" Target="{v}"/>' for k, v in targets.items())
        return f"<Relationships>{''.join(each)}</Relationships>"

    book = {
        "[Content_Types].xml": "",
        "_rels/.rels": links(officeDocument="/x/book.xml"),
        "x/_rels/book.xml.rels": links(worksheet="sheet.xml", sharedStrings="../strings.xml"),
        "x/book.xml": '<b xmlns:r="r"><sheets><sheet name="S" r:id="worksheet"/></sheets></b>',
        "strings.xml": '<x:sst xmlns:x="x"><x:si><x:t>a_x000D_b</x:t></x:si><x:si>'
        "<x:r><x:t>M</x:t></x:r> <x:r><x:t>op</x:t></x:r>"
        "<x:rPh><x:t>no</x:t></x:rPh></x:si></x:sst>",
        "x/sheet.xml": '<x:w xmlns:x="x"><x:sheetData><x:row><x:c t="s"><x:v>1</x:v></x:c></x:row>'
        '<x:row/><x:row><x:c t="s"><x:v>0</x:v></x:c></x:row></x:sheetData></x:w>',
    }
    deck = read(archive(book), "deck.xlsx")
    assert [(card.line, *card.texts) for card in deck.cards] == [(1, "Mop"), (3, "a b")]


def test_the_sheet_with_headings_is_read_and_another_can_be_named():
    data = workbook(
        hidden=[["text"], ["a"], ["b"], ["c"]],
        Help=[["Fill it in"], ["Save it"], ["Flash it"]],
        Empty=[],
        Cards=[["kind", "text"], ["bonus", "mop"]],
    )
    deck = read(data, "deck.xlsx")
    assert texts(deck) == ["mop"]
    assert "--column 'Help!'" in deck.notes[0].message
    assert texts(read(data, "deck.xlsx", "Help!"))[0] == "Fill it in"
    assert texts(read(data, "deck.xlsx", "cards!A")) == ["bonus"]
    assert texts(read(data, "deck.xlsx", "hidden!")) == ["a", "b", "c"]


def test_limits_apply_to_the_chosen_sheet_only():
    rows = b"<row><c><v>1</v></c></row>" * (limits.MOST_ROWS + 1)
    book = workbook(Log=[[1]], Ours=[["text"], ["mop"]])
    book = edited(book, SHEET, b"</sheetData>", rows + b"</sheetData>")
    assert texts(read(book, "deck.xlsx")) == ["mop"]
    with pytest.raises(ProblemError, match="20,000 cards"):
        read(book, "deck.xlsx", "Log!")


def test_styles_and_empty_rows_are_no_part_of_the_limit():
    style = b'<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'
    heights = b"".join(b'<row r="%d" ht="20" customHeight="1"/>' % n for n in range(3, 1 << 20))
    last = b'<row r="1048576"><c r="A1048576"><v>7</v></c></row></sheetData>'
    book = edited(workbook(Sheet=[["mop"]]), SHEET, b"</sheetData>", heights + last)
    book = edited(book, "xl/styles.xml", b"</cellXfs>", style * 500_000 + b"</cellXfs>")
    deck = read(book, "deck.xlsx")
    assert [(card.line, *card.texts) for card in deck.cards] == [(1, "mop"), (1 << 20, "7")]
