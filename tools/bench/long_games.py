"""Resuming, undoing and the heap, late in long games on the emulated chip."""

import re

from mouthful.build import payload
from mouthful.build.bytecode import program_files
from mouthful.device.client import Link
from mouthful.simulator.script import perform
from mouthful_core import paths
from tools.bench import gadgets
from tools.bench.gadgets import RUSSIAN
from tools.bench.presses import Figures
from tools.emulated_chip.chip import EmulatedChip

_PICO_W_HEAP_BYTES = 170_000
# The ballast is hidden from mem_alloc too, so that the heap looks as small as it is.
_BALLAST = f"""
import gc, sys
gc.collect()
ballast = bytearray(gc.mem_alloc() + gc.mem_free() - {_PICO_W_HEAP_BYTES})
class small_gc:
    collect, mem_free = gc.collect, gc.mem_free
    mem_alloc = lambda: gc.mem_alloc() - len(ballast)
sys.modules["gc"] = small_gc
"""
# After the game: set-up, the self-test, and a Challenge turn with its menu.
_TOUR = (
    "go, go",
    "back, hold go, next, next, next, go",
    "back, back, next, next, A, go, hold go",
)


def resuming() -> Figures:
    guesses = (", go" + f", {side}" * 37 for side in "ABABABAB")
    files = gadgets.played(payload.data_files(RUSSIAN), "A" + ", wait 40".join(guesses))
    chip = gadgets.switch_on(files)
    up_ms = gadgets.wait_until_up(chip)
    perform(chip, "wait 0.5, go")
    to_ring, to_card = [], []
    for _ in range(5):
        pressed_ms = chip.now_ms
        perform(chip, "back")
        to_ring.append(gadgets.ring_delay_ms(chip, pressed_ms, lambda frame: not any(frame[:6])))
        to_card.append(gadgets.screen_delay_ms(chip, pressed_ms, to_ring[-1]))
    return [
        ("Power-on, back into a game of 304 moves with Russian cards", f"{up_ms:.0f} ms"),
        ("BACK late in it, worst of 5", f"ring {max(to_ring):.0f} ms, card {max(to_card):.0f} ms"),
    ]


def heap() -> Figures:
    chip = gadgets.switch_on(_longest_game())
    least_free = min(_finish_and_tour(chip))
    chip.usb.send(b"\x03")
    chip.advance(500)
    chip.usb.send(b"import micropython; micropython.mem_info()\r")
    chip.advance(200)
    (total,) = re.findall(rb"total: (\d+)", chip.usb.received)
    return [("Peak live heap", f"{(int(total) - least_free) / 1000:.1f} kB")]


def small_heap() -> Figures:
    main = _BALLAST.encode() + program_files()[paths.MAIN]
    least_free = min(_finish_and_tour(gadgets.switch_on(_longest_game() | {paths.MAIN: main})))
    return [("The same with a 170 kB heap", f"no crash, {least_free / 1000:.1f} kB to spare")]


def _longest_game() -> dict[str, bytes]:
    """Five teams, in the last of 20 rounds. The last two turns overfill the memory for undo."""
    quick = "down {0}, wait 0.1, up {0}, wait 0.31, "
    turns = [f"go, {side}, wait 61, " for side in ("ABCDE" * 20)[:-2]]
    turns += [f"go, {quick.format('D') * 135} wait 6, ", f"go, {quick.format('E') * 140}"]
    settings = RUSSIAN | {"players": 10, "rounds": 20}
    return gadgets.played(payload.data_files(settings), "A, " + "".join(turns))


def _finish_and_tour(chip: EmulatedChip) -> list[int]:
    """The free heap after a collection, in each scene, with a host connected."""
    gadgets.wait_until_up(chip)
    link = Link(chip.open_port(), 60)
    free = []
    for steps in ("hold go", "back, go, E, back, wait 4, next", *_TOUR):
        if steps == _TOUR[0] and not link.status()["game"]["winners"]:
            raise RuntimeError("the game did not finish")
        perform(chip, steps)
        health = link.health()
        if health["crash"]:
            raise RuntimeError(health["crash"]["text"])
        free.append(health["free_heap"])
    return free
