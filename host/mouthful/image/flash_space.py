"""What files cost in flash, and whether they leave enough for games."""

from collections.abc import Iterable
from itertools import count

from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful_core import space

FEWEST_GAMES = 20

# littlefs keeps a small file in its folder's blocks, and chains a large one's with pointers.
_MOST_INLINE_BYTES = 512
_POINTER_BYTES_A_BLOCK = 8
# A folder is pairs of blocks, each of which is split when its entries fill half a block.
_ENTRY_BYTES = 48
_ENTRY_BYTES_A_PAIR = 1500


def blocks_of(sizes: Iterable[int]) -> int:
    """Blocks that files of these sizes take."""
    usable = space.BLOCK_BYTES - _POINTER_BYTES_A_BLOCK
    return sum(
        -((_POINTER_BYTES_A_BLOCK - size) // usable) for size in sizes if size > _MOST_INLINE_BYTES
    )


def listing_blocks(folders: int, sizes: Iterable[int]) -> int:
    """About how many blocks new folders take, with the entries of new files of these sizes."""
    entry_bytes = sum(_ENTRY_BYTES + (size if size <= _MOST_INLINE_BYTES else 0) for size in sizes)
    return 2 * max(folders, entry_bytes // _ENTRY_BYTES_A_PAIR)


def checked_games(free_blocks: int, unpulled_games: int = 0) -> int:
    """How many games fit, if that is enough."""
    games = space.games_that_fit(free_blocks)
    if games < FEWEST_GAMES:
        raise too_little(free_blocks, unpulled_games)
    return games


def too_little(free_blocks: int, unpulled_games: int = 0) -> ProblemError:
    needed = next(blocks for blocks in count() if space.games_that_fit(blocks) >= FEWEST_GAMES)
    excess_kb = max(1, needed - free_blocks) * space.BLOCK_BYTES // 1024
    fix = (
        "Flash fewer decks, or a shorter one."
        if not unpulled_games
        else f"Run `mouthful pull`, so that {unpulled_games} stored games can make way, "
        "or flash fewer decks."
    )
    cause = (
        f"That would leave room for {space.games_that_fit(free_blocks)} games, and the least is "
        f"{FEWEST_GAMES}: it is about {excess_kb} kB too much."
    )
    return ProblemError(Message("gadget.full" if unpulled_games else "sheet.too_much", cause), fix)
