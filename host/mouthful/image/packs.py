"""The gadget's compiled packages in a few large files, as mouthful_rp2/importer.py reads them."""

from itertools import accumulate

from mouthful.image import flash_space as room
from mouthful_core import space


def files(packages: dict[str, dict[str, bytes]]) -> dict[str, bytes]:
    """Contents by name. Each file wastes half a block on average, so there are as few as may be."""
    indexed = {name: _indexed(modules) for name, modules in packages.items()}
    packs: list[bytes] = []
    lines = []
    for name, data in sorted(indexed.items(), key=lambda item: -len(item[1])):
        number = next((at for at, pack in enumerate(packs) if _fits(pack + data)), len(packs))
        if number == len(packs):
            packs.append(b"")
        lines.append(f"{name} {number} {len(packs[number])}\n")
        packs[number] += data
    table = "".join(sorted(lines)).encode()
    return {"packages": table} | {f"{number}.pack": pack for number, pack in enumerate(packs)}


def _fits(pack: bytes) -> bool:
    """An update needs room for a second copy."""
    return room.blocks_of([len(pack)]) < space.UPDATE_RESERVE_BLOCKS


def _indexed(modules: dict[str, bytes]) -> bytes:
    offsets = accumulate(map(len, modules.values()), initial=0)
    index = "".join(f"{offset:06}:{name} " for name, offset in zip(modules, offsets, strict=False))
    return f"MFP2{len(index):04}{index}".encode() + b"".join(modules.values())
