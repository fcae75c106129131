import json
from pathlib import Path

import pytest

from mouthful.decks.loader import read_deck

SAMPLES = Path(__file__).parent.parent / "data" / "deck-samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8").replace("’", "'"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_reads_as_expected(name):
    deck, expected = read_deck(SAMPLES / name), EXPECTED[name]
    assert [[card.kind_name, *card.texts] for card in deck.cards] == expected["cards"]
    assert [problem.line for problem in deck.problems] == expected.get("problem_lines", [])
    if "points" in expected:
        assert [card.points for card in deck.cards] == expected["points"]
