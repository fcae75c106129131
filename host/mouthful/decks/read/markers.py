"""Taking numbering, bullets and word counts off a list, and leaving "99 red balloons" whole."""

import re
from itertools import pairwise

_SURE = re.compile(
    r"(?:[•◦▪▫●○■□‣⁃·►▶➢➤✓✔☐\uf0b7\uf0a7]\s*"
    r"|[-*+](?:\s+\[[ xX]\])?(?:\s+|$)"
    r"|\(?\d{1,5}(?:\.?\)\s*|\.(?:\s+|$))){1,3}"
)
# Dialogue opens with a dash, and a name with an initial: these count only if most lines have one.
_LIKELY = re.compile(
    r"[-*–—>]\s*(?=[^\d\s*>-])|[–—]\s+|[#№] ?\d{1,5}[.:)]?\s+|\[\d{1,5}\]\s*"
    r"|\d{1,5}(?:\.(?=[^\d.])|:\s+|\s+[-–—]\s+)|(?:[a-zа-я][.)]|[A-ZА-Я]\))\s+"
)
_LEADING_NUMBER = re.compile(r"(?P<number>\d{1,15})\s+(?P<text>.+)")
_TRAILING_NUMBER = re.compile(r"(?P<text>\S+)\s+(?P<number>\d{1,15}(?:\.\d+)?)")
_QUOTED = re.compile(r"\".*\"|'.*'|“.*”")
_EMPHASISED = re.compile(r"(\*{1,3}|_{1,3})(?!\s)(?P<text>[^*_]+)(?<!\s)\1")
_FEWEST_NUMBERED = 3
_FEWEST_COUNTED = 5
# Names such as "Apollo 13" may fall by chance in a short list, but their numbers are small.
_LEAST_SURE_COUNT = 10_000

# A spreadsheet runs a cell that starts with one of these.
_FORMULA_STARTS = ("=", "+", "-", "@")


def strip(texts: list[str], *, is_list: bool) -> list[str]:
    """`texts` without their markers. A table has columns for what a list has on its lines."""
    # Emphasis may lie round a bullet or inside it, and its star must not be taken for one.
    texts = list(map(_without_emphasis, texts))
    has_likely = _most(texts, sum(map(is_marked, texts))) and len(texts) > 1
    patterns = (_SURE, _LIKELY) if has_likely else (_SURE,)
    bare = [_without_emphasis(_without_first(patterns, text)) for text in texts]
    if not is_list:
        return bare
    return _without_wrapping(_without_numbers(bare) if bare == texts else bare)


def is_marked(text: str) -> bool:
    return bool(_SURE.match(text) or _LIKELY.match(text))


def guarded(text: str) -> str:
    """`text` as a cell that is neither run as a formula nor taken for a marker."""
    return "'" + text if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _needs_guard(text: str) -> bool:
    text = text.lstrip("'")
    return text.startswith(_FORMULA_STARTS) or is_marked(text) or _without_emphasis(text) != text


def _most(texts: list[str], count: int) -> bool:
    return count >= len(texts) * 0.75


def _without_first(patterns: tuple[re.Pattern[str], ...], text: str) -> str:
    for pattern in patterns:
        if marker := pattern.match(text):
            return text[marker.end() :]
    return text


def _without_emphasis(text: str) -> str:
    match = _EMPHASISED.fullmatch(text)
    return match["text"] if match else text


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
        found = [match for match in matches if match]
        if len(found) < _FEWEST_NUMBERED or not _most(texts, len({m["text"] for m in found})):
            continue
        numbers = [float(match["number"]) for match in found]
        steps = [after - before for before, after in pairwise(numbers)]
        counts_up = pattern is _LEADING_NUMBER and numbers[0] <= 1 and set(steps) == {1}
        is_no_accident = len(found) >= _FEWEST_COUNTED or numbers[0] >= _LEAST_SURE_COUNT
        falls = is_no_accident and max(steps) <= 0 and min(steps) < -1
        if counts_up or (falls and not any(" " in match["text"] for match in found)):
            return [m["text"] if m else text for m, text in zip(matches, texts, strict=True)]
    return texts
