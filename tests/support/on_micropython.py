"""Running the programs in tests/on_micropython."""

from pathlib import Path

from tools.unix_port import runner

_PROGRAMS = Path(__file__).parents[1] / "on_micropython"


def run_on_micropython(name, files, **job):
    return runner.run(_PROGRAMS / f"{name}.py", files, **job)
