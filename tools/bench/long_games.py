"""Resuming, undoing and the heap, late in long games on the emulated chip."""

from mouthful.device.client import Link
from mouthful.image import payload
from mouthful.simulator.script import perform
from tools.bench import gadgets
from tools.bench.gadgets import RUSSIAN
from tools.bench.party import party_files
from tools.bench.presses import Figures

_LAST_TURN = ("hold go", "back, go, E, back", "wait 4, next")
# After the game: set-up, the self-test, a Challenge turn with its menu, and Original again.
_TOUR = (
    "go, go",
    "back, hold go, next, next, next, go",
    "back, back, next, next, A, go, hold go",
    "next, next, next, next, go, go, wait 2, next, next, A, go, hold go",
)
# A party resumes a turn sooner, since its guest list opens only between turns.
_PARTY_TURNS = (
    "hold go",
    "back, go, D, back",
    "wait 4, next",
    "hold go, next, next, next, next, next, go, next, A",
    "back, back, go, E, wait 64",
)
_PARTY_TOUR = ("go, go, next", "back, " + _TOUR[1], *_TOUR[2:])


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
    return [("Heap to spare in the longest game, at worst", f"{least_free_heap() / 1000:.1f} kB")]


def party_heap() -> Figures:
    return [("The same with 20 guests and four decks", f"{least_free_heap(True) / 1000:.1f} kB")]


def least_free_heap(is_party: bool = False) -> int:
    """In bytes, after a collection, in each scene at the end of the longest game and after it."""
    game, tour = (_PARTY_TURNS, _PARTY_TOUR) if is_party else (_LAST_TURN, _TOUR)
    chip = gadgets.switch_on(_longest_game(is_party))
    gadgets.wait_until_up(chip)
    link = Link(chip.open_port(), 60)
    game_id, free = link.status()["game"]["id"], []
    for steps in (*game, *tour):
        perform(chip, steps)
        status, health = link.status(), link.health()
        if health["crash"]:
            raise RuntimeError(health["crash"]["text"])
        link.get(game_id)  # which needs the largest gaps in the heap, and raises without them
        if steps == game[-1] and not status["game"]["winners"]:
            raise RuntimeError("the game did not finish")
        free.append(int(health["free_heap"]))
    return min(free)


def _longest_game(is_party: bool) -> dict[str, bytes]:
    """Five teams, in the last of 20 rounds. The latest two turns overfill the memory for undo."""
    quick = "down {0}, wait 0.1, up {0}, wait 0.31, "
    *sides, before, latest = list("ABCDE" * 20)[: 100 - is_party]
    turns = [f"go, {side}, wait 61, " for side in sides]
    turns += [f"go, {quick.format(before) * 135} wait 6, ", f"go, {quick.format(latest) * 140}"]
    settings = RUSSIAN | {"rounds": 20}
    files = (
        party_files("ABCDE", settings)
        if is_party
        else payload.data_files(settings | {"players": 10})
    )
    return gadgets.played(files, "A, " + "".join(turns))
