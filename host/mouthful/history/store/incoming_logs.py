"""Logs on their way into the history, from a gadget or from files."""

import hashlib
import io
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from mouthful.history.analysis.notes import Notes
from mouthful_core import log, paths, records, results
from mouthful_core.log import read_header

GAME_ID = re.compile(r"[0-9a-f]{12}")


class Arrival(NamedTuple):
    game_id: str
    data: bytes
    notes: Notes


@dataclass
class Intake:
    """What became of the logs that were offered, by game id."""

    new: set[str] = field(default_factory=set)
    updated: dict[str, Notes] = field(default_factory=dict)  # with their notes from before
    known: int = 0


def header_of(data: bytes) -> log.Header | None:
    try:
        return read_header(io.BytesIO(data))[0]
    except records.FormatError:
        return None


def is_log_name(name: str) -> bool:
    """Whether a gadget keeps games in a file of this name."""
    return name == paths.RESULTS or bool(GAME_ID.fullmatch(name))


def logs_in(data: bytes, file_name: str) -> list[tuple[str, bytes]]:
    """The id and the log of each game in a file. Only a gadget's file of results has several."""
    logs = results.logs_in(data) if file_name == paths.RESULTS else [data]
    return [(identify(each, file_name), each) for each in logs]


def identify(data: bytes, file_name: str) -> str:
    """A log's id: from its header, or else from its file's name, or else from its bytes."""
    if header := header_of(data):
        return header.game_id
    stem = file_name.split(".")[0]
    return stem if GAME_ID.fullmatch(stem) else hashlib.sha256(data).hexdigest()[:12]
