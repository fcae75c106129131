"""What `deck check` says to a person."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby

from mouthful.decks.lip_sounds import Ratings
from mouthful.decks.model import Card, Deck
from mouthful.decks.read.rows import Note
from mouthful.system.messages import Message
from mouthful.system.plurals import counted
from mouthful.system.styled_lines import Line
from mouthful_core import cards

_MOST_RATED = 40
_RATED_AT_EACH_END = 5
MOST_PROBLEMS = 100
_MOST_LINE_RANGES = 12
_QUOTED_CHARACTERS = 40


def verdict(deck: Deck, ratings: Ratings, *, in_full: bool) -> Iterator[Line]:
    """Ratings first, so that the problems and the sum stay in sight after a long list."""
    if deck.cards:
        yield from _ratings(ratings, deck.unit, in_full)
        yield Line()
    yield from omissions(deck, in_full=in_full)
    yield Line((summed_up(deck), "bold red" if deck.problems else "bold green"))


def summed_up(deck: Deck) -> str:
    kinds = sorted(Counter(card.kind for card in deck.cards).items())
    by_kind = ", ".join(f"{count:,} {cards.KIND_NAMES[kind]}" for kind, count in kinds)
    usable = counted(len(deck.cards), "usable card") + (f" ({by_kind})" if by_kind else "")
    faults = f"{len(deck.problems):,} left out" if deck.problems else "no problems"
    return f"{deck.name}: {usable}, {faults}."


def omissions(deck: Deck, *, in_full: bool) -> Iterator[Line]:
    """What was left out, and what was assumed."""
    problems = deck.problems if in_full else deck.problems[:MOST_PROBLEMS]
    for problem in problems:
        yield Line(problem.message, margin=(f"{deck.unit} {problem.line}: ", "red"))
    if unlisted := len(deck.problems) - len(problems):
        yield Line(f"... and {unlisted:,} more; `mouthful deck check --all` lists them.")
    yield from notes(deck, in_full=in_full)


def notes(deck: Deck, *, in_full: bool) -> Iterator[Line]:
    for note in grouped(deck, in_full=in_full):
        yield Line(note, margin=("Note: ", "yellow"))


def grouped(deck: Deck, *, in_full: bool) -> Iterator[str]:
    for message, lines, example in note_groups(deck, str):
        if not lines:
            yield message
        elif not lines[1:]:
            yield f'{deck.unit} {lines[0]}, "{example}": {message}'
        else:
            listing, unlisted = line_ranges(lines, in_full)
            more = f" and {unlisted:,} more that `deck check --all` lists" if unlisted else ""
            yield f'{deck.unit}s {listing}{more}, such as "{example}": {message}'


def note_groups(
    deck: Deck, worded: Callable[[Message], str]
) -> Iterator[tuple[str, list[int], str]]:
    """Each wording comes once, with its lines and the first of them as an example."""
    by_words: dict[str, list[Note]] = {}
    for note in deck.notes:
        by_words.setdefault(worded(note.message), []).append(note)
    for words, alike in by_words.items():
        example = " ".join(alike[0].text[: 4 * _QUOTED_CHARACTERS].split())
        if len(example) > _QUOTED_CHARACTERS:
            example = example[:_QUOTED_CHARACTERS] + "..."
        yield words, list(dict.fromkeys(note.line for note in alike if note.line)), example


def line_ranges(lines: list[int], in_full: bool) -> tuple[str, int]:
    """Returns a listing such as "1-3, 7", and how many of the lines it leaves out."""
    runs = [
        [line for _, line in run] for _, run in groupby(enumerate(lines), lambda n: n[1] - n[0])
    ]
    shown = runs if in_full else runs[:_MOST_LINE_RANGES]
    listing = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in shown)
    return listing, len(lines) - sum(map(len, shown))


def _ratings(ratings: Ratings, unit: str, in_full: bool) -> Iterator[Line]:
    ranked = ratings.ranked()
    yield Line(ratings.basis())
    yield Line((f"Lip sounds   {unit.capitalize()}  Text", "bold"))
    if in_full or len(ranked) <= _MOST_RATED:
        yield from _rated(ranked, ratings)
        return
    yield from _rated(ranked[:_RATED_AT_EACH_END], ratings)
    more = f"... {len(ranked) - 2 * _RATED_AT_EACH_END:,} more; --all lists them ..."
    yield Line((more, "dim"), margin=" " * 19)
    yield from _rated(ranked[-_RATED_AT_EACH_END:], ratings)


def _rated(deck_cards: list[Card], ratings: Ratings) -> Iterator[Line]:
    for card in deck_cards:
        for text in card.texts:
            yield Line(text, margin=(f"{ratings.by_text[text]:10}  {card.line:5}  ", "cyan"))
