"""A program that was written against mouthful_core keeps working."""

import re
from pathlib import Path

import pytest

from tests.support.core_names import public_names

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("release", ["0.1", "party"])
def test_every_released_name_is_there_with_its_value_or_its_arguments(release):
    released = (ROOT / f"tests/data/core-{release}.txt").read_text("utf-8").splitlines()
    assert set(released) - public_names() == set()


def test_the_manuals_examples_print_what_it_says(capsys):
    log = ROOT / "tests/data/release-0.1/data/games/3fa4fd14594d"
    Path("game.mfl").write_bytes(log.read_bytes())
    manual = (ROOT / "docs/core.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```\s+```\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == manual.count("```python") > 0
    for program, printed in examples:
        exec(program, {})
        assert capsys.readouterr().out == printed
