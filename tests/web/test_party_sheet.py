"""The party sheet, held to what the command line makes of the same files."""

import base64
import re
import shlex
from pathlib import Path

import pytest

from mouthful import languages
from mouthful.decks.bundled import compile_bundled
from mouthful.decks.read.options import ReadOptions
from mouthful.image import deal_table, payload, settings
from mouthful.web.page.party.sheet import CardList, Sheet
from mouthful.web.page.party.validation import MOST_LISTS, validate
from tests.support.logs import mouthful
from tests.support.simulated import DATA

AWKWARD_NAMES = ['"Al" \\n', "<b>Tom", "Галина", "[[guest]]", "O'Neil #1"]
AWKWARD_CARDS = ["=1+1 is two", '"Mop", he said; mop', "<img src=x> & me", "007", "-minus pop"]
TERMINALS_WORDS = re.compile(r"mouthful[ .]|\.toml|--\w|\[\[guest|That did not work")
SAMPLES = [
    path
    for folder in ("deck-samples", "misread", "more-lists")
    for path in sorted((DATA / folder).iterdir())
    if path.name not in ("README.md", "expected.json")
]


def tried(sheet, other_settings=None):
    """Returns the report, and the gadget's files if there are any."""
    language = languages.load(sheet.language)
    report, party = validate(sheet, other_settings or {}, compile_bundled, language)
    return report, party and party.files


def sole_fault(**filled):
    """It has to be in the same place, and in other words, in each language."""
    reports = [tried(Sheet(code, **filled)) for code in languages.codes()]
    assert all((files, each.downloads, each.table) == (None, {}, None) for each, files in reports)
    faults = [fault for each, _ in reports for fault in each.faults]
    assert len({fault.words for fault in faults}) == len(faults) == len(reports)
    assert len({(fault.part, fault.row, fault.field) for fault in faults}) == 1
    assert not any(TERMINALS_WORDS.search(fault.words) for fault in faults)
    return faults[0]


def named(*names, **alike):
    return [{"name": name, "team": "", "language": "", "cards": "", **alike} for name in names]


def picked(name, data, **options):
    path = Path(name)
    return CardList(path.stem, "", path.suffix, base64.b64encode(data).decode(), options)


def flashed_from_downloads(report):
    for name, data in report.downloads.items():
        Path(name).write_bytes(base64.b64decode(data))
    decks = map(Path, shlex.split(report.command)[2:])
    return payload.data_files(settings.load(None), decks)


def test_what_it_saves_flashes_to_the_very_files_that_it_plays():
    lists = [
        CardList("-24/12: jokes?", "\n".join(AWKWARD_CARDS), options={"as_is": True}),
        CardList("unused", " \n"),
        picked("шутки-ru.txt", "Пухлый пломбир\r\nМама мыла попугая".encode("cp1251")),
    ]
    guests = named(*AWKWARD_NAMES) + named("Mia", cards="easy") + named("Ana", language="es")
    report, files = tried(Sheet("en", "mix", guests, lists))
    assert list(report.downloads) == ["mouthful.toml", "_24_12_ jokes_.csv", "шутки-ru.csv"]
    assert [text for _, text in report.lists[0].cards] == AWKWARD_CARDS
    assert report.lists[2].cards == [(1, "Пухлый пломбир"), (2, "Мама мыла попугая")]
    assert flashed_from_downloads(report) == files
    assert (
        report.table == deal_table.of(files)
        and ("Mia", ["easy-en (200 cards)"]) in report.table.rows
    )
    assert [guest["name"] for guest in settings.load(None)["guests"][:5]] == AWKWARD_NAMES


def test_cards_are_dealt_as_on_the_command_line_unless_the_sheet_says():
    for sheet in (Sheet("en"), Sheet.from_command_line({}, {})):
        assert sheet.cards == "auto"


def test_it_opens_with_the_command_lines_party_and_loses_none_of_its_settings():
    Path("given.toml").write_text(
        '[game]\nrounds = 2\ncards = ["own", "free"]\n[hardware]\npiezo_pin = false\n'
        'team_pins = [10, 11, 12]\n[[guest]]\nname = "Ann"\ncards = ["own", "easy"]',
        encoding="utf-8",
    )
    Path("own.txt").write_text("1\tMop it up\n2\tPump it up", encoding="utf-8")
    given, options = settings.load(Path("given.toml")), ReadOptions(column="B", separator="\t")
    report, files = tried(Sheet.from_command_line(given, {Path("own.txt"): options}), given)
    assert settings.load(None) == {} and files == flashed_from_downloads(report)
    assert files == payload.data_files(given | {"language": "en"}, [Path("own.txt")], options)


