"""JSON, YAML and Anki exports."""

import json

import pytest
import yaml

from mouthful.decks.check_report import omissions
from mouthful.system.errors import ProblemError
from tests.support.decks import noted, read, texts

WORDS = ["mop", "pump", "бобёр"]


@pytest.mark.parametrize("name", ["deck.json", "deck.txt", "deck.yaml"])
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
def test_a_document_of_any_usual_shape_gives_its_words(document, name):
    is_yaml = name.endswith("yaml")
    deck = read(yaml.dump(document, sort_keys=False) if is_yaml else json.dumps(document), name)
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


@pytest.mark.parametrize("key", ["Authors", "authors", "Sources", "Phrases", "words"])
def test_a_category_may_have_any_name(key):
    deck = read(json.dumps({key: WORDS[:1], "Home": WORDS[1:2], "Zoo": WORDS[2:]}), "deck.json")
    assert (texts(deck), deck.cards[0].category) == (WORDS, key)


def test_json_that_is_left_out_is_reported_and_can_be_had():
    contents = '{"title": "Ours", "tags": ["party"], "things": ["mop"], "things": ["pump"]}'
    deck = read(contents, "deck.json")
    assert texts(deck) == ["mop", "pump"]
    assert noted(deck, 'Left out what is under "title", "tags": "Ours", "party".') == [None]
    assert texts(read(contents, "deck.json", as_is=True)) == ["party", "mop", "pump"]
    assert texts(read(contents, "deck.json", "keys"))[:2] == ["tags", "things"]


def test_a_name_beside_a_long_list_is_its_category_and_beside_a_short_one_a_card():
    many = [f"mop{letter}" for letter in "abcdefghijkl"]
    packs = [{"name": "Home", "stuff": many}, {"name": "Zoo", "stuff": ["puma"]}]
    assert texts(read(json.dumps(packs), "deck.json")) == [*many, "puma"]
    packs[0]["stuff"] = many[:5]
    assert texts(read(json.dumps(packs), "deck.json")) == ["Home", "Zoo"]


def test_yaml_keeps_what_was_typed():
    contents = "- No\n- 9:15\n- 007  # a spy\n- Beware: wet mop\n- 'Pam''s'\n- >\n  Big\n  bun"
    assert texts(read(contents, "a.yml")) == [
        "No",
        "9:15",
        "007",
        "Beware: wet mop",
        "Pam's",
        "Big bun",
    ]


@pytest.mark.parametrize("form", ["- {}\n- {}\n- {}", "{}\n{}\n{}"])
def test_yaml_cuts_no_card_short(form):
    phrases = ["Big bun", "&co for ever", "We're #1 fans"]
    assert texts(read(form.format(*phrases), "a.yml")) == phrases


def test_a_list_like_the_one_named_for_cards_is_a_category_too():
    document = {"truth": ["mop", "pump"], "dare": ["hum", "bow"]}
    assert texts(read(json.dumps(document), "a.json")) == ["mop", "pump", "hum", "bow"]


def test_yaml_records_are_known_without_their_ending():
    assert texts(read("".join(f"- word: {word}\n" for word in WORDS))) == WORDS


def test_broken_yaml_is_refused_by_line():
    with pytest.raises(ProblemError, match="YAML breaks at line 2"):
        read('- mop\n- "Boom" said Bob', "deck.yaml")


@pytest.mark.parametrize(
    ("document", "column"),
    [
        ([{"name": "Home", "values": WORDS[:2]}, {"name": "Zoo", "values": WORDS[2:]}], "values"),
        ([{"word": word, "sentences": ["An example."]} for word in WORDS], "word"),
        ({word: {"name": f"Latin {word}"} for word in WORDS}, "key"),
        ({word: {"name": f"Latin {word}"} for word in WORDS}, "keys"),
    ],
)
def test_words_beside_other_words_can_be_reached(document, column):
    assert texts(read(json.dumps(document), "deck.json", column)) == WORDS


def test_a_list_that_is_not_there_is_refused_with_those_that_are():
    with pytest.raises(ProblemError, match='2 lists: "Home", "Zoo"'):
        read('{"Home": ["mop"], "Zoo": ["puma"]}', "deck.json", "Farm")


def test_json_that_maps_words_to_clues_gives_the_words():
    clues = {f"word{letter}": ["a clue", "another"] for letter in "abcdefghijklmnopqrstuvwxyz"}
    assert texts(read(json.dumps(clues), "deck.json")) == list(clues)
    assert texts(read(json.dumps({"about": "Ours", "data": clues}), "deck.json")) == list(clues)


def test_json_in_two_languages_asks_for_a_column():
    contents = json.dumps([{"text": {"en": "mop", "ru": "швабра"}}])
    with pytest.raises(ProblemError, match="--column"):
        read(contents, "deck.json")
    assert texts(read(contents, "deck.json", "text.ru")) == ["швабра"]


@pytest.mark.parametrize("name", ["deck.json", "deck.txt"])
def test_json_copied_from_a_chat(name):
    assert texts(read(f"```json\n{json.dumps(WORDS)}\n```\n", name)) == WORDS


def test_json_lines():
    assert texts(read("\n".join(json.dumps({"text": w}) for w in WORDS), "deck.jsonl")) == WORDS


def test_a_problem_in_json_is_reported_by_its_items_number():
    deck = read(json.dumps({"words": ["mop", "ёж", "", "Mop", 12]}, indent=1), "deck.json")
    assert texts(deck) == ["mop", "ёж", "12"]
    assert list(map(str, omissions(deck, in_full=True))) == [
        "item 3: The card is empty: it has no text.",
        'item 4: "Mop" is a repeat of item 1.',
    ]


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
        "```text\n#separator:tab\n#deck column:1\nD\tbig mop\nD\tR & B\n```",
        "big&nbsp;mop\tback<br>side\nR &amp; B\tback",
        "#separator:tab\t\t\n#html:true\t\t\nbig mop\tb\nR &amp; B\tb",
    ],
)
def test_an_anki_export_gives_the_first_field_as_plain_text(contents):
    assert texts(read(contents)) == ["big mop", "R & B"]


def test_the_back_of_an_anki_note_can_be_chosen():
    (card,) = read("#separator:tab\n#html:false\nfront\ta <b> c", column="2").cards
    assert (card.line, card.texts) == (3, ("a <b> c",))
