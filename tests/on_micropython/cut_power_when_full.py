"""Leave a game that does not fit, and boot from the flash as each program and erase left it."""

import io
import json
import os

from harness import Harness

harness = Harness()
flash = harness.flash


def results_by_game():
    from mouthful_core import replay, results
    from mouthful_core.log import read_header

    found = {}
    for folder in ("/data/games/", "/data/playing/"):
        for name in os.listdir(folder):
            with open(folder + name, "rb") as file:
                data = file.read()
            for log in results.logs_in(data) if name == "results" else [data]:
                header = read_header(io.BytesIO(log))[0]
                found[header.game_id] = replay.closing_record(io.BytesIO(log), len(log), 1)
    return found


harness.power_on()
harness.perform(harness.job["before"])
harness.advance(1000)
expected = results_by_game()
assert all(expected.values())
flash.journal = writes = []
harness.perform(harness.job["actions"])
assert os.listdir("/data/games") == ["results"]
flash.take_back(writes)

for _, address, _, after in writes:
    for state in (after[: len(after) // 3], after):
        flash.overwrite(address, state)
        flash.journal = []
        harness.power_on()
        harness.advance(2000)
        assert results_by_game() == expected
        flash.take_back(flash.journal)
print(json.dumps({"cuts": 2 * len(writes), "games": len(expected)}))
