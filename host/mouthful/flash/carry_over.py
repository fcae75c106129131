"""What carries over from the last flash: the settings, and the user's decks."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from mouthful.build import payload
from mouthful.build.spellings import folded
from mouthful.decks.compiler import CompiledDeck
from mouthful.device.repl import Repl
from mouthful.device.survey import Survey
from mouthful.system.errors import ProblemError
from mouthful_core import paths, sealed
from mouthful_core.deckfile import DeckInfo
from mouthful_core.records import NewerFormatError


class Kept(NamedTuple):
    settings: dict[str, Any]
    decks: list[DeckInfo]


def read(
    repl: Repl,
    survey: Survey,
    new_decks: Sequence[CompiledDeck],
    names_to_remove: Collection[str],
    say: payload.Warn,
) -> Kept:
    settings, flashed = _flashed(repl, survey, say)
    replaced = {folded(deck.info.name) for deck in new_decks}
    removed = {folded(name) for name in names_to_remove}
    # Not an error, so that a removal which was broken off can be repeated as it was typed.
    for name in sorted(removed - {folded(info.name) for info in flashed}):
        yours = ", ".join(info.name for info in flashed) or "none"
        say(f'No deck of yours on the gadget is called "{name}". It has: {yours}.')
    kept = []
    for info in flashed:
        name = folded(info.name)
        if name in replaced:
            continue
        if name in removed:
            say(f'Removing your deck "{info.name}".')
        elif not _is_whole(info, survey):
            say(f'Your deck "{info.name}" is damaged or missing. Flash its file again.')
        else:
            say(f'Keeping your deck "{info.name}".')
            kept.append(info)
            continue
        if settings.get("cards") == info.name:
            del settings["cards"]
    return Kept(settings, kept)


def _flashed(repl: Repl, survey: Survey, say: payload.Warn) -> Kept:
    if paths.SETTINGS not in survey.files:
        return Kept({}, [])
    try:
        is_readable = survey.files[paths.SETTINGS].sha256
        document = sealed.unseal(repl.read_file(paths.SETTINGS) if is_readable else b"")
        decks = [DeckInfo(*arguments) for arguments in document["decks"]]
        # Settings without this key gave rules to bundled decks alone.
        own = document.get("own_decks", [info.name for info in decks if not info.rules])
        return Kept(dict(document["values"]), [info for info in decks if info.name in own])
    except NewerFormatError as error:
        raise ProblemError(
            "The gadget has a newer Mouthful than this computer.", "Upgrade Mouthful here."
        ) from error
    except (ValueError, KeyError, TypeError):
        say("The settings on the gadget are damaged. Name your --config and your decks again.")
        return Kept({}, [])


def _is_whole(info: DeckInfo, survey: Survey) -> bool:
    stored = survey.files.get(payload.deck_path(info))
    return stored is not None and stored.sha256.startswith(info.deck_id)
