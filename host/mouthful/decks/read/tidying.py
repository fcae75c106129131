"""Taking emoji, numbering and bullets off the cards, and leaving "99 red balloons" whole."""

import re
from collections.abc import Callable
from itertools import islice, pairwise

from mouthful.decks.read.limits import MOST_CELL_CHARACTERS
from mouthful.decks.read.rows import LINK, Entry, Note, unless_as_is
from mouthful.system import spreadsheets
from mouthful.system.messages import Message

_SURE = re.compile(
    r"(?:[•◦▪▫●○■□‣⁃·►▶\uf0b7\uf0a7]\s*"
    r"|(?:[-*+]|\[[ xX]\])(?:\s+|$)"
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
# The pictographs, and any other sign that a selector or a keycap makes an emoji.
_EMOJI = re.compile(
    r" ?(?:(?:[\d#*]\ufe0f?\u20e3|[^\w\s]\ufe0f"
    r"|[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff])"
    r"[\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]* ?)+(?=(?P<word>[^\s.,;:!?)]))?"
)
_LINK = re.compile(LINK)
# A spreadsheet leaves these alone, and in '69, '90s and '1984' the apostrophe is part of the card.
_SAFE_NUMBER = re.compile(r"[1-9]\d{0,8}|\d0'?s|\d.*'")
_FEWEST_NUMBERED = 3
_MOST_IN_A_RHYME = 4
# So many numbers are hardly in order by chance, as those of "Boeing 747" and "Area 51" may be.
_FEWEST_IN_ORDER = 20
_LEAST_TOP_COUNT = 1000


def tidied(entries: list[Entry], is_loose: bool, as_is: bool, notes: list[Note]) -> list[Entry]:
    """Only a loose list, which has no headings, loses its numbers and bullets."""
    lines = [entry.line for entry in entries for _ in entry.texts]
    given = texts = [text for entry in entries for text in entry.texts]

    def apply(change: Callable[[list[str]], list[str]], message: Message) -> None:
        nonlocal texts
        changed = change(texts)
        if changed != texts:
            at = (at for at, text in enumerate(changed) if text != texts[at])
            notes.extend(Note.quoting(lines[each], message, given[each]) for each in at)
        texts = changed

    apply(
        lambda texts: list(map(_without_emoji, texts)),
        Message("sheet.note.emoji", "Took out the emoji, which the screen cannot show."),
    )
    if is_loose:
        whole = texts
        # Emphasis may lie round a bullet or inside it, and its star must not be taken for one.
        apply(_without_emphasis, unless_as_is("tidied", "Took off the emphasis."))
        apply(_without_bullets, unless_as_is("tidied", "Took off the number or bullet."))
        apply(_without_emphasis, unless_as_is("tidied", "Took off the emphasis."))
        if texts == whole:
            apply(_without_numbers, unless_as_is("tidied", "Took off the number."))
        apply(_without_wrapping, unless_as_is("tidied", "Took off the quotes or comma round it."))
    if not as_is:
        message = unless_as_is("tidied", "Took off the apostrophe that guards it in a spreadsheet.")
        apply(lambda texts: list(map(_unguarded, texts)), message)

    kept, rest = [], iter(texts)
    for line, own, kind, points, category, fault in entries:
        own = tuple(islice(rest, len(own)))
        if len(own) == 1 and not as_is and _LINK.fullmatch(own[0]):
            notes.append(Note(line, unless_as_is("no_card", "Left out, being a link."), own[0]))
        else:
            kept.append(
                Entry(line, own, kind, points, category if as_is else _unguarded(category), fault)
            )
    return kept


def guarded(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet or this reader would change it otherwise."""
    return "'" + text if _needs_guard(text) else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _needs_guard(text: str) -> bool:
    text = text.lstrip("'")
    if is_marked(text) or _EMPHASISED.fullmatch(text):
        return True
    return spreadsheets.needs_guard(text) and not _SAFE_NUMBER.fullmatch(text)


def is_marked(text: str) -> bool:
    return bool(_SURE.match(text) or _LIKELY.match(text))


def _without_emoji(text: str) -> str:
    """One between two words leaves a space."""
    if text.isascii() or len(text) > MOST_CELL_CHARACTERS:
        return text
    return _EMOJI.sub(lambda found: " " if found["word"] else "", text).strip()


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
