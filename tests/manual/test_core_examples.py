"""A program that follows docs/reference/core.md keeps working."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_manuals_examples_print_what_it_says(capsys):
    log = ROOT / "tests/data/release-0.1/data/games/3fa4fd14594d"
    Path("game.mfl").write_bytes(log.read_bytes())
    manual = (ROOT / "docs/reference/core.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```\s+```\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == manual.count("```python") > 0
    for program, printed in examples:
        exec(program, {})
        assert capsys.readouterr().out == printed
