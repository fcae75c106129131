"""A program that was written against mouthful_core keeps working."""

import re
from pathlib import Path

from tests.support.core_names import public_names

ROOT = Path(__file__).parents[2]


def test_every_name_of_release_0_1_is_there_with_its_value_or_its_arguments():
    released = (ROOT / "tests/data/core-0.1.txt").read_text("utf-8").splitlines()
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
