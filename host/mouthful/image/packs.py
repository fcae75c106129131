"""The gadget's compiled modules in a few large files, as mouthful_rp2/importer.py reads them."""

import struct
from binascii import crc32
from pathlib import PurePosixPath

from mouthful.image import flash_space
from mouthful_core import space


def files(modules: dict[str, bytes]) -> dict[str, bytes]:
    """The packs by name, given each module's bytecode by its path."""
    folders = {PurePosixPath(path).parent.as_posix() for path in modules} - {"."}
    places = dict.fromkeys(sorted(folders), 0)
    index_bytes = 8 * (len(folders) + len(modules))
    # The index leads the first pack, since a file of its own would take a whole block.
    packs = [bytes(2 + index_bytes)]
    for path, bytecode in modules.items():
        # The first pack with room for it, since what a pack leaves of its last block is lost.
        number = next((at for at, pack in enumerate(packs) if _fits(pack + bytecode)), len(packs))
        packs += [b""] * (number + 1 - len(packs))
        places[path] = number << 16 | len(packs[number])
        packs[number] += bytecode
    index = b"".join(struct.pack("<2i", _key(path), place) for path, place in places.items())
    packs[0] = struct.pack("<H", index_bytes) + index + packs[0][2 + index_bytes :]
    return {f"{number}.pack": pack for number, pack in enumerate(packs)}


def _key(path: str) -> int:
    return crc32(f"/{path}".encode()) & 0x3FFFFFFF


def _fits(pack: bytes) -> bool:
    """An update needs room for a second copy."""
    return flash_space.blocks_of([len(pack)]) < space.UPDATE_RESERVE_BLOCKS
