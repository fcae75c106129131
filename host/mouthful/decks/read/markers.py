"""Taking numbering, bullets and word counts off a list, and leaving "99 red balloons" whole."""

import re
from collections.abc import Callable
from itertools import pairwise

from mouthful.decks.read.table import UNLESS_AS_IS, Note, Row

_SURE = re.compile(
    r"(?:[•◦▪▫●○■□‣⁃·►▶➢➤✓✔☐\uf0b7\uf0a7]\s*"
    r"|[-*+](?:\s+\[[ xX]\])?(?:\s+|$)"
    r"|\(?\d{1,5}(?:\.?\)\s*|\.(?:\s+|$))){1,3}"
)
# Dialogue opens with a dash, and a name with an initial: these count only if most lines have one.
_LIKELY = re.compile(
    r"[-*–—>]\s*+(?=[^\d\s*>-])|[–—]\s+|[#№] ?\d{1,5}[.:)]?\s+|\[\d{1,5}\]\s*"
    r"|\d{1,5}(?:\.(?=[^\d.])|:\s+|\s++[-–—]\s+)|(?:[a-zа-я][.)]|[A-ZА-Я]\))\s+"
)
_LEADING_NUMBER = re.compile(r"(?P<number>\d{1,15})\s++(?P<text>.+)")
_TRAILING_NUMBER = re.compile(r"(?P<text>\S++)\s++(?P<number>\d{1,15}(?:\.\d+)?)")
_QUOTED = re.compile(r"\".*\"|'.*'|“.*”")
_EMPHASISED = re.compile(r"(\*{1,3}|_{1,3})(?!\s)(?P<text>[^*_]++)(?<!\s)\1")
_FEWEST_NUMBERED = 3
_MOST_IN_A_RHYME = 4
# So many numbers are hardly in order by chance, as those of "Boeing 747" and "Area 51" may be.
_FEWEST_IN_ORDER = 20
_LEAST_TOP_COUNT = 1000


def strip(rows: list[Row], texts: list[str], notes: list[Note], *, is_list: bool) -> list[str]:
    """The `texts` of `rows` without their markers. A table has columns for a list's numbers."""

    def take_off(what: str, change: Callable[[list[str]], list[str]]) -> None:
        changed = change(texts)
        notes.extend(
            row.note(f"Took off {what}. {UNLESS_AS_IS}")
            for row, before, after in zip(rows, texts, changed, strict=True)
            if before != after
        )
        texts[:] = changed

    given, texts = texts, list(texts)
    # Emphasis may lie round a bullet or inside it, and its star must not be taken for one.
    take_off("the emphasis", _without_emphasis)
    take_off("the number or bullet", _without_bullets)
    take_off("the emphasis", _without_emphasis)
    if is_list:
        if texts == given:
            take_off("the number", _without_numbers)
        take_off("the quotes or comma round it", _without_wrapping)
    return texts


def is_marked(text: str) -> bool:
    return bool(_SURE.match(text) or _LIKELY.match(text))


def is_emphasised(text: str) -> bool:
    return bool(_EMPHASISED.fullmatch(text))


def _most(texts: list[str], count: int) -> bool:
    return count >= len(texts) * 0.75


def _without_emphasis(texts: list[str]) -> list[str]:
    return [match["text"] if (match := _EMPHASISED.fullmatch(text)) else text for text in texts]


def _without_bullets(texts: list[str]) -> list[str]:
    has_likely = len(texts) > 1 and _most(texts, sum(map(is_marked, texts)))
    markers = (_SURE.match(text) or (has_likely and _LIKELY.match(text)) for text in texts)
    return [text[at.end() :] if at else text for text, at in zip(texts, markers, strict=True)]


def _without_wrapping(texts: list[str]) -> list[str]:
    """A list from a letter or a program has a comma after each line, or quotes round each."""
    ended = sum(text.endswith((",", ";")) for text in texts)
    if len(texts) > 2 and _most(texts[:-1], ended):
        texts = [text.rstrip(",; ") for text in texts]
    elif len(texts) < 2 or not all(map(_QUOTED.fullmatch, texts)):
        return texts
    return [text[1:-1] if _QUOTED.fullmatch(text) else text for text in texts]


def _without_numbers(texts: list[str]) -> list[str]:
    """Bare numbers go if they count up the lines, or fall as in a list of word frequencies."""
    for pattern in (_LEADING_NUMBER, _TRAILING_NUMBER):
        matches = [pattern.fullmatch(text) for text in texts]
        words = [match["text"] for match in matches if match]
        numbers = [float(match["number"]) for match in matches if match]
        if len(words) < _FEWEST_NUMBERED or not _most(texts, len(set(words))):
            continue
        counts_up = pattern is _LEADING_NUMBER and _are_line_numbers(numbers, words)
        if counts_up or _are_frequencies(numbers, words):
            return [m["text"] if m else text for m, text in zip(matches, texts, strict=True)]
    return texts


def _are_line_numbers(numbers: list[float], words: list[str]) -> bool:
    """In "1 potato, 2 pumpkins" the number opens the phrase, so a small letter follows it."""
    counts_up = numbers[0] <= 1 and all(b == a + 1 for a, b in pairwise(numbers))
    return counts_up and (len(words) > _MOST_IN_A_RHYME or all(w[0].isupper() for w in words))


def _are_frequencies(numbers: list[float], words: list[str]) -> bool:
    steps = [after - before for before, after in pairwise(numbers)]
    if max(steps) > 0 or min(steps) >= -1 or any(" " in word for word in words):
        return False
    are_common_words = numbers[0] >= _LEAST_TOP_COUNT and all(map(str.islower, words))
    return len(words) >= _FEWEST_IN_ORDER or are_common_words
