import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from mouthful.cli import main
from tests.support.simulated import WORKED


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["name"])
def test_worked_game_through_the_command(case):
    game = case["game"] | {"cards": "deck" if "deck" in case else "paper"}
    lines = [f"{key} = {json.dumps(value)}" for key, value in game.items()]
    Path("game.toml").write_text("\n".join(["[game]", *lines]))
    Path("steps.txt").write_text(case["steps"].replace(",", "\n"))
    decks = []
    if "deck" in case:
        Path("deck.csv").write_text(case["deck"])
        decks = ["deck.csv"]

    result = CliRunner().invoke(
        main, ["sim", "--config", "game.toml", "--script", "steps.txt", "--json", *decks]
    )

    assert result.exit_code == 0, result.output
    (played,) = json.loads(result.stdout)
    assert {key: played[key] for key in case["expect"]} == case["expect"]
    assert played["rules"] == game["rules"]
    assert played["replayed"] is None
