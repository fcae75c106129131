"""A guest list is read as it was meant, or refused with its line and the fix."""

from pathlib import Path

import pytest

from mouthful.history.analysis.notes import person_key
from mouthful.image import settings
from mouthful.system.errors import ProblemError
from tests.support.logs import mouthful

ANN = '[[guest]]\nname = "Ann"\n'
HEADING_FIX = "Give each guest a line [[guest]]"


def load(text):
    Path("mouthful.toml").write_text(text, "utf-8")
    return settings.load(None)


def test_a_guest_has_only_what_was_given():
    text = (
        ANN + 'team = " b"\nlanguage = "RU"\ncards = ["a", "b"]\n[[guest]]\nteam = "A"\nname = "Bo"'
    )
    ann = {"name": "Ann", "team": "B", "language": "ru", "cards": ["a", "b"]}
    assert load(text) == {"guests": [ann, {"name": "Bo", "team": "A"}]}


@pytest.mark.parametrize(
    "text",
    [
        ANN + 'team = ""\n[game]\n[[guest]]\nname = "Bob"',
        '[[guests]]\nname = "Ann"\n[[guests]]\nname = "Bob"',
        '[[Guest]]\nname = "Ann"\n[[Guest]]\nname = "Bob"',
        '[[game.guest]]\nname = "Ann"\n[[game.guest]]\nname = "Bob"',
        'guests = ["Ann", "Bob"]',
        '[game]\nguests = ["Ann", {name = "Bob"}]',
        'guest = [\n{name = "Ann"},\n{name = "Bob"},\n]',
    ],
)
def test_any_way_of_listing_reads_alike(text):
    assert load(text) == {"guests": [{"name": "Ann"}, {"name": "Bob"}]}


def test_one_guest_may_have_single_brackets():
    assert load('[guest]\nname = "Ann"') == {"guests": [{"name": "Ann"}]}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" D’Arcy \t Lee\u200e ", "D'Arcy Lee"),
        ("Rene\u0301e-Wilhelmina", "Renée-Wilhelmina"),
        ("Андреи\u0306", "Андрей"),
        ("Ann & <b>", "Ann & <b>"),
    ],
)
def test_a_name_is_tidied_as_a_card_is(typed, name):
    assert load(f'guests = ["{typed}"]') == {"guests": [{"name": name}]}


@pytest.mark.parametrize(
    ("one", "other"), [("Zoë", "ZOE\u0308"), ("Weiß", "weiss"), ("Al  Bo", "al bo")]
)
def test_names_that_the_history_takes_for_one_person_are_refused(one, other):
    assert person_key(one) == person_key(other)
    with pytest.raises(ProblemError, match="line 3: there is already a guest"):
        load(f'guests = [\n"{one}",\n"{other}",\n]')


def test_twenty_guests_and_no_more():
    tables = [f'[[guest]]\nname = "No {number}"\n' for number in range(21)]
    assert len(load("".join(tables[:20]))["guests"]) == 20
    with pytest.raises(ProblemError, match="line 41: there are 21 guests"):
        load("".join(tables))


