"""Resuming, undoing and the heap, late in long games on the emulated chip."""

from mouthful.build import boards, payload
from mouthful.device.client import Link
from mouthful.simulator.script import perform
from tools.bench import gadgets
from tools.bench.gadgets import RUSSIAN
from tools.bench.presses import Figures

_LAST_TURN = ("hold go", "back, go, E, back", "wait 4, next")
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
    return [("Heap to spare on a Pico W, at worst", f"{least_free_heap() / 1000:.1f} kB")]


def least_free_heap() -> int:
    """In bytes, after a collection, in each scene at the end of the longest game and after it."""
    chip = gadgets.switch_on(_longest_game(), board=boards.PICO_W)
    gadgets.wait_until_up(chip)
    link = Link(chip.open_port(), 60)
    free = []
    for steps in (*_LAST_TURN, *_TOUR):
        if steps == _TOUR[0] and not link.status()["game"]["winners"]:
            raise RuntimeError("the game did not finish")
        perform(chip, steps)
        health = link.health()
        if health["crash"]:
            raise RuntimeError(health["crash"]["text"])
        free.append(int(health["free_heap"]))
    return min(free)


def _longest_game() -> dict[str, bytes]:
    """Five teams, in the last of 20 rounds. The last two turns overfill the memory for undo."""
    quick = "down {0}, wait 0.1, up {0}, wait 0.31, "
    turns = [f"go, {side}, wait 61, " for side in ("ABCDE" * 20)[:-2]]
    turns += [f"go, {quick.format('D') * 135} wait 6, ", f"go, {quick.format('E') * 140}"]
    settings = RUSSIAN | {"players": 10, "rounds": 20}
    return gadgets.played(payload.data_files(settings), "A, " + "".join(turns))
