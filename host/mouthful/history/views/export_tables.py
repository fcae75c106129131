"""Games and their moves as CSV and JSON. The keys are documented in docs/history.md."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.story import Move, Turn, tell
from mouthful.history.analysis.wording import name_list
from mouthful.history.store.games import History
from mouthful.system.overwrite_guard import check_replaceable
from mouthful.system.progress import tracked
from mouthful.system.safe_writes import replacing
from mouthful.system.spreadsheets import guarded
from mouthful.system.terminal import printable
from mouthful_core.cards import KIND_NAMES
from mouthful_core.options import LETTERS

_GAME_COLUMNS = (
    *("number", "id", "date", "not_before", "not_after", "rules", "players", "deck", "finished"),
    *("turns", "winners"),
    *(f"{column}_{letter}" for column in ("score", "names") for letter in LETTERS),
    *("gadget", "damage", "joined", "left", "result_only", "corrected"),
)
_MOVE_COLUMNS = (
    *("number", "id", "turn", "round", "tie_break", "side", "seat", "reader", "action", "who"),
    *("opponent", "kind", "category", "text", "ms", "late"),
    *(f"points_{letter}" for letter in LETTERS),
)
_DATE_COLUMNS = ("date", "not_before", "not_after")
# Scripts join tables on these, so they are guarded only where they would pass for a number.
_ID_COLUMNS = ("id", "gadget")
_NUMERIC_ID = re.compile(r"\d+(e\d+)?")


def write_json(history: History, entries: Sequence[Entry], path: Path, force: bool) -> None:
    check_replaceable(path, force)
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.write("[")
        for index, entry in enumerate(tracked(entries, "Exporting")):
            game = {**entry.as_json(), "moves": list(_moves(history, entry))}
            file.write(f"{',' if index else ''}\n{json.dumps(game, ensure_ascii=False)}")
        file.write("\n]\n")


def write_csv(
    history: History, entries: Sequence[Entry], path: Path, separator: str, force: bool
) -> Path:
    """Write the games to `path`, and their moves to the file beside it that is returned."""
    moves_path = path.with_stem(f"{path.stem}-moves")
    for each in (path, moves_path):
        check_replaceable(each, force)
    moves = (
        {
            "number": entry.number,
            "id": entry.game_id,
            **move,
            **_by_letter("points", move["points"]),
        }
        for entry in tracked(entries, "Exporting")
        for move in _moves(history, entry)
    )
    with replacing(path) as games_draft, replacing(moves_path) as moves_draft:
        _write_table(games_draft, _GAME_COLUMNS, map(_game_row, entries), separator)
        _write_table(moves_draft, _MOVE_COLUMNS, moves, separator)
    return moves_path


def _moves(history: History, entry: Entry) -> Iterator[dict[str, Any]]:
    story = tell(history.log(entry.game_id))
    for move in story.opening:
        yield _place(entry, None) | _deed(move)
    for turn in story.turns:
        place = _place(entry, turn)
        for move in turn.moves:
            yield (_place(entry, None) if move.is_between_turns else place) | _deed(move)


def _place(entry: Entry, turn: Turn | None) -> dict[str, Any]:
    return {
        "turn": turn and turn.number,
        "round": turn and turn.round,
        "tie_break": turn and turn.is_tie_break,
        "side": turn and LETTERS[turn.side],
        "seat": turn and turn.seat,
        "reader": turn and (entry.reader(turn.side, turn.seat) or None),
    }


def _deed(move: Move) -> dict[str, Any]:
    return {
        "action": move.action.value,
        "who": [LETTERS[side] for side in move.sides],
        "opponent": None if move.opponent is None else LETTERS[move.opponent],
        "kind": None if move.kind is None else KIND_NAMES[move.kind],
        "category": move.category or None,
        "text": move.text or None,
        "ms": move.took_ms,
        "late": move.is_late,
        "points": move.gains,
    }


def _game_row(entry: Entry) -> dict[str, Any]:
    row = entry.as_json()
    names = {f"names_{letter}": name_list(seats) for letter, seats in entry.names.items()}
    return row | names | _by_letter("score", row["scores"])


def _by_letter(column: str, values: Iterable[int]) -> dict[str, int]:
    return {f"{column}_{letter}": value for letter, value in zip(LETTERS, values, strict=False)}


def _write_table(
    path: Path, columns: Sequence[str], rows: Iterable[dict[str, Any]], separator: str
) -> None:
    # Without the byte order mark, Excel reads UTF-8 in the system's legacy code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(columns)
        writer.writerows([_cell(column, row.get(column)) for column in columns] for row in rows)


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        value = ", ".join(value)
    if not isinstance(value, str):
        return value
    if column in _DATE_COLUMNS:
        # Spreadsheets know neither the T nor the offset. The time is local.
        return value[:19].replace("T", " ")
    if column in _ID_COLUMNS and not _NUMERIC_ID.fullmatch(value):
        return value
    return guarded(printable(value))
