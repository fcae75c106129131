"""What `deck list` says."""

from collections.abc import Iterator

from mouthful import languages
from mouthful.decks.bundled import bundled_decks
from mouthful.system.styled_lines import Line
from mouthful_core.options import RULES


def described() -> Iterator[Line]:
    english = languages.load(languages.ENGLISH)
    decks = bundled_decks(languages.codes())
    width = max(len(deck.name) for deck in decks)
    for code in dict.fromkeys(deck.language for deck in decks):
        name = languages.load(code).say("language.name")
        yield Line((f"{name:{width + 2}}  Cards  For", "bold"))
        for deck in (each for each in decks if each.language == code):
            use = f'Children and learners, if you set cards = "{deck.rules}"'
            if deck.rules in RULES:
                use = english.game_title(deck.rules)
            if categories := dict.fromkeys(card.category for card in deck.cards if card.category):
                use += f", with the categories {', '.join(categories)}"
            yield Line(use, margin=(f"  {deck.name:{width}}  {len(deck.cards):5}  ", "cyan"))
        yield Line()
    yield Line(f"To read a deck's cards: mouthful deck check {decks[0].name} --all")
