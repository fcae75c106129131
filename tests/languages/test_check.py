import pytest
from click.testing import CliRunner

from mouthful import languages
from mouthful.image import gadget_words
from tests.support.translations import add_language
from tools.check_languages.__main__ import main
from tools.check_languages.findings import findings
from tools.check_languages.fit import sightings


@pytest.mark.parametrize("code", languages.codes())
def test_each_language_passes(code):
    result = CliRunner().invoke(main, [code], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_the_tour_shows_every_word_of_the_gadget():
    seen = {key for sighting in sightings("en") for key in sighting.keys}
    assert seen == set(gadget_words.keys())


def test_each_fault_is_found_by_its_key_and_a_gap_is_only_a_note(folder):
    words_and_faults = {
        "play.washed": ("x" * 25, None),
        "play.put_away": ("x" * 26, "1 too long"),
        "hint.close": ("x" * 21, None),
        "menu.play_on": ("x" * 22, "1 too long"),
        "setup.rounds": ("x" * 22, "1 too long"),  # beside its step's number
        "setup.card_count": ("x" * 21 + "{cards}", "1 too long"),  # only with a large deck
        "timed.with_gestures": ("x" * 40, "too long"),
        "home.wash": ("One\nTwo\nThree", "line break"),
        "test.cure.muted": ("Much too long. " * 9, "pages"),
        "test.yes": ("はい", "font lacks: 'い', 'は'"),
        "page.help": ("ヘルプ", None),
        "play.wins": ("Gana {quien}", "{quien}"),
        "board.round": ("Ronda {round}", "leaves out {rounds}"),
        "home.players": (["solo", "par"], "msgstr[2]"),
    }
    add_language(folder, {key: words for key, (words, _) in words_and_faults.items()})
    found = findings("xx")
    faults = {each.key.split(" + ")[-1]: each.message for each in found if each.is_fault}
    expected = {key: fault for key, (_, fault) in words_and_faults.items() if fault}
    assert faults.keys() == expected.keys()
    for key, fault in expected.items():
        assert fault in faults[key]
    notes = {each.key for each in found if not each.is_fault}
    assert notes == languages.sources().keys() - words_and_faults.keys()


def test_a_gap_in_a_language_that_every_gadget_has_fails(folder):
    text = (folder / "ru.po").read_text("utf-8")
    text = text.replace('"Пробел"', '""').replace('msgid "Rules"', 'msgid "Aid"')
    (folder / "ru.po").write_text(text, "utf-8")
    result = CliRunner().invoke(main, ["ru"])
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        "ru: fault: page.help is fuzzy, or its English has changed",
        "ru: fault: page.space is missing",
        "ru: 2 faults, 0 notes.",
    ]


def test_a_game_without_an_english_title_fails(folder):
    text = (folder / "en.po").read_text("utf-8")
    (folder / "en.po").write_text(text.replace('"game.free"', '"game.gone"'), "utf-8")
    assert findings("en") == [("game.free", "is missing", True)]


def test_a_file_that_cannot_be_read_fails_with_its_line(folder):
    (folder / "ru.po").write_text("# Russian\nmsgid Menu\n", "utf-8")
    result = CliRunner().invoke(main, ["ru"], catch_exceptions=False)
    assert result.exit_code == 1
    assert "ru.po, line 2" in result.output
