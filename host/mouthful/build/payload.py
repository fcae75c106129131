"""The gadget's data files: settings, font, words and decks. The simulator takes the same ones."""

import copy
from collections.abc import Callable, Iterable, Sequence
from importlib import metadata, resources
from pathlib import Path
from typing import Any

from mouthful import languages
from mouthful.build import gadget_words, spellings, unused_decks
from mouthful.build.spellings import folded
from mouthful.decks.bundled import bundled_decks, meant_for
from mouthful.decks.compiler import CompiledDeck, compile_deck
from mouthful.decks.loader import read_deck
from mouthful.decks.read.options import NO_OPTIONS, ReadOptions
from mouthful.decks.verdict import grouped
from mouthful.system.errors import ProblemError
from mouthful_core import deckfile, defaults, mixes, paths, sealed

Warn = Callable[[str], object]

_MOST_PROBLEMS_SHOWN = 20
_MOST_CATEGORIES = 32


def data_files(
    settings: dict[str, Any],
    deck_paths: Iterable[Path] = (),
    read_options: ReadOptions = NO_OPTIONS,
    warn: Warn = lambda _line: None,
) -> dict[str, bytes]:
    """Contents by path on the gadget. `warn` is told of each card or deck that is left out."""
    return assemble(settings, compile_own_decks(deck_paths, read_options, warn), warn=warn)


def compile_own_decks(
    deck_paths: Iterable[Path], read_options: ReadOptions, warn: Warn
) -> list[CompiledDeck]:
    decks: dict[str, CompiledDeck] = {}
    for path in dict.fromkeys(map(Path, deck_paths)):
        deck = read_deck(path, read_options)
        for note in grouped(deck.notes, in_full=False):
            warn(f"{path}: {note}")
        if deck.problems:
            warn(f"{path}: keeping {len(deck.cards)} of its cards, and leaving out:")
        for problem in deck.problems[:_MOST_PROBLEMS_SHOWN]:
            warn(f"  line {problem.line}: {problem.message}")
        if (more := len(deck.problems) - _MOST_PROBLEMS_SHOWN) > 0:
            warn(f"  and {more} more, which `mouthful deck check` lists.")
        if not deck.cards:
            raise ProblemError(
                f"{path} has no usable cards.", "Run `mouthful deck check` on it, and mend it."
            )
        compiled = compile_deck(deck)
        name = folded(compiled.info.name)
        if name in decks or name in (deckfile.AUTO, deckfile.PAPER):
            raise ProblemError(
                f'{path} would be called "{compiled.info.name}", and that name is taken.',
                "Rename the file.",
            )
        decks[name] = compiled
    return list(decks.values())


def assemble(
    settings: dict[str, Any],
    own_decks: Sequence[CompiledDeck],
    kept_decks: Sequence[deckfile.DeckInfo] = (),
    warn: Warn = lambda _line: None,
) -> dict[str, bytes]:
    """The user's decks come first, and one with a bundled deck's name takes its place.

    `kept_decks` are on the gadget already, so they are listed but have no file here.
    """
    infos = [_placed(info) for info in (*(deck.info for deck in own_decks), *kept_decks)]
    own_names = [info.name for info in infos]
    taken = set(map(folded, own_names))
    codes = _languages_for(settings)
    for code in codes:
        if code not in languages.codes():  # settings that were kept from another installation
            warn(f'Note: there is no {languages.path_of(code)}, so "{code}" will show as English.')
    bundled = [
        compile_deck(deck) for deck in bundled_decks(codes) if folded(deck.name) not in taken
    ]
    infos += [deck.info for deck in bundled]
    values = spellings.exact(settings, infos)
    document = {
        "version": metadata.version("mouthful"),
        "values": values,
        "languages": codes,
        "decks": [_entry(info, values.get("categories", ())) for info in infos],
        "own_decks": own_names,
    }
    files = {
        **interface_files(settings),
        **{deck_path(deck.info): deck.data for deck in (*own_decks, *bundled)},
        paths.SETTINGS: sealed.seal(document, copies=2, version=sealed.VERSION_2),
    }
    for note in unused_decks.notes(values, infos, [deck.info.name for deck in own_decks]):
        warn(note)
    return files


def interface_files(settings: dict[str, Any]) -> dict[str, bytes]:
    """The font and the words, which a screen needs to show anything."""
    font = resources.files("mouthful_gadget").joinpath("screen/font.bin").read_bytes()
    return {paths.FONT: font} | {
        paths.WORDS + code: gadget_words.compile_words(code) for code in _languages_for(settings)
    }


def deck_path(info: deckfile.DeckInfo) -> str:
    return f"{paths.DECKS}/{info.deck_id}"


def _languages_for(settings: dict[str, Any]) -> list[str]:
    """A further language costs room, so it is flashed only for those who name it."""
    readers = (settings, *settings.get("guests", ()))
    named = (reader["language"] for reader in readers if reader.get("language"))
    return list(dict.fromkeys([*defaults.LANGUAGES, *named]))


def _placed(info: deckfile.DeckInfo) -> deckfile.DeckInfo:
    """A deck that replaces a bundled one is for that one's game and language, and no other."""
    placed, name = copy.copy(info), folded(info.name)
    stem, _, ending = name.rpartition("-")
    language = next((code for code in languages.codes() if stem and folded(code) == ending), "")
    placed.rules, placed.language = meant_for(name) or ("", language)
    return placed


def _entry(info: deckfile.DeckInfo, chosen: Sequence[str]) -> list[object]:
    """The arguments of a DeckInfo, which the gadget holds on its heap."""
    categories = list(info.categories)
    if len(categories) > _MOST_CATEGORIES:
        categories = mixes.categories_in_play(info, chosen)
    return [
        info.deck_id,
        info.name,
        info.count,
        info.plain,
        info.has_frames,
        info.rules,
        info.language,
        *([categories] if categories else []),
    ]
