"""Workbooks, JSON and Anki exports."""

import datetime
import json

import pytest

from mouthful.system.errors import ProblemError
from tests.support.decks import read, texts, workbook

WORDS = ["mop", "pump", "бобёр"]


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


def test_numbers_in_cells_read_as_typed_and_spoiled_cells_are_reported():
    rows = [["text"], [1984], [7.0], [2.5], ["#NAME?"], [datetime.date(2024, 9, 11)], ["a\r\nb"]]
    deck = read(workbook(Sheet=rows), "named-wrongly.csv")
    assert texts(deck) == ["1984", "7", "2.5", "a b"]
    assert [problem.line for problem in deck.problems] == [5, 6]


def test_the_sheet_with_headings_is_read_and_another_can_be_named():
    data = workbook(
        hidden=[["text"], ["a"], ["b"], ["c"]],
        Help=[["Fill it in"], ["Save it"], ["Flash it"]],
        Empty=[],
        Cards=[["kind", "text"], ["bonus", "mop"]],
    )
    deck = read(data, "deck.xlsx")
    assert texts(deck) == ["mop"]
    assert "--column 'Help!'" in deck.notes[0]
    assert texts(read(data, "deck.xlsx", "Help!"))[0] == "Fill it in"
    assert texts(read(data, "deck.xlsx", "Cards!A")) == ["bonus"]


@pytest.mark.parametrize("name", ["deck.json", "deck.txt"])
@pytest.mark.parametrize(
    "document",
    [
        WORDS,
        {"title": "Ours", "tags": ["party"], "things": WORDS},
        {"players": ["A", "B"], "data": {"phrases": WORDS}},
        [{"id": number, "Word": word, "taboo": ["x", "y"]} for number, word in enumerate(WORDS)],
        [{"thing": word, "weight": 3} for word in WORDS],
        ["mop", {"text": "pump"}, "бобёр"],
        [[word, 7] for word in WORDS],
        [["kind", "text"], *(["", word] for word in WORDS)],
        dict.fromkeys(WORDS, 7),
        dict(enumerate(WORDS)),
        {word: {"count": 7} for word in WORDS},
        {"cards": [{"kind": "normal", "texts": [word]} for word in WORDS], "problems": [{"a": 1}]},
    ],
)
def test_json_of_any_usual_shape_gives_its_words(document, name):
    deck = read(json.dumps(document), name)
    assert (texts(deck), deck.problems) == (WORDS, [])


@pytest.mark.parametrize(
    "document",
    [
        {"Home": WORDS[:2], "Zoo": WORDS[2:]},
        [{"Home": WORDS[:2]}, {"Zoo": WORDS[2:]}],
        {"packs": [{"name": "Home", "words": WORDS[:2]}, {"name": "Zoo", "words": WORDS[2:]}]},
    ],
)
def test_several_json_lists_become_categories(document):
    deck = read(json.dumps(document), "deck.json")
    assert (texts(deck), [card.category for card in deck.cards]) == (WORDS, ["Home", "Home", "Zoo"])
    assert texts(read(json.dumps(document), "deck.json", "zoo")) == WORDS[2:]


def test_json_that_maps_words_to_clues_gives_the_words():
    clues = {f"word{letter}": ["a clue", "another"] for letter in "abcdefghijklmnopqrstuvwxyz"}
    assert texts(read(json.dumps(clues), "deck.json")) == list(clues)
    assert texts(read(json.dumps({"about": "Ours", "data": clues}), "deck.json")) == list(clues)


def test_json_in_two_languages_asks_for_a_column():
    contents = json.dumps([{"text": {"en": "mop", "ru": "швабра"}}])
    with pytest.raises(ProblemError, match="--column"):
        read(contents, "deck.json")
    assert texts(read(contents, "deck.json", "text.ru")) == ["швабра"]


def test_json_lines():
    assert texts(read("\n".join(json.dumps({"text": w}) for w in WORDS), "deck.jsonl")) == WORDS


def test_json_problems_are_on_their_own_lines():
    deck = read(json.dumps({"words": ["mop", "ёж", "", "Mop", 12]}, indent=1), "deck.json")
    assert texts(deck) == ["mop", "ёж", "12"]
    assert [problem.line for problem in deck.problems] == [5, 6]


def test_broken_json_is_refused_by_line():
    with pytest.raises(ProblemError, match="line 3, column 1"):
        read('[\n"mop"\n"pump"]', "deck.json")


@pytest.mark.parametrize(
    "contents",
    [
        "#separator:Semicolon\n#guid column:1\n#deck column:2\nx1;D;big mop;back\nx2;D;R & B;back",
        "#html:true\n<div>big</div><div>mop</div>[sound:a.mp3]\tb\nR &amp; B<img src='a'>\tb",
        "#separator:tab\n#html:false\nbig {{c1::mop::a hint}}\t\n{{c1::R}} & {{c2::B}}\t",
        "#separator:tab\n#deck column:1\nRed\tbig mop\tb\nDefault\tR & B\tc",
        "#separator:Pipe\n#columns:Front|Back\nbig mop|b\nR & B|b",
        "big&nbsp;mop\tback<br>side\nR &amp; B\tback",
        "#separator:tab\t\t\n#html:true\t\t\nbig mop\tb\nR &amp; B\tb",
    ],
)
def test_an_anki_export_gives_the_first_field_as_plain_text(contents):
    assert texts(read(contents)) == ["big mop", "R & B"]


def test_the_back_of_an_anki_note_can_be_chosen():
    (card,) = read("#separator:tab\n#html:false\nfront\ta <b> c", column="2").cards
    assert (card.line, card.texts) == (3, ("a <b> c",))
