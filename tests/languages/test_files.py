"""What is made of a translator's file."""

from pathlib import Path

import pytest

from mouthful import languages
from mouthful.image import settings
from mouthful.scoreboard.status import Reading
from mouthful.system.errors import ProblemError
from tests.support.translations import THREE_FORMS, add_language, po_text

WORDS = {"menu.title": "Menú", "play.wins": "¡Gana {who}!"}


def test_plurals_and_numbers_are_the_languages_own():
    english, russian = languages.load("en"), languages.load("ru")
    wins = [russian.say("report.champion.wins", count=count) for count in (1, 3, 11, 1021)]
    assert wins == ["1 победа", "3 победы", "11 побед", "1\N{NO-BREAK SPACE}021 победа"]
    assert english.say("report.champion.wins", count=1021) == "1,021 wins"
    assert (english.number(1234.56, 1), russian.number(4.56, 1)) == ("1,234.6", "4,6")


@pytest.mark.parametrize(
    "text",
    ["", "{quien}", "{who", "who}", "{who} {}", "{who.__class__}", "{who:>99}", "{who!r}", "Gana"],
)
def test_an_empty_or_ill_formed_entry_is_english_and_costs_no_other(folder, text):
    add_language(folder, WORDS | {"play.wins": text})
    say = languages.load("xx").say
    assert (say("play.wins", who="A"), say("menu.title")) == ("A wins!", "Menú")


def test_a_missing_fuzzy_or_outdated_entry_is_english(folder):
    words = WORDS | {"menu.sound": "Sonido", "home.players": ["{gone}"] * 3}
    text = po_text(words, fuzzy=["menu.title"]).replace('"Sound"', '"Noise"')
    (folder / "xx.po").write_text(text.replace("{count} players", "{gone} players"), "utf-8")
    say = languages.load("xx").say
    assert [say(f"menu.{name}") for name in ("scores", "title", "sound")] == [
        "Scores",
        "Menu",
        "Sound",
    ]
    assert (say("home.players", count=2), say("play.wins", who="A")) == ("2 players", "¡Gana A!")


@pytest.mark.parametrize(
    ("forms", "said"),
    [
        (["solo", "par", "{count} jugadores"], ["solo", "par", "3 jugadores"]),
        (["solo", "par"], ["1 player", "2 players", "3 players"]),
        (["solo", "", "{count} jugadores"], ["1 player", "2 players", "3 players"]),
    ],
)
def test_a_plural_needs_all_of_its_forms(folder, forms, said):
    add_language(folder, {"home.players": forms})
    assert [languages.load("xx").say("home.players", count=count) for count in (1, 2, 3)] == said


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        lambda text: text.replace("UTF-8", "CHARSET").encode(),
        lambda text: text[text.index("msgctxt") :].encode(),
    ],
    ids=["Windows", "another charset", "a template's charset", "no header"],
)
def test_files_are_read_as_editors_save_them(folder, saved):
    (folder / "xx.po").write_bytes(saved(po_text(WORDS)))
    assert languages.load("xx").say("menu.title") == "Menú"


@pytest.mark.parametrize(
    ("right", "wrong", "line", "fix"),
    [
        ('"Menú"', '"Menú'.encode(), 9, "two straight quotes"),
        ('"Menú"', "“Menú”".encode(), 9, "two straight quotes"),
        ('"Menú"', b'"The "menu""', 9, 'write \\"'),
        ('msgid "Menu"\n', b"", 8, "in that order"),
        ("Menú", "Menú".encode("cp1252"), 9, "Save it as UTF-8"),
        (THREE_FORMS, b"nplurals=INTEGER; plural=EXPRESSION;", 5, "nplurals=2"),
        (THREE_FORMS, b"nplurals=2; plural=(m != 1);", 5, "nplurals=2"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_line(folder, right, wrong, line, fix):
    (folder / "xx.po").write_bytes(po_text(WORDS).encode().replace(right.encode(), wrong))
    # The scoreboard meets it on the gadget's first reply.
    for use in (
        lambda: languages.load("xx"),
        lambda: Reading().followed_by({"game": None, "language": "xx", "evening": None}, 0),
    ):
        with pytest.raises(ProblemError) as raised:
            use()
        assert raised.value.cause.startswith(f"{folder / 'xx.po'}, line {line}: ")
        assert fix in raised.value.fix
    assert languages.load("ru").say("menu.title") == "Меню"


def test_the_setting_takes_each_language_that_has_a_file(folder):
    add_language(folder, WORDS, code="xx_YY")
    (folder / "._xx_YY.po").write_bytes(b"\0")
    Path("mouthful.toml").write_text('[gadget]\nlanguage = "xx_yy"')
    assert settings.load(None) == {"language": "xx_YY"}
    assert languages.load("xx_YY").tag == "xx-YY"
    Path("mouthful.toml").write_text('[gadget]\nlanguage = "zz"')
    with pytest.raises(ProblemError, match=r'Use "en", .*"xx_YY"'):
        settings.load(None)
