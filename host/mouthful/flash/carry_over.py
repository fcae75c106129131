"""What carries over from the last flash: the settings, and the user's decks."""

import copy
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Self

from mouthful.decks import outlines
from mouthful.decks.compiler import CompiledDeck
from mouthful.decks.outlines import Outline
from mouthful.device.inventory import StoredFile
from mouthful.flash import stale_settings
from mouthful.image import payload, settings
from mouthful.image.deck_list import DeckList
from mouthful.image.name_matching import folded, folded_category
from mouthful.system.errors import ProblemError
from mouthful_core import defaults, paths, sealed
from mouthful_core.deckfile import DeckInfo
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
    outlines: dict[str, Any]  # by a deck's id, the rest of its Outline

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
            outlines=document.get("outlines", {}),
        )
    except NewerFormatError as error:
        raise ProblemError(
            "The gadget has a newer Mouthful than this computer.", "Upgrade Mouthful here."
        ) from error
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
) -> tuple[dict[str, Any], list[Outline]]:
    """The settings to flash, which are the gadget's if none are new, and the decks that stay."""
    flashed = flashed or Flashed(None, {}, [], [], {})
    replaced = {folded(deck.info.name) for deck in new_decks}
    removed = {folded(name) for name in names_to_remove}
    # Not an error, so that a removal which was broken off can be repeated as it was typed.
    for name in sorted(removed - {folded(info.name) for info in flashed.decks}):
        yours = ", ".join(info.name for info in flashed.decks) or "none"
        say(f'No deck of yours on the gadget is called "{name}". It has: {yours}.')
    kept, gone = [], []
    for info in flashed.decks:
        name = folded(info.name)
        if name in replaced:
            continue
        if name in removed:
            say(f'Removing your deck "{info.name}".')
        elif not _is_whole(info, source):
            say(f'Your deck "{info.name}" is damaged or missing. Flash its file again.')
        else:
            say(f'Keeping your deck "{info.name}".')
            kept.append(_outline(source, info, flashed, new_settings or {}))
            continue
        gone.append(info.name)
    if new_settings is not None:
        return _with_wiring(new_settings, flashed, say), kept
    if flashed.settings:
        say("Keeping the gadget's settings, as there is no mouthful.toml here.")
    decks = DeckList.gather(flashed.settings, new_decks, kept)
    return stale_settings.removed_from(flashed.settings, decks.infos, gone, say), kept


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


def _outline(
    source: Source, info: DeckInfo, flashed: Flashed, new_settings: dict[str, Any]
) -> Outline:
    """A deck is read back only if the settings have no outline of it, or may lack a category."""
    if info.deck_id in flashed.outlines:
        known = Outline(info, *flashed.outlines[info.deck_id])
        is_complete = known.category_count == len(info.categories)
        if is_complete or _categories(new_settings) <= _categories(flashed.settings):
            return known
    return outlines.of_file(info, source.read_file(payload.deck_path(info)))


def _categories(settings: dict[str, Any]) -> set[str]:
    return set(map(folded_category, settings.get("categories", ())))
