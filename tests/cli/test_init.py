import re
from pathlib import Path

import pytest

from mouthful.image import settings
from mouthful_core import defaults
from tests.support.logs import mouthful
from tests.support.terminal import at_terminal

FILE = Path("mouthful.toml")


def names(path=None):
    return [guest["name"] for guest in settings.load(path)["guests"]]


def test_with_nobody_to_ask_it_writes_the_defaults():
    assert "no guests yet" in mouthful("init").output
    assert defaults.with_defaults(settings.load(None)) == defaults.with_defaults({})
    assert len(FILE.read_text("utf-8").splitlines()) < 25


def test_names_are_written_as_they_were_given():
    mouthful("init", "Ann, Bob", "Галина", 'Jo "Q" O\'Neil', "a\\b #1")
    assert names() == ["Ann", "Bob", "Галина", 'Jo "Q" O\'Neil', "a\\b #1"]


@pytest.mark.parametrize("given", [[], ["Mia"]])
def test_each_commented_line_works_where_it_stands(given):
    mouthful("init", *given)
    uncommented = re.sub(r"^# (\w+ = |\[)", r"\1", FILE.read_text("utf-8"), flags=re.MULTILINE)
    FILE.write_text(uncommented, "utf-8")
    loaded = settings.load(None)
    assert (loaded["language"], loaded["cards"], loaded["rounds"]) == ("en", "auto", 2)
    assert loaded["guests"][0].items() > {"language": "ru", "cards": "easy", "team": "A"}.items()


def test_it_leaves_a_gadgets_wiring_alone():
    mouthful("init", "Ann")
    assert settings.keeps_wiring(settings.read(None))


def test_at_a_terminal_it_asks_again_for_a_name_that_will_not_do():
    answers = [(1, "Ann"), (2, "ann"), (2, "Wolfeschlegelsteinhausen"), (2, "Bob, Галя"), (4, "")]
    shown = at_terminal("init", dialogue=[(f"Guest {n}: ", typed) for n, typed in answers])
    assert names() == ["Ann", "Bob", "Галя"]
    assert "There is already a guest" in shown and "Shorten it to 16" in shown


def test_a_file_that_is_there_is_kept_and_nothing_is_asked():
    FILE.write_text("# mine")
    assert "--force" in at_terminal("init", status=1)
    assert FILE.read_text() == "# mine"
    mouthful("init", "Ann", "--force")
    assert names() == ["Ann"]


def test_another_file_is_named_in_the_next_step():
    said = mouthful("init", "Ann", "--out", "my party.toml").output
    assert "mouthful flash --config 'my party.toml'" in said
    assert names(Path("my party.toml")) == ["Ann"] and not FILE.exists()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["party.toml"], "looks like a file"),
        ([f"Guest {number}" for number in range(21)], "the gadget takes 20"),
        (["Ann\x1b[2J"], "control character"),
        (["李"], "font cannot show"),
    ],
)
def test_a_refusal_writes_nothing(given, cause):
    assert cause in mouthful("init", *given, status=1).stderr
    assert not FILE.exists()
