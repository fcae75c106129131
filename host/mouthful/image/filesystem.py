"""A littlefs image, laid out as MicroPython on the RP2040 expects."""

import posixpath

from littlefs import LittleFS, LittleFSError, UserContext

from mouthful.image import flash_space
from mouthful_core import paths, space

# MicroPython silently formats a filesystem that it cannot mount, so none of these may differ.
GEOMETRY = {
    "block_size": space.BLOCK_BYTES,
    "prog_size": 256,
    "read_size": 32,
    "cache_size": 1024,
    "lookahead_size": 32,
    "disk_version": 0x00020001,
}


def build(files: dict[str, bytes], blocks: int) -> tuple[bytes, int]:
    """The image, and how many of its blocks are free."""
    flash = UserContext(blocks * space.BLOCK_BYTES)
    filesystem = LittleFS(flash, block_count=blocks, **GEOMETRY)  # type: ignore[arg-type]
    try:
        for folder in (paths.PLAYING, paths.GAMES):
            filesystem.makedirs(folder, exist_ok=True)
        for path, data in sorted(files.items()):
            if (folder := posixpath.dirname(path)) != "/":
                filesystem.makedirs(folder, exist_ok=True)
            with filesystem.open(path, "wb") as file:
                file.write(data)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        raise flash_space.too_little(
            blocks - flash_space.blocks_of(map(len, files.values()))
        ) from error
    free_blocks = blocks - filesystem.used_block_count
    filesystem.unmount()
    return bytes(flash.buffer), free_blocks
