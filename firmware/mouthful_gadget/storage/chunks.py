"""Reading a file that may be too large for the heap."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..parts import Files


def chunks(files: "Files", path: str, size: int = 1024) -> "Iterator[bytes]":
    """A file's bytes. It is not held open in between, since the game may append to it."""
    offset = 0
    while True:
        with files.open(path, "rb") as stream:
            stream.seek(offset)
            chunk = stream.read(size)
        yield chunk
        if len(chunk) < size:
            return
        offset += size
