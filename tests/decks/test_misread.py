"""Files that are easy to misread. tests/data/misread/README.md explains what is expected."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from mouthful.cli import main

FOLDER = Path(__file__).parent.parent / "data" / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
# What a user adds, having read the message.
FIXES = {
    "first-card-like-a-heading.csv": ["--as-is"],
    "colon-taboo.txt": ["--separator", "colon"],
    "slash-separator.txt": ["--separator", "////"],
    "stanzas.txt": ["--separator", "blank-line"],
    "scratch-sheet.xlsx": ["--column", "secret word"],
}


def check(name, *flags):
    arguments = ["deck", "check", str(FOLDER / name), *EXPECTED[name].get("args", []), *flags]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"cards.yaml"}))
def test_a_file_is_read_rightly_at_once_or_with_the_fix_that_is_named(name):
    expected, said, fix = EXPECTED[name], check(name).output, FIXES.get(name, [])
    cards = json.loads(check(name, *fix, "--json").stdout)["cards"]
    assert [text for card in cards for text in card["texts"]] == expected["cards"]
    assert expected.get("says", "") in said
    if fix:
        assert expected["or_says"] in said
        assert " ".join(fix) in said.replace('"', "")


def test_yaml_is_refused_by_name():
    result = check("cards.yaml")
    assert (result.exit_code, "YAML" in result.stderr) == (1, True)
