"""Noticing that a Reader will be dealt cards that they cannot read, or too few."""

import re
import shlex
from collections.abc import Iterator

from mouthful import languages
from mouthful.decks import alphabets
from mouthful.decks.outlines import Outline
from mouthful.image.deck_list import DeckList, ending_of
from mouthful.image.name_matching import as_list, folded
from mouthful.image.notes.first_game import FirstGame, Reader, titles, who
from mouthful_core.deckfile import MIX

_FEWEST_CARDS = 50


def notes(game: FirstGame, decks: DeckList) -> Iterator[str]:
    for deck in decks.outlines:
        if MIX in (folded(deck.info.name), deck.info.short_name()):
            yield (
                f'cards = "mix" means your deck "{deck.info.name}" wherever that suits, and not '
                "a mix of decks. To have both, rename the file."
            )
        yield from _idle_ending(game, deck)
        yield from _other_alphabet(game, deck)
    for reader in game.readers:
        yield from _too_few(game, reader)


def _idle_ending(game: FirstGame, deck: Outline) -> Iterator[str]:
    info = deck.info
    code = "" if info.language else ending_of(info.name, languages.codes())
    if code and any(info in reader.decks for reader in game.readers):
        yield (
            f'"{info.name}" is for everyone, as nobody has language = "{code}". '
            "Set that for a guest or the gadget, and it is kept for those Readers."
        )


def _other_alphabet(game: FirstGame, deck: Outline) -> Iterator[str]:
    for alphabet in deck.alphabets:
        strangers = [
            reader
            for reader in game.readers
            if deck.info in reader.decks and alphabets.of_language(reader.language) != alphabet
        ]
        if strangers:
            yield (
                f"{who(strangers)} will be dealt cards in {alphabet} letters from "
                f'"{deck.info.name}". {_fix(game, deck, alphabet, strangers[0])}'
            )
            return


def _fix(game: FirstGame, deck: Outline, alphabet: str, stranger: Reader) -> str:
    info = deck.info
    code = _language_in(game, alphabet)
    stem = re.sub(rf"(?i)[ _.]{code}$", "", info.short_name())
    old_one = (
        f"on a gadget, `mouthful flash --remove-deck {shlex.quote(info.name)}` removes the old one."
    )
    if len(deck.alphabets) > 1:
        files = " and ".join(f'"{stem}-{_language_in(game, each)}"' for each in deck.alphabets)
        return f"Split its file into {files}; {old_one}"
    if info.language not in ("", stranger.language):
        if info.name in as_list(stranger.wish):
            return f'Write "{stem}" in cards, with no ending, for each Reader\'s own language.'
        return f'Add a deck whose name ends in "-{stranger.language}".'
    fix = f'To keep it for Readers of "{code}", rename its file to "{stem}-{code}"; {old_one}'
    if not game.guests:
        fix = f'If all read "{code}", set language = "{code}" under [gadget]. {fix}'
    return fix


def _language_in(game: FirstGame, alphabet: str) -> str:
    """The Readers' own languages are the likeliest."""
    codes = (*(reader.language for reader in game.readers), *languages.codes())
    return next(code for code in codes if alphabets.of_language(code) == alphabet)


def _too_few(game: FirstGame, reader: Reader) -> Iterator[str]:
    count = sum(deck.usable(game.line_up) for deck in reader.decks)
    if 0 < count < _FEWEST_CARDS and set(reader.decks) < set(game.dealt(reader.language, MIX)):
        yield (
            f"the cards of {titles(reader.decks)} will soon repeat, with only {count} to deal. "
            'Set cards = "mix" to have them among the bundled ones.'
        )
