"""What `deck check` costs on the most awkward files that are within the limits."""

import json
import os
import random
import string
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import openpyxl

from mouthful.decks.read.limits import MOST_CARDS
from tools.running_command import MOUTHFUL

_RUNS = 3
_LAST_ROW = 1_048_576
_random = random.Random(1)


def measure() -> list[tuple[str, str]]:
    """The words are random letters, so that nothing is quick for having been seen before."""
    with tempfile.TemporaryDirectory() as folder:
        figures = []
        for label, (name, write) in _FILES.items():
            write(path := Path(folder, name))
            took_s = median(_checking_s(path) for _ in range(_RUNS))
            figures.append((f"`deck check`, {label}", f"{took_s:.1f} s"))
        return figures


def _checking_s(path: Path) -> float:
    process = subprocess.Popen(
        [*MOUTHFUL, "deck", "check", path], stdout=subprocess.PIPE, text=True
    )
    assert process.stdout and "usable card" in process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def _words(count: int) -> str:
    return " ".join("".join(_random.choices(string.ascii_lowercase, k=5)) for _ in range(count))


def _table(kind: str, words: int) -> Callable[[Path], object]:
    rows = (f"{kind},{_words(words)}\n" for _ in range(MOST_CARDS))
    return lambda path: path.write_text("kind,text\n" + "".join(rows), encoding="utf-8")


def _records(path: Path) -> None:
    records = [{"word": _words(1), "taboo": _words(13).split()} for _ in range(MOST_CARDS)]
    path.write_text(json.dumps(records, indent=1), encoding="utf-8")


def _marked_list(path: Path) -> None:
    path.write_text("".join(f"- {_words(7)}\n" for _ in range(MOST_CARDS)), encoding="utf-8")


def _wide_sheet(path: Path) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for number in range(MOST_CARDS):
        sheet.append([_words(2), *[number] * 14])
    book.save(path)


def _tall_sheet(path: Path) -> None:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.append([_words(2)])
    for row in range(1, _LAST_ROW):
        sheet.row_dimensions[row].height = 20
    book.save(path)


_FILES = {
    "20,000 phrases of 95 characters": ("phrases.csv", _table("normal", 16)),
    "20,000 tasks of 239 characters": ("tasks.csv", _table("red", 40)),
    "20,000 JSON records of 14 words": ("records.json", _records),
    "20,000 Markdown items of 7 words": ("items.md", _marked_list),
    "20,000 YAML items of 7 words": ("items.yaml", _marked_list),
    "a sheet of 20,000 rows by 15 columns": ("wide.xlsx", _wide_sheet),
    "a sheet with a height on a million rows": ("tall.xlsx", _tall_sheet),
}
