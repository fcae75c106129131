"""Taking up the game that a power cut or a crash interrupted."""

from mouthful_core import const, log, paths, replay

from .dealer import Dealer
from .match import Match

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..storage import Storage
    from ..storage.game_log import GameLog

_MOST_CRASHES = const(2)


def resume(storage: "Storage", now_ms: int) -> "Match | None":
    """Every other log that was not yet filed is closed, untouched, for the host."""
    log_store, match = storage.log_store, None
    while log_store.unfiled:
        game_id, size = log_store.unfiled.pop()
        if match or not size:
            log_store.set_aside(game_id, size)
            continue
        # Opened before it is read, so that a crash in the replay counts against this game.
        match = _replayed(storage, log_store.open_log(game_id, size), now_ms)
        if not match:
            log_store.close_log()
    return match


def _replayed(storage: "Storage", game_log: "GameLog", now_ms: int) -> "Match | None":
    read = _read_if_unfinished(storage, game_log)
    if not read:
        return None
    settings, header, people, dealer = storage.settings, read.header, read.people, None
    # An older log has no languages, and one that it has may since have been taken off the gadget.
    languages = [
        logged if logged in settings.languages else settings.language_of(settings.guest(name))
        for name, logged in zip(people, read.languages + [""] * len(people))
    ]
    if header.deck:
        # A game of one deck for all keeps it, whatever has been flashed since.
        keeps = not any(people) and header.deck in [deck.name for deck in settings.decks]
        dealer = Dealer(storage, people, languages, header.deck if keeps else "")
    match = Match(read.referee, people, languages, game_log, dealer, storage.tally, now_ms)
    match.resume()
    return match


def _read_if_unfinished(storage: "Storage", game_log: "GameLog") -> "replay.Replay | None":
    crash = storage.documents.read(paths.CRASH)
    if crash.get("game") == game_log.game_id and crash["count"] >= _MOST_CRASHES:
        return None
    try:
        with storage.files.open(game_log.path, "rb") as stream:
            sides = log.read_header(stream)[0].options.sides
            closing = replay.closing_record(stream, game_log.length, sides)
            if closing:  # the power may have gone while it showed its result
                winners = log.unpack_result(closing[1], sides)[2]
                storage.tally().settle(
                    game_log.game_id, winners, log.is_added_to_evening(closing[1])
                )
                return None
            stream.seek(0)
            read = replay.Replay(stream)
        if not read.damage:
            return None if read.referee.game.winners else read
    except (OSError, ValueError):
        pass
    storage.documents.report_damage(game_log.path)
    return None
