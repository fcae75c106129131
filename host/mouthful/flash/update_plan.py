"""The least that turns what is on the gadget into what should be, and the room that it takes."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import PurePosixPath

from mouthful.device.inventory import Inventory
from mouthful.image import flash_space
from mouthful_core import paths


@dataclass
class Plan:
    set_aside: list[str]
    stale: list[str]  # files, then folders, the innermost first
    new_folders: list[str]  # the outermost first
    writes: dict[str, bytes]  # in order
    superseded: list[str]  # files that go only after the writes
    is_unfinished: bool  # an earlier update left its marker
    growth_blocks: int
    peak_blocks: int  # the most that it ever needs beyond what is in use now

    @property
    def is_empty(self) -> bool:
        return not (self.set_aside or self.stale or self.writes or self.is_unfinished)


def make(
    inventory: Inventory,
    wanted: dict[str, bytes],
    kept: Collection[str] = (),
    superseded: Collection[str] = (),
) -> Plan:
    """`kept` names files that stay as they are.

    A `superseded` deck is the only copy of its cards until the new settings are written.
    """
    present = {
        path: file for path, file in inventory.files.items() if path not in inventory.other_programs
    }
    needed = {*wanted, *kept, *superseded, paths.UPDATING}
    folders = {str(folder) for path in needed for folder in PurePosixPath(path).parents} - {"/"}
    stale_files = sorted(set(present) - needed)
    new_folders = sorted(folders - set(inventory.folders))
    writes = {
        path: wanted[path]
        # main.py is what shows an unfinished update, and the settings say which decks to keep.
        for path in sorted(wanted, key=lambda path: (path != paths.MAIN, path == paths.SETTINGS))
        if not inventory.holds(path, wanted[path])
    }

    added_sizes = [len(data) for path, data in writes.items() if path not in present]
    growth = flash_space.listing_blocks(len(new_folders), added_sizes)
    growth -= flash_space.blocks_of(present[path].size for path in stale_files)
    peak = 0
    for path, data in writes.items():
        growth += flash_space.blocks_of([len(data)])
        peak = max(peak, growth)
        growth -= flash_space.blocks_of([present[path].size] if path in present else [])

    return Plan(
        set_aside=inventory.other_programs,
        stale=stale_files + sorted(set(inventory.folders) - folders, reverse=True),
        new_folders=new_folders,
        writes=writes,
        superseded=list(superseded),
        is_unfinished=paths.UPDATING in present,
        growth_blocks=growth,
        peak_blocks=peak,
    )
