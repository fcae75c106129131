"""What carries over from the last flash: the settings, and the user's decks."""

import copy
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Self

from mouthful.decks import compiler, names
from mouthful.decks.compiler import CompiledDeck
from mouthful.decks.names import folded
from mouthful.device.inventory import StoredFile
from mouthful.image import payload, settings
from mouthful.image.settings.card_names import with_cards
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful_core import defaults, paths, sealed
from mouthful_core.deckfile import AUTO, PAPER, DeckInfo
from mouthful_core.records import NewerFormatError


class Source(NamedTuple):
    """A gadget's files: on the board, or in its backup."""

    files: Mapping[str, StoredFile]
    read_file: Callable[[str], bytes]

    @classmethod
    def of(cls, files: Mapping[str, bytes]) -> Self:
        return cls({path: StoredFile.of(data) for path, data in files.items()}, files.__getitem__)


class Flashed(NamedTuple):
    """What the gadget's settings file records."""

    board: str | None  # as --board has it. Settings that name no board mean a Pico's pins.
    values: dict[str, Any]
    from_board: list[str]  # the keys of those values that the board's row supplied
    decks: list[DeckInfo]  # the user's
    abridged_decks: list[str]  # the ids of those whose entries leave out categories

    @property
    def settings(self) -> dict[str, Any]:
        """The values that the user gave."""
        return {key: value for key, value in self.values.items() if key not in self.from_board}


def last_flashed(source: Source, say: payload.Warn) -> Flashed | None:
    if paths.SETTINGS not in source.files:
        return None
    try:
        is_readable = source.files[paths.SETTINGS].sha256
        document = sealed.unseal(source.read_file(paths.SETTINGS) if is_readable else b"")
        decks = [DeckInfo(*arguments) for arguments in document["decks"]]
        # Settings without this key gave rules to bundled decks alone.
        own = document.get("own_decks", [info.name for info in decks if not info.rules])
        return Flashed(
            board=document.get("board"),
            values=dict(document["values"]),
            from_board=list(document.get("from_board", ())),
            decks=[info for info in decks if info.name in own],
            abridged_decks=list(document.get("abridged_decks", ())),
        )
    except NewerFormatError as error:
        cause = Message("gadget.newer", "The gadget has a newer Mouthful than this computer.")
        raise ProblemError(cause, "Upgrade Mouthful here.") from error
    except (ValueError, KeyError, TypeError):
        say("The settings on the gadget are damaged. Name your --board, --config and decks again.")
        return None


def settings_and_decks(
    source: Source,
    flashed: Flashed | None,
    new_settings: dict[str, Any] | None,
    new_decks: Sequence[CompiledDeck],
    names_to_remove: Collection[str],
    say: payload.Warn,
) -> tuple[dict[str, Any], list[DeckInfo]]:
    """The settings to flash, which are the gadget's if none are new, and the decks that stay."""
    flashed = flashed or Flashed(None, {}, [], [], [])
    replaced = {folded(deck.info.name) for deck in new_decks}
    removed = {folded(name) for name in names_to_remove}
    old_names = list(dict.fromkeys(info.name for info in flashed.decks))
    # Not an error, so that a removal which was broken off can be repeated as it was typed.
    for name in sorted(removed - set(map(folded, old_names))):
        yours = ", ".join(old_names) or "none"
        say(f'No deck of yours on the gadget is called "{name}". It has: {yours}.')
    kept: list[DeckInfo] = []
    renamed: dict[str, str] = {}
    for old_name in old_names:
        parts = [copy.copy(info) for info in flashed.decks if info.name == old_name]
        name, old_short_name = names.permitted(old_name, old_names), parts[0].short_name()
        for part in parts:
            part.name = name
        renamed |= {old_name: name, old_short_name: parts[0].short_name()}
        is_removed = folded(old_name) in removed
        if name != old_name and not is_removed:
            say(f'Renaming your deck "{old_name}" to "{name}", as its name is now a way to deal.')
        if folded(name) in replaced:
            continue
        if is_removed:
            say(f'Removing your deck "{old_name}".')
        elif not all(_is_whole(part, source) for part in parts):
            said = f'Your deck "{name}" is damaged or missing. Flash its file again.'
            say(Message("gadget.list_damaged", said, name=name))
        else:
            say(f'Keeping your deck "{name}" as it is. To change it, name its file.')
            kept += parts
    if new_settings is not None:
        return _with_wiring(new_settings, flashed, say), kept
    if flashed.settings:
        say("Keeping the gadget's settings, as there is no mouthful.toml here.")
    renamed |= {AUTO: AUTO, PAPER: PAPER}  # Unlike "mix", these never meant a deck.
    return with_cards(flashed.settings, lambda name: [renamed.get(name, name)]), kept


def described_in_full(
    source: Source, flashed: Flashed | None, kept: Sequence[DeckInfo]
) -> list[CompiledDeck | DeckInfo]:
    """A deck whose entry lacks its alphabet or some categories is read back and compiled anew."""
    decks: list[CompiledDeck | DeckInfo] = []
    for info in kept:
        if info.alphabet and flashed and info.deck_id not in flashed.abridged_decks:
            decks.append(info)
        else:
            data = source.read_file(payload.deck_path(info))
            decks += compiler.compile_own(compiler.decompile(info, data))
    return decks


def _with_wiring(new: dict[str, Any], flashed: Flashed, say: payload.Warn) -> dict[str, Any]:
    """A file with no [hardware] table is about a party, and the wires are where they were."""
    wiring = {key: value for key, value in flashed.settings.items() if key in defaults.HARDWARE}
    if not settings.keeps_wiring(new):
        if lapsed := ", ".join(sorted(wiring.keys() - new.keys())):
            say(f"Back to the default, since your [hardware] table leaves them out: {lapsed}.")
        return new
    if wiring:
        say("Keeping the gadget's wiring, as the settings have no [hardware] table.")
    wired = copy.copy(new)  # It still knows its file, so that a refusal can name a line.
    wired.update(wiring)
    return wired


def _is_whole(info: DeckInfo, source: Source) -> bool:
    stored = source.files.get(payload.deck_path(info))
    return stored is not None and stored.sha256.startswith(info.deck_id)
