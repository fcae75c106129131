"""Run the benchmarks, or those that are named, and print a Markdown table."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from mouthful.image import boards
from mouthful.system.errors import ProblemError
from tools.bench import (
    commands,
    decks,
    largest_decks,
    long_games,
    my_gadget,
    presses,
    site,
    storage,
)
from tools.bench.presses import Figures
from tools.emulated_chip.stock_image import stock_image

# These are in the chip's own time, or are counts, so they can share the processor.
_ON_CHIP: dict[str, Callable[[], Figures]] = {
    "presses": presses.usual_gadget,
    "macropad": partial(presses.on_board, boards.MACROPAD),
    "circuit-board": partial(presses.on_board, boards.MOUTHFUL),
    "party": presses.party_gadget,
    "loaded": presses.loaded_gadget,
    "worn": presses.worn_gadget,
    "first-game": presses.first_games,
    "baseline": presses.usual_loop,
    "faceoffs": presses.faceoffs,
    "erases": presses.erase_times,
    "resume": long_games.resuming,
    "heap": long_games.heap,
    "party-heap": long_games.party_heap,
    "pull": storage.pulling,
}
_ON_HOST: dict[str, Callable[[], Figures]] = {
    "capacity": storage.capacity,
    "party-capacity": storage.party_capacity,
    "spanish-capacity": storage.spanish_capacity,
    "update": storage.idle_update,
    "decks": decks.measure,
    "largest": largest_decks.measure,
    "commands": commands.measure,
    "site": site.measure,
    "my-gadget": my_gadget.measure,
}


def main() -> None:
    known = [*_ON_CHIP, *_ON_HOST]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"there is no benchmark {min(unknown)}")
    on_chip = [name for name in names if name in _ON_CHIP]
    no_image = _why_no_image() if on_chip else None
    print("| Measure | Result |\n|---|---|", flush=True)
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(_measure, name) for name in on_chip if not no_image]:
            _print(job.result())
    for name in names:
        if name in _ON_HOST:
            _print(_ON_HOST[name]())
    if no_image:
        sys.exit(f"The emulated chip was not measured. {no_image}")


def _why_no_image() -> ProblemError | None:
    try:
        stock_image(boards.RPI_PICO)
    except ProblemError as problem:
        return problem
    return None


def _measure(name: str) -> Figures:
    try:
        return _ON_CHIP[name]()
    except Exception as error:
        # Not every exception can cross to the parent process.
        raise RuntimeError(f"the benchmark {name} failed") from error


def _print(figures: Figures) -> None:
    for label, figure in figures:
        print(f"| {label} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
