"""The worked games on real MicroPython write what they write on CPython."""

import io

import pytest

from mouthful_core import cards, events, paths, records
from mouthful_core.log import read_header
from tests.support.on_micropython import run_on_micropython
from tests.support.simulated import WORKED, gadget_files, go_on, play
from tools.unix_port import runner


def _moves_and_results(files):
    (log,) = (data for path, data in files.items() if path.startswith(paths.PLAYING))
    stream = io.BytesIO(log)
    found = [vars(read_header(stream)[0].options)]
    while record := records.read(stream):
        # Each gadget shuffles for itself, so of a card only its kind and points are compared.
        found.append(cards.face_of(record[1]) if record[0] == events.DEAL else record)
    return found


@pytest.mark.parametrize(
    "case",
    [WORKED[0], *(pytest.param(case, marks=pytest.mark.slow) for case in WORKED[1:])],
    ids=lambda case: case["name"],
)
def test_worked_game(case):
    simulated = go_on(play(case["steps"], case["game"], case.get("deck")), "wait 0.3")

    _, files = run_on_micropython(
        "play_script",
        gadget_files(case["game"], case.get("deck")),
        actions=runner.actions_of(case["steps"]),
    )

    assert paths.CRASH not in files, files[paths.CRASH]
    assert _moves_and_results(files) == _moves_and_results(simulated.files.contents)
