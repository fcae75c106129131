"""Games as a table: a line each for a pipe, and laid out to fit for a terminal."""

import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence

from mouthful.history.analysis import wording
from mouthful.history.analysis.game_entry import Entry
from mouthful.system.styled_lines import Line, Piece, print_lines

_GAP = "  "
_WON = "bold green"


def print_games(entries: Sequence[Entry]) -> None:
    print_lines(_for_terminal(entries) if sys.stdout.isatty() else _for_pipe(entries))


def _for_pipe(entries: Sequence[Entry]) -> Iterator[Line]:
    headings, *rows = _padded(_columns(entries))
    yield Line(f"{headings}Scores")
    for row, entry in zip(rows, entries, strict=True):
        yield Line(row + ", ".join(text for text, _ in _sides(entry)))


def _for_terminal(entries: Sequence[Entry]) -> Iterator[Line]:
    """Ids are left to `show`. Scores that do not all fit beside their games go beneath them."""
    from rich.cells import cell_len  # The static site lacks it.

    width, columns = shutil.get_terminal_size().columns, _columns(entries)
    headings, *rows = _padded({heading: columns[heading] for heading in ("#", "Date", "Game")})
    result_heading, *results = _padded({"Result": columns["Result"]})
    scores = list(map(_sides, entries))
    lengths = [cell_len(", ".join(text for text, _ in sides)) for sides in scores]
    is_beside = len(headings + result_heading) + max([len("Scores"), *lengths]) <= width
    indent = " " * (headings.index("#") + 1) + _GAP
    last_headings = f"{result_heading}Scores" if is_beside else "Result"
    yield Line((headings + last_headings, "bold"))
    gadget = ""
    for entry, row, result, sides, length in zip(
        entries, rows, results, scores, lengths, strict=True
    ):
        if "Gadget" in columns and gadget != entry.summary.origin.gadget:
            gadget = entry.summary.origin.gadget
            yield Line((f"On gadget {gadget}:", "cyan"))
        style = "red" if entry.summary.damage else "" if entry.result.is_finished else "yellow"
        with_commas = [piece for side in sides for piece in ((", ", ""), side)][1:]
        if is_beside:
            yield Line((result, style), *with_commas, margin=row)
            continue
        yield Line((result.rstrip(), style), margin=row)
        if len(indent) + length <= width:
            yield Line(*with_commas, margin=indent)
        else:
            yield from (Line(side, margin=indent) for side in sides)


def _columns(entries: Sequence[Entry]) -> dict[str, list[str]]:
    columns = {
        "#": [str(entry.number) for entry in entries],
        "Id": [entry.game_id for entry in entries],
        "Gadget": [entry.summary.origin.gadget for entry in entries],
        "Date": [str(entry.when) for entry in entries],
        "Game": [entry.summary.rules for entry in entries],
        "Result": [_result(entry) for entry in entries],
    }
    if len(set(columns["Gadget"])) < 2:
        del columns["Gadget"]
    return columns


def _padded(columns: Mapping[str, Sequence[str]]) -> list[str]:
    """The headings, and then each row. A table of rich's would take seconds over 10,000 rows."""
    layout = "".join(
        f"{{:{'>' if heading == '#' else '<'}{max(map(len, [heading, *cells]))}}}{_GAP}"
        for heading, cells in columns.items()
    )
    return [layout.format(*row) for row in (columns, *zip(*columns.values(), strict=True))]


def _result(entry: Entry) -> str:
    verdict = wording.verdict(entry.result, entry.summary.ended)
    if entry.result != entry.summary.result:
        return f"{verdict} (corrected)"
    if entry.summary.damage:
        return f"{verdict} (damaged)"
    return f"{verdict} (result only)" if entry.summary.cut_from else verdict


def _sides(entry: Entry) -> list[Piece]:
    """Each side with its score, and with its people if anyone in the game has a name."""
    name = wording.side_name if entry.names else lambda _, side: wording.letters([side])
    result = entry.result
    return [
        (f"{name(entry, side)} {score}", _WON if side in result.winners else "")
        for side, score in enumerate(result.scores)
    ]
