"""What the reader made of one of the sheet's lists, in the page's words."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from mouthful.decks import check_report
from mouthful.decks.loader import UnreadableDeckError
from mouthful.decks.model import Deck
from mouthful.decks.read.layout.doubts import UnclearLayoutError
from mouthful.decks.read.rows import UNLESS_AS_IS
from mouthful.languages import Language
from mouthful.system.errors import ProblemError
from mouthful.system.terminal import printable
from mouthful.web.page.wording import chain_of, worded

_MOST_CARDS_SHOWN = 200


@dataclass
class ListReport:
    summary: str = ""
    remarks: list[str] = field(default_factory=list)
    cards: list[tuple[int, str]] = field(default_factory=list)  # the first few, by line
    unshown: int = 0
    # The ways to read an unclear table: an option, its value, and the words for that.
    readings: list[tuple[str, str, str]] = field(default_factory=list)


def of_deck(deck: Deck, language: Language) -> ListReport:
    summary = language.say("sheet.list.usable", count=len(deck.cards))
    if deck.problems:
        left_out = language.number(len(deck.problems))
        summary = language.say("sheet.list.left_out", usable=summary, number=left_out)
    shown = deck.cards[:_MOST_CARDS_SHOWN]
    return ListReport(
        summary,
        list(map(printable, _remarks(deck, language))),
        [(card.line, " / ".join(card.texts)) for card in shown],
        len(deck.cards) - len(shown),
    )


def of_refusal(problem: ProblemError, language: Language) -> ListReport:
    report = ListReport()
    for each in chain_of(problem):
        if isinstance(each, UnreadableDeckError):
            report.remarks = [worded(guess, language) for guess in each.guesses]
        elif isinstance(each, UnclearLayoutError):
            report.readings = [
                (option, value, worded(meaning, language))
                for option, value, meaning in each.readings
            ]
    return report


def _remarks(deck: Deck, language: Language) -> Iterator[str]:
    say = language.say
    for line, message in deck.problems[: check_report.MOST_PROBLEMS]:
        yield say("sheet.line", line=line, words=worded(message, language))
    if (unlisted := len(deck.problems) - check_report.MOST_PROBLEMS) > 0:
        yield say("page.unshown", number=language.number(unlisted))
    for words, lines, example in check_report.note_groups(deck, lambda m: worded(m, language)):
        if lines[1:]:
            listing, unlisted = check_report.line_ranges(lines, in_full=False)
            listing += "…" if unlisted else ""
            yield say("sheet.lines_with", lines=listing, example=example, words=words)
        elif lines:
            yield say("sheet.line_with", line=lines[0], example=example, words=words)
        else:
            yield words
    if any(UNLESS_AS_IS in note.message for note in deck.notes):
        yield say("sheet.as_is")
