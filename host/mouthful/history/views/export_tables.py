"""Games and their moves as CSV and JSON. docs/reference/files.md has the keys."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.story import Move, Turn, tell
from mouthful.history.analysis.wording import name_list
from mouthful.history.store.games import History
from mouthful.system import parallel
from mouthful.system.overwrite_guard import check_replaceable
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

_Game = tuple[Entry, bytes]  # with its log


def write_json(history: History, entries: Sequence[Entry], path: Path, force: bool) -> None:
    check_replaceable(path, force)
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.write("[")
        for index, game in enumerate(_each_game(_as_json, history, entries)):
            file.write(f"{',' if index else ''}\n{game}")
        file.write("\n]\n")


def write_csv(
    history: History, entries: Sequence[Entry], path: Path, separator: str, force: bool
) -> Path:
    """Write the games to `path`, and their moves to the file beside it that is returned."""
    moves_path = path.with_stem(f"{path.stem}-moves")
    for each in (path, moves_path):
        check_replaceable(each, force)
    games = [_as_csv(_GAME_COLUMNS, map(_game_row, entries), separator)]
    moves = _each_game(partial(_moves_as_csv, separator), history, entries)
    with replacing(path) as games_draft, replacing(moves_path) as moves_draft:
        _write_table(games_draft, _GAME_COLUMNS, games, separator)
        _write_table(moves_draft, _MOVE_COLUMNS, moves, separator)
    return moves_path


def _each_game(
    as_text: Callable[[_Game], str], history: History, entries: Sequence[Entry]
) -> Iterator[str]:
    games = [(entry, history.log(entry.game_id)) for entry in entries]
    return parallel.mapped(as_text, games, "Exporting")


def _as_json(game: _Game) -> str:
    return json.dumps({**game[0].as_json(), "moves": list(_moves(*game))}, ensure_ascii=False)


def _moves_as_csv(separator: str, game: _Game) -> str:
    which = {"number": game[0].number, "id": game[0].game_id}
    rows = (which | move | _by_letter("points", move["points"]) for move in _moves(*game))
    return _as_csv(_MOVE_COLUMNS, rows, separator)


def _moves(entry: Entry, log: bytes) -> Iterator[dict[str, Any]]:
    story = tell(log)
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


def _write_table(path: Path, columns: Sequence[str], rows: Iterable[str], separator: str) -> None:
    # Without the byte order mark, Excel reads UTF-8 in the system's legacy code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerow(columns)
        file.writelines(rows)


def _as_csv(columns: Sequence[str], rows: Iterable[dict[str, Any]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_cell(column, row.get(column)) for column in columns] for row in rows
    )
    return text.getvalue()


def _cell(column: str, value: object) -> object:
    if value is None or type(value) is int:
        return value
    if isinstance(value, bool):
        return str(value).lower()
    return _text_cell(column, ", ".join(value) if isinstance(value, list) else str(value))


@lru_cache(maxsize=20_000)  # Names, letters and cards come again and again.
def _text_cell(column: str, value: str) -> str:
    if column in _DATE_COLUMNS:
        # Spreadsheets know neither the T nor the offset. The time is local.
        return value[:19].replace("T", " ")
    if column in _ID_COLUMNS and not _NUMERIC_ID.fullmatch(value):
        return value
    return guarded(printable(value))