@pytest.mark.parametrize(
    ("text", "line", "cause", "fix"),
    [
        (ANN + '[[guest]]\nname = "Wilhelmina-Maeves"', 4, "17 characters", "16 or fewer"),
        (ANN + '[[guest]]\nname = " "', 4, "empty", "Fill it in"),
        (ANN + '\n[[guest]]\nlanguage = "ru"', 4, "no name", 'name = "Ann"'),
        ('[[guest]]\nname = "Mia 🎈"', 2, 'cannot show "🎈"', "Latin or Cyrillic"),
        ('[[guest]]\nname = "Ann\\nBob"', 2, "control character", "one line"),
        ('[[guest]]\nname = """\nAnn\nBob\n"""', 2, "control character", "one line"),
        ('[[guest]]\nname = "Ann, Bob"', 2, "looks like a list", HEADING_FIX),
        ('[[guest]]\nname = ["Ann", "Bob"]', 2, "name cannot be", HEADING_FIX),
        ('[guests]\nnames = ["Ann", "Bob"]', 2, '"names"', HEADING_FIX),
        ('[guests]\nAnn = "A"', 2, '"Ann"', HEADING_FIX),
        ('[guest.Ann]\nteam = "A"', 1, '"Ann"', HEADING_FIX),
        ('[game]\nguests = "Ann, Bob"', 2, "guests cannot be", HEADING_FIX),
        ('guests = [\n["Ann", "A"],\n]', 2, "a guest cannot be", HEADING_FIX),
        ('[game]\nplayers = ["Ann", "Bob"]', 2, "players cannot be", HEADING_FIX),
        ('[game]\nname = "Ann"', 2, "does not belong", HEADING_FIX),
        ('[hardware]\nguests = ["Ann"]', 2, "does not belong", HEADING_FIX),
        ('[[players]]\nname = "Ann"', 1, "no table", "[[guest]] for each"),
        (ANN + '[[geust]]\nname = "Bob"', 3, "no table", "Did you mean [[guest]]?"),
        (ANN + '[[guests]]\nname = "Bob"', 3, "two lists", "Keep to one"),
        ('[guest]\nname = "Ann"\n[guest]\nname = "Bob"', 3, "twice", "brackets are double"),
        (ANN + 'name = "Bob"', 3, "not valid TOML", "A guest has one name"),
        ("[[guest]]\nname = D'Arcy", 2, "not valid TOML", '"D\'Arcy"'),
        ("[[guest]]\nAnn", 2, "not valid TOML", HEADING_FIX),
        ("guests = [Ann, Bob]", 1, "not valid TOML", "with quotes and commas"),
        ('guests = [\n"Ann"\n"Bob"\n]', 3, "not valid TOML", "a comma after each"),
        (ANN + 'langauge = "ru"', 3, '"langauge"', "Did you mean language?"),
        (ANN + '\nrules = "free"', 4, "read as that guest's", "Move it under [game]."),
        (ANN + 'language = "Russian"', 3, "language cannot be", '"en", "es" or "ru"'),
        (ANN + 'cards = "Paper"', 3, "one guest cannot", "Move it under [game]"),
        (ANN + 'team = "А"', 3, 'Cyrillic letter, which only looks like "A"', "Latin"),
        (ANN + 'team = "в"', 3, 'Cyrillic letter, which only looks like "B"', "Latin"),
        (ANN + 'team = "Б"', 3, "a Cyrillic letter.", "Latin"),
        (ANN + "team = 1", 3, "letters, not numbers", '"A" to "E"'),
        (ANN + 'team = "AB"', 3, 'cannot be "AB".', '"A" to "E"'),
        (ANN + 'team = "D"\n[hardware]\nteam_pins = [6, 7, 8]', 3, "only 3 team", '"A" to "C"'),
        (ANN + 'team = "A"\n[[guest]]\nname = "Bob"', 4, '"Bob" has no team', "or none"),
        ('guest = [\n{name = "Ann"},\n# {name = "Bo"},\n{nmae = "Bo"},\n]', 4, "nmae", "name?"),
    ],
)
def test_a_refusal_has_the_line_and_the_fix(text, line, cause, fix):
    with pytest.raises(ProblemError) as refusal:
        load(text + "\n\n# the end\n")
    said = refusal.value.cause
    assert said.startswith("mouthful.toml")
    assert f"line {line}: " in said or f"at line {line}," in said
    assert cause in said
    assert fix in refusal.value.fix


@pytest.mark.parametrize(
    "line",
    ['name = "\\u001b[2J\\u009b"', 'name = "A"\ncards = "\\u001b[2J\\u009b"', '"\\u009b" = 1'],
)
def test_a_refusal_sends_the_terminal_only_text(line):
    Path("mouthful.toml").write_text(f"[[guest]]\n{line}")
    said = mouthful("sim", "--script", "-", input="", status=1).stderr
    assert r"\x9b" in said
    assert said.rstrip("\n").isprintable()
