"""The gadget's data files: settings, font, words and decks. The simulator takes the same ones."""

import json
from collections.abc import Callable, Iterable, Sequence
from importlib import metadata, resources
from pathlib import Path
from typing import Any

from mouthful import languages
from mouthful.decks import alphabets, names
from mouthful.decks.bundled import compile_bundled
from mouthful.decks.check_report import grouped
from mouthful.decks.compiler import CompiledDeck, compile_own
from mouthful.decks.loader import read_deck
from mouthful.decks.model import Deck
from mouthful.decks.questions import ask_at_terminal
from mouthful.decks.read.options import NO_OPTIONS, ReadOptions
from mouthful.image import boards, deck_list, gadget_words
from mouthful.image.deck_list import Bundled, languages_for
from mouthful.image.settings.card_names import CardNames
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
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
    return compile_read_decks(read_decks(deck_paths, read_options), warn)


def read_decks(deck_paths: Iterable[Path], options: ReadOptions) -> list[tuple[Path, Deck]]:
    files = dict.fromkeys(map(Path, deck_paths))
    return [(path, read_deck(path, options, ask=ask_at_terminal)) for path in files]


def compile_read_decks(read: Iterable[tuple[Path, Deck]], warn: Warn) -> list[CompiledDeck]:
    decks: list[Deck] = []
    for path, deck in read:
        for note in grouped(deck, in_full=False):
            warn(f"{path}: {note}")
        if deck.problems:
            warn(f"{path}: keeping {len(deck.cards)} of its cards, and leaving out:")
        for problem in deck.problems[:_MOST_PROBLEMS_SHOWN]:
            warn(f"  {deck.unit} {problem.line}: {problem.message}")
        if (more := len(deck.problems) - _MOST_PROBLEMS_SHOWN) > 0:
            warn(f"  and {more} more, which `mouthful deck check` lists.")
        check_usable(path, deck, decks)
        decks.append(deck)
    return [part for deck in decks for part in compile_own(deck)]


def check_usable(path: Path, deck: Deck, others: Iterable[Deck]) -> None:
    """Refuse a deck that has no cards, or whose name it cannot have."""
    called = f'{path} would be called "{deck.name}"'
    if not deck.cards:
        raise ProblemError(
            Message("sheet.list.none_usable", f"{path} has no usable cards."),
            "Run `mouthful deck check` on it, and mend it.",
        )
    if names.is_reserved(deck.name):
        why = '"auto", "mix" and "paper" are ways to deal, so no deck may have those names'
        raise ProblemError(
            Message("sheet.name.reserved", f"{called}, but {why}."),
            f'Rename it, perhaps to "my-{deck.name}".',
        )
    if any(names.folded(other.name) == names.folded(deck.name) for other in others):
        cause = Message("sheet.name.taken", f"{called}, and that name is taken.")
        raise ProblemError(cause, "Rename the file.")


def assemble(
    settings: dict[str, Any],
    own_decks: Sequence[CompiledDeck | deckfile.DeckInfo],
    warn: Warn = lambda _line: None,
    board: boards.AnyBoard = boards.PICO,
    bundled: Bundled = compile_bundled,
    are_settings_kept: bool = False,
) -> dict[str, bytes]:
    """A deck that is given by its DeckInfo alone is on the gadget already, so it has no file here.

    Nobody can edit settings that are kept from a gadget, so they may name a deck that has gone.
    """
    codes = languages_for(settings)
    for code in codes:
        if code not in languages.codes():  # settings that were kept from another installation
            warn(f'Note: there is no {languages.path_of(code)}, so "{code}" will show as English.')
    ours = bundled(codes)
    own = [
        deck_list.placed(deck.info if isinstance(deck, CompiledDeck) else deck)
        for deck in own_decks
    ]
    decks = deck_list.in_order(own, [deck.info for deck in ours])
    category_names = deck_list.category_names([deck.info for deck in ours])
    card_names = CardNames(decks, category_names)
    if not are_settings_kept:
        card_names.check(settings)
    from_board = boards.defaults_in_force(board, settings)
    values = from_board | card_names.spelled(settings)
    document = {
        "version": metadata.version("mouthful"),
        "values": values,
        # Several boards run one build, so only this tells the next `flash` which it has found.
        "board": board.option,
        "from_board": list(from_board),
        "languages": codes,
        "alphabets": {code: alphabets.of_language(code) for code in codes},
        "category_names": category_names,
        "decks": [deck_list.entry(deck, values.get("categories", ())) for deck in decks],
        "own_decks": list(dict.fromkeys(deck.name for deck in decks if deck in own)),
        "abridged_decks": [deck.deck_id for deck in decks if deck_list.is_abridged(deck)],
    }
    with_files = [deck for deck in own_decks if isinstance(deck, CompiledDeck)]
    with_files += [deck for deck in ours if deck.info in decks]
    return {
        **interface_files(settings),
        **{deck_path(deck.info): deck.data for deck in with_files},
        paths.SETTINGS: _sealed_settings(document),
    }


def _sealed_settings(document: dict[str, Any]) -> bytes:
    """In UTF-8, since with Russian names in escapes the gadget would start noticeably later."""
    versioned = {"v": sealed.version_for(paths.SETTINGS)} | document
    text = json.dumps(versioned, ensure_ascii=False, separators=(",", ":"))
    return sealed.seal_json(text.encode(errors="backslashreplace"), copies=2)


def interface_files(settings: dict[str, Any]) -> dict[str, bytes]:
    """The font and the words, which a screen needs to show anything."""
    font = resources.files("mouthful_gadget").joinpath("screen/font.bin").read_bytes()
    return {paths.FONT: font} | {
        paths.WORDS + code: gadget_words.compile_words(code) for code in languages_for(settings)
    }


def deck_path(info: deckfile.DeckInfo) -> str:
    return f"{paths.DECKS}/{info.deck_id}"
