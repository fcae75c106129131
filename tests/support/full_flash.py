"""A simulated gadget that is short of room."""

from mouthful_core import paths, space
from tests.support.simulated import firmware, go_on, play, view_of

ONE_TURN = {"players": 3, "rounds": 1, "cards": "auto"}
GAME = "A, go" + ", A" * 15 + ", wait 61, go, wait 2"
END = "hold go, next, next, next, next, go, go, wait 2"
RESULTS = f"{paths.GAMES}/{paths.RESULTS}"


def with_free_blocks(blocks, settings=ONE_TURN):
    gadget = play("", settings)
    # So that the file of seen cards has its first block already.
    seen = firmware(gadget).storage.seen_cards()
    seen.remember(dict.fromkeys(range(20), 1))
    seen.tidy()
    gadget.files.total_blocks -= gadget.files.free_blocks() - blocks
    return go_on(gadget, "wait 2")


def with_room_for(games, settings=ONE_TURN):
    return with_free_blocks(space.NEXT_GAME_BLOCKS + games - 1, settings)


def stored(gadget):
    """The paths of the whole games."""
    filed = [path for path in gadget.files.contents if path.startswith(paths.GAMES)]
    return [path for path in filed if path != RESULTS]


def notice(gadget):
    return view_of(gadget).notes[0]
