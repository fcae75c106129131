"""Streaming the XML inside an .xlsx file, with a limit on the work.

A workbook library loads every style, string and empty row before it gives the first cell, and that
can take a minute. Here each part is read only as far as the cards need.
"""

import io
import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from mouthful.decks.read import foreign, limits
from mouthful.system import size_limits
from mouthful.system.errors import ProblemError

_CHUNK_BYTES = 1 << 16
# In elements, or what takes as long. A full deck of sixteen columns takes nearly all of it.
_MOST_WORK = 1_250_000
_MOST_WORK_A_RECORD = 150_000  # a record is held in memory whole
_ATTRIBUTES_A_UNIT, _BYTES_A_UNIT, _SKIPPED_BYTES_A_UNIT = 4, 64, 128
# A height or a border on a million rows is saved as a million empty elements. Each goes only if the
# next states its own place.
_EMPTY_CELLS = re.compile(rb'<c r="[^<>]*+(?<=/)>(?=<c r=|</row)')
_EMPTY_ROWS = re.compile(rb'<row r="[^<>]*+(?:(?<=/)>|></row>)(?=\s*+<row r=)')


class Parts:
    def __init__(self, data: bytes) -> None:
        self._archive = size_limits.open_zip(io.BytesIO(data))
        foreign.refuse_foreign_zip(self._archive.namelist())
        self._work = 0

    def size(self, part: str) -> int:
        return self._archive.getinfo(part).file_size

    def related(self, part: str) -> list[tuple[str, str, str]]:
        """The id, the type and the path of each part that this one refers to."""
        folder, name = posixpath.split(part)
        return [
            (link.attrib["Id"], link.attrib["Type"].rpartition("/")[2], _path(folder, link))
            for _, link in self.records(posixpath.join(folder, "_rels", name + ".rels"), depth=1)
        ]

    def records(self, part: str, depth: int) -> Iterator[tuple[str, Element]]:
        """Each element that lies so far below the root, and its parent's name."""
        builder = TreeBuilder()
        document = builder.start("document", {})  # through it the tree is seen while it grows
        parser = XMLParser(target=builder)
        unfinished_work = 0
        with self._archive.open(part) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                # Entities can swell without limit, and UTF-16 would hide them.
                if b"<!DOCTYPE" in chunk or b"\0" in chunk:
                    raise ValueError("no spreadsheet writes this")
                kept = _EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", chunk))
                self.spend(work := _work_of(kept, len(chunk) - len(kept)))
                parser.feed(kept)
                finished = list(_take_finished(document, depth, is_open=True))
                unfinished_work = 0 if finished else unfinished_work + work
                if unfinished_work > _MOST_WORK_A_RECORD:
                    raise _too_large()
                yield from finished
        parser.close()
        yield from _take_finished(document, depth, is_open=False)

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise _too_large()


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _take_finished(parent: Element, depth: int, is_open: bool) -> Iterator[tuple[str, Element]]:
    """The last child of an open element may be unfinished, so it stays."""
    finished = parent[:-1] if is_open else parent[:]
    del parent[: len(finished)]
    if not depth:
        name = name_of(parent)
        yield from ((name, child) for child in finished)
        return
    for child in filter(len, finished):
        yield from _take_finished(child, depth - 1, is_open=False)
    for child in parent:
        yield from _take_finished(child, depth - 1, is_open=True)


def _work_of(xml: bytes, skipped_bytes: int) -> int:
    return (
        xml.count(b"<")
        - xml.count(b"</")
        + xml.count(b"=") // _ATTRIBUTES_A_UNIT
        + len(xml) // _BYTES_A_UNIT
        + skipped_bytes // _SKIPPED_BYTES_A_UNIT
    )


def _path(folder: str, link: Element) -> str:
    return posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")


def _too_large() -> ProblemError:
    return ProblemError(
        f"Unpacked, it is far larger than a deck of {limits.MOST_CARDS:,} cards.",
        "Copy just the cards into a new workbook, or save their sheet as .csv.",
    )
