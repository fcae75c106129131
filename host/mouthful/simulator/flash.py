"""A stand-in for the gadget's littlefs: as big, and as careful about half-written files."""

import errno
import io
import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mouthful_core import paths
from mouthful_core.space import BLOCK_BYTES

# A Pico's 352, less about what the program and the folders take there.
USABLE_BLOCKS = 280
_INLINE_BYTES = 512  # a smaller file lives in its folder's own block


def _blocks(data: bytes) -> int:
    return 0 if len(data) <= _INLINE_BYTES else -(-len(data) // BLOCK_BYTES)


class SimulatedFlash:
    """`folder`, if given, keeps what the gadget itself writes from one run to the next."""

    def __init__(self, flashed: dict[str, bytes], folder: Path | None = None) -> None:
        self.total_blocks = USABLE_BLOCKS
        self.contents: dict[str, bytes] = {}
        self._folder = folder
        for kept in folder.rglob("*") if folder else ():
            if folder and kept.is_file() and not kept.suffix:
                self.contents["/" + kept.relative_to(folder).as_posix()] = kept.read_bytes()
        self.contents.update(flashed)

    def open(self, path: str, mode: str) -> Any:
        if mode == "rb":
            return io.BytesIO(self._existing(path))
        return _Writing(self, path, self.contents.get(path, b"") if mode == "ab" else b"")

    def listing(self, folder: str) -> Iterator[tuple[str, int]]:
        for path, data in sorted(self.contents.items()):
            if posixpath.dirname(path) == folder:
                yield posixpath.basename(path), len(data)

    def make_folder(self, path: str) -> None:
        """Every folder exists already."""

    def rename(self, old: str, new: str) -> None:
        self._store(new, self._existing(old))
        self.remove(old)

    def remove(self, path: str) -> None:
        self._existing(path)
        del self.contents[path]
        if self._folder:
            (self._folder / path.lstrip("/")).unlink(missing_ok=True)

    def free_blocks(self) -> int:
        return max(0, self.total_blocks - sum(map(_blocks, self.contents.values())))

    def commit(self, path: str, data: bytes) -> None:
        if _blocks(data) - _blocks(self.contents.get(path, b"")) > self.free_blocks():
            raise OSError(errno.ENOSPC, "the simulated flash is full")
        self._store(path, data)

    def _existing(self, path: str) -> bytes:
        if path not in self.contents:
            raise OSError(errno.ENOENT, "no such file", path)
        return self.contents[path]

    def _store(self, path: str, data: bytes) -> None:
        if self._folder and path.startswith(paths.DATA):
            kept = self._folder / path.lstrip("/")
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.with_suffix(".new").write_bytes(data)
            kept.with_suffix(".new").replace(kept)
        self.contents[path] = data


class _Writing(io.BytesIO):
    def __init__(self, flash: SimulatedFlash, path: str, start: bytes) -> None:
        super().__init__(start)
        self.seek(len(start))
        self._flash, self._path = flash, path

    def close(self) -> None:
        if not self.closed:
            data = self.getvalue()
            super().close()
            self._flash.commit(self._path, data)
