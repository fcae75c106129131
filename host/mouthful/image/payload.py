"""The gadget's data files: settings, font, words and decks. The simulator takes the same ones."""

from collections.abc import Callable, Iterable, Sequence
from importlib import metadata, resources
from pathlib import Path
from typing import Any

from mouthful import languages
from mouthful.decks import alphabets
from mouthful.decks.bundled import compile_bundled
from mouthful.decks.check_report import grouped
from mouthful.decks.compiler import CompiledDeck, compile_deck
from mouthful.decks.loader import read_deck
from mouthful.decks.model import Deck
from mouthful.decks.outlines import Outline
from mouthful.decks.read.options import NO_OPTIONS, ReadOptions
from mouthful.image import boards, gadget_words, name_matching
from mouthful.image.deck_list import Bundled, DeckList, category_names, entry, languages_for
from mouthful.image.name_matching import folded
from mouthful.system.errors import ProblemError
from mouthful_core import deckfile, paths, sealed

Warn = Callable[[str], object]

_MOST_PROBLEMS_SHOWN = 20


def data_files(
    settings: dict[str, Any],
    deck_paths: Iterable[Path] = (),
    read_options: ReadOptions = NO_OPTIONS,
    warn: Warn = lambda _line: None,
    board: boards.AnyBoard = boards.PICO,
) -> dict[str, bytes]:
    """Contents by path on the gadget. `warn` is told of each card or deck that is left out."""
    own_decks = compile_own_decks(deck_paths, read_options, warn)
    return assemble(settings, own_decks, warn=warn, board=board)


def compile_own_decks(
    deck_paths: Iterable[Path], read_options: ReadOptions, warn: Warn
) -> list[CompiledDeck]:
    files = dict.fromkeys(map(Path, deck_paths))
    return compile_read_decks(((path, read_deck(path, read_options)) for path in files), warn)


def compile_read_decks(read: Iterable[tuple[Path, Deck]], warn: Warn) -> list[CompiledDeck]:
    decks: dict[str, CompiledDeck] = {}
    for path, deck in read:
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
    kept_decks: Sequence[Outline] = (),
    warn: Warn = lambda _line: None,
    board: boards.AnyBoard = boards.PICO,
    bundled: Bundled = compile_bundled,
) -> dict[str, bytes]:
    """`kept_decks` are on the gadget already, so they are listed but have no file here."""
    decks = DeckList.gather(settings, own_decks, kept_decks, bundled)
    from_board = {key: value for key, value in board.defaults.items() if key not in settings}
    values = from_board | name_matching.exact(settings, decks.infos)
    codes = languages_for(settings)
    for code in codes:
        if code not in languages.codes():  # settings that were kept from another installation
            warn(f'Note: there is no {languages.path_of(code)}, so "{code}" will show as English.')
    document = {
        "version": metadata.version("mouthful"),
        "values": values,
        # Several boards run one build, so only this tells the next `flash` which it has found.
        "board": board.option,
        "from_board": list(from_board),
        "languages": codes,
        "decks": [entry(deck, values.get("categories", ())) for deck in decks.outlines],
        "own_decks": [deck.info.name for deck in decks.own],
        "alphabets": {code: alphabets.of_language(code) for code in codes},
        "category_names": category_names([deck.info for deck in bundled(codes)]),
    }
    return {
        **interface_files(settings),
        **{deck_path(deck.info): deck.data for deck in (*own_decks, *decks.bundled)},
        paths.SETTINGS: sealed.seal(document, copies=2, version=sealed.version_for(paths.SETTINGS)),
    }


def interface_files(settings: dict[str, Any]) -> dict[str, bytes]:
    """The font and the words, which a screen needs to show anything."""
    font = resources.files("mouthful_gadget").joinpath("screen/font.bin").read_bytes()
    return {paths.FONT: font} | {
        paths.WORDS + code: gadget_words.compile_words(code) for code in languages_for(settings)
    }


def deck_path(info: deckfile.DeckInfo) -> str:
    return f"{paths.DECKS}/{info.deck_id}"