@pytest.mark.parametrize(
    ("guests", "row", "field", "words"),
    [
        (named("Ann", "ann"), 1, "name", "Another guest has this name"),
        (named("Cy", "Ann, Bob"), 1, "name", "a row of their own"),
        (named("Wolfeschlegelsteinhausen"), 0, "name", "Shorten it to 16"),
        (named("Mia 🎉"), 0, "name", "cannot show 🎉"),
        (named("Mia \ud83c"), 0, "name", "cannot show �"),
        (named("Ann", team="A") + named("Bob"), 1, "team", "Give everyone a team"),
        (named(*map(str, range(21))), 20, "name", "can have 20 names"),
    ],
)
def test_a_guest_whom_the_command_line_refuses_has_a_fault_in_that_field(guests, row, field, words):
    fault = sole_fault(guests=guests)
    assert (fault.part, fault.row, fault.field) == ("guests", row, field)
    assert words in fault.words
    Path("mouthful.toml").write_bytes(Sheet("en", guests=guests).as_toml({}))
    mouthful("sim", "--script", "-", status=1)


@pytest.mark.parametrize(
    ("name", "data", "options", "field", "words"),
    [
        ("cards.pdf", b"%PDF-1.7\n", {}, "", "paste its phrases"),
        ("empty.txt", b"", {}, "", "No cards were found"),
        ("sign.txt", "∞ Party".encode(), {}, "", "None of these cards"),
        ("paper.txt", b"Mop", {}, "name", "Give it another name"),
        ("Fine.txt", b"Mop", {}, "name", "Another list has this name"),
        ("huge.txt", b"x" * (10 * 1024 * 1024 + 1), {}, "", "too large"),
        ("table.csv", b"text,points\nMop,1", {"column": "Z"}, "column", "no column “Z”"),
        ("list.txt", b"Mop", {"encoding": "klingon"}, "encoding", "not an encoding"),
        ("list.txt", b"Mop", {"separator": '"'}, "separator", "cannot be a quote"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_list_has_a_fault_in_that_field(name, data, options, field, words):
    fault = sole_fault(lists=[CardList("fine", "Pump"), picked(name, data, **options)])
    assert (fault.part, fault.row, fault.field) == ("lists", 1, field)
    assert words in fault.words


def test_a_list_is_reported_even_while_a_guest_is_wrong():
    text = "My list:\n1. Mop it up\n2. Bad ∞\n3. Mop it up\n4. Pump"
    [report] = tried(Sheet("en", guests=named("A", "a"), lists=[CardList("l", text)]))[0].lists
    assert report.summary == "2 cards will be used; left out: 2"
    assert report.remarks[:2] == [
        'Line 3: The screen cannot show ∞ in "Bad ∞".',
        'Line 4: "Mop it up" is already in line 2.',
    ]
    assert report.cards == [(2, "Mop it up"), (5, "Pump")]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_all_that_is_said_of_a_messy_list_is_in_the_pages_words(path):
    def said(code):
        report, _ = tried(Sheet(code, lists=[picked(path.name, path.read_bytes())]))
        return [*(fault.words for fault in report.faults), *report.lists[0].remarks]

    for english, spanish in zip(said("en"), said("es"), strict=True):
        assert english != spanish and not TERMINALS_WORDS.search(english)


def test_a_lists_language_is_a_field_and_the_end_of_its_name():
    form = picked("jokes-ru.txt", b"Mop").as_form()
    assert (form["name"], form["language"]) == ("jokes", "ru")
    assert CardList.from_json(**form | {"language": "es"}).name == "jokes-es"
    assert CardList.from_json(**form | {"language": ""}).name == "jokes"


def test_too_many_lists_or_too_much_for_a_pico_is_refused():
    many = [CardList(str(number), "Mop") for number in range(MOST_LISTS + 1)]
    assert "can have 10 lists" in sole_fault(lists=many).words
    long = "\n".join(
        f"Мама мыла попугая, а папа мыл павлина в большой бане номер {number}"
        for number in range(16_000)
    )
    report, files = tried(Sheet("en", lists=[CardList("long", long)]))
    assert "more cards than a gadget has room for" in report.faults[0].words and not files
    assert (len(report.lists[0].cards), report.lists[0].unshown) == (200, 15_800)
