"""What `deck check` says to a person."""

from collections import Counter
from collections.abc import Iterator

from mouthful.decks import lips
from mouthful.decks.model import Card, Deck
from mouthful_core import cards

_MOST_RATED = 40
_RATED_AT_EACH_END = 5
_MOST_PROBLEMS = 100


def verdict(deck: Deck, *, in_full: bool) -> Iterator[str]:
    """Ratings first, so that the problems and the sum stay in sight after a long list."""
    if deck.cards:
        yield from _ratings(deck.cards, in_full)
        yield ""
    yield from omissions(deck, in_full=in_full)
    kinds = sorted(Counter(card.kind for card in deck.cards).items())
    by_kind = ", ".join(f"{count:,} {cards.KIND_NAMES[kind]}" for kind, count in kinds)
    usable = counted(len(deck.cards), "usable card") + (f" ({by_kind})" if by_kind else "")
    faults = f"{len(deck.problems):,} left out" if deck.problems else "no problems"
    yield f"{deck.name}: {usable}, {faults}."


def omissions(deck: Deck, *, in_full: bool) -> Iterator[str]:
    """What was left out, and what was assumed."""
    problems = deck.problems if in_full else deck.problems[:_MOST_PROBLEMS]
    for problem in problems:
        yield f"line {problem.line}: {problem.message}"
    if unlisted := len(deck.problems) - len(problems):
        yield f"... and {unlisted:,} more; `mouthful deck check --all` lists them."
    for note in deck.notes:
        yield f"Note: {note}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _ratings(deck_cards: list[Card], in_full: bool) -> Iterator[str]:
    ranked = lips.ranked(deck_cards)
    yield "Lip sounds   Line  Text"
    if in_full or len(ranked) <= _MOST_RATED:
        yield from _rated(ranked)
        return
    yield from _rated(ranked[:_RATED_AT_EACH_END])
    yield f"{'':19}... {len(ranked) - 2 * _RATED_AT_EACH_END:,} more; --all lists them ..."
    yield from _rated(ranked[-_RATED_AT_EACH_END:])


def _rated(deck_cards: list[Card]) -> Iterator[str]:
    for card in deck_cards:
        for text in card.texts:
            yield f"{lips.lip_sounds(text):10}  {card.line:5}  {text}"
