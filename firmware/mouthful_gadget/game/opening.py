"""Where a match comes from: a new log, or the one that a power cut or a crash interrupted."""

from mouthful_core import log, paths, replay
from mouthful_core.referee import Referee

from .dealer import Dealer
from .match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage import Storage
    from ..storage.game_log import GameLog

_MOST_CRASHES = 2


def begin(storage: "Storage", first: int, has_screen: bool, now_ms: int) -> Match:
    """The game that the settings ask for. Without a screen, its cards are paper ones."""
    line_up = storage.settings.line_up(first)
    deck = storage.settings.deck_for(line_up) if has_screen else None
    origin = storage.origins.begin_game(now_ms)
    header = log.Header(storage.origins.new_id(), origin, line_up, deck.name if deck else "")
    # Before the log, so that a crash in loading the rules leaves no game behind.
    referee, dealer = Referee(line_up), Dealer(storage, deck, line_up) if deck else None
    game_log = storage.shelf.open_log(header.game_id)
    game_log.append(log.pack_header(header))
    return Match(referee, game_log, dealer, now_ms)


def resume(storage: "Storage", now_ms: int) -> "Match | None":
    """Every other log that was not yet filed is closed, untouched, for the host."""
    shelf, match = storage.shelf, None
    while shelf.unfiled:
        game_id, size = shelf.unfiled.pop()
        if match or not size:
            shelf.set_aside(game_id, size)
            continue
        # Opened before it is read, so that a crash in the replay counts against this game.
        match = _replayed(storage, shelf.open_log(game_id, size), now_ms)
        if not match:
            shelf.close_log()
    return match


def _replayed(storage: "Storage", game_log: "GameLog", now_ms: int) -> "Match | None":
    read = _read_if_unfinished(storage, game_log)
    if not read:
        return None
    line_up, deck_name = read.header.options, read.header.deck
    deck = storage.settings.deck_for(line_up, deck_name) if deck_name else None
    match = Match(read.referee, game_log, Dealer(storage, deck, line_up) if deck else None, now_ms)
    match.resume()
    return match


def _read_if_unfinished(storage: "Storage", game_log: "GameLog") -> "replay.Replay | None":
    crash = storage.documents.read(paths.CRASH)
    if crash.get("game") == game_log.game_id and crash["count"] >= _MOST_CRASHES:
        return None
    try:
        with storage.files.open(game_log.path, "rb") as stream:
            sides = replay.read_header(stream)[0].options.sides
            if replay.closing_record(stream, game_log.length, sides):
                return None
            stream.seek(0)
            read = replay.Replay(stream)
        if not read.damage:
            return None if read.referee.game.winners else read
    except (OSError, ValueError):
        pass
    storage.documents.report_damage(game_log.path)
    return None
