"""Which decks a Reader is dealt from, which of their cards count, and how they take turns."""

from . import const, deckfile

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .dealing import Pile
    from .deckfile import DeckInfo
    from .options import Options

    Wanted = str | Sequence[str]  # a `cards` setting: a word, a deck's name, or several names

_MOST_BETWEEN_OWN = const(2)  # so that one card in three is the user's own


def decks_for(
    decks: "list[DeckInfo]", options: "Options", language: str, *wishes: "Wanted"
) -> "list[DeckInfo]":
    """The decks of the first wish that fits the game and the Reader, or else as for "auto".

    A guest's own wish goes before the game's. There are none only on paper, or if no deck fits.
    """
    if deckfile.PAPER in wishes:
        return []
    fitting = [deck for deck in decks if deck.usable(options)]
    for wanted in wishes:
        if wanted == deckfile.AUTO:
            break
        chosen = named(fitting, wanted, language)
        # A deck may have been called "mix" before the word had a meaning.
        if wanted == deckfile.MIX and not chosen:
            chosen = [deck for deck in fitting if deck.is_own_for(language)]
            chosen += bundled_for(fitting, options, language)
        if chosen:
            return chosen
    deck = deckfile.choose(fitting, options, language)
    return [deck] if deck else []


def named(decks: "list[DeckInfo]", wanted: "Wanted", language: str) -> "list[DeckInfo]":
    """A name in full is for anyone. Any other means the deck of that name in this language."""
    names = (wanted,) if isinstance(wanted, str) else wanted
    in_full = [deck.name for deck in decks]
    short = [name for name in names if name not in in_full]
    return [
        deck
        for deck in decks
        if deck.name in names or (deck.language == language and deck.short_name() in short)
    ]


def bundled_for(decks: "list[DeckInfo]", options: "Options", language: str) -> "list[DeckInfo]":
    """The game's own deck, if there is one."""
    deck = deckfile.choose([deck for deck in decks if deck.rules], options, language)
    return [deck] if deck else []


def left_out(deck: "DeckInfo", chosen: "Sequence[str]", ticks: "dict[str, bool]") -> "list[str]":
    """Categories that are `chosen` narrow only a deck that has one. Set-up's `ticks` prevail."""
    is_whole = not is_narrowed(deck, chosen)
    return [name for name in deck.categories if not ticks.get(name, is_whole or name in chosen)]


def is_narrowed(deck: "DeckInfo", chosen: "Sequence[str]") -> bool:
    return any(name in chosen for name in deck.categories)


def draw(
    piles: "list[Pile]", are_own: "list[bool]", tests: "list[Callable[[int], bool]]"
) -> "tuple[int, int, bool] | None":
    """Which pile, which of its cards, and whether all had to be shuffled again for it.

    Each pile has a test of whether a card may be dealt. There is no draw if none may.
    """
    for is_reshuffled in (False, True):
        which = _next_pile(piles, are_own)
        while which >= 0:
            index = piles[which].draw_unseen(tests[which])
            if index >= 0:
                _note_turn(piles, which, are_own[which] or not any(are_own))
                return which, index, is_reshuffled
            which = _next_pile(piles, are_own)
        for pile, test in zip(piles, tests):
            pile.shuffle(test)
    return None


def _next_pile(piles: "list[Pile]", are_own: "list[bool]") -> int:
    """By lot, in proportion to the cards that each has left, unless the user's own are due."""
    left = [max(0, pile.count - pile.position) for pile in piles]
    if sum([pile.run for pile in piles]) >= _MOST_BETWEEN_OWN:
        own_left = [count * is_own for count, is_own in zip(left, are_own)]
        left = own_left if any(own_left) else left
    lot = sum([pile.lot() for pile in piles]) % (sum(left) or 1)
    for which, count in enumerate(left):
        if lot < count:
            return which
        lot -= count
    return -1


def _note_turn(piles: "list[Pile]", which: int, ends_run: bool) -> None:
    piles[which].run = min(piles[which].run + 1, _MOST_BETWEEN_OWN)
    for pile in piles if ends_run else ():
        pile.run = 0
