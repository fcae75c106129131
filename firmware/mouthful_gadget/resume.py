"""Finding the game that a power cut or a crash interrupted."""

from mouthful_core import events, paths, replay

from .match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .gadget import Gadget

_MOST_CRASHES = 2


def unfinished_match(gadget: "Gadget") -> "Match | None":
    """Every other log that was not yet filed is closed, untouched, for the host."""
    shelf = gadget.shelf
    found = None
    while shelf.unfiled:
        game_id, size = shelf.unfiled.pop()
        read = None if found else _read_if_resumable(gadget, game_id, size)
        if read:
            found = (game_id, read)
        else:
            shelf.set_aside(game_id, size)
    if not found:
        gadget.game_id = ""
        return None
    game_id, read = found
    match = Match(gadget, read.referee, shelf.open_log(game_id, read.length), read.header.deck)
    match.is_resumed = True
    if match.game.clock_direction() < 0:
        match.play(events.PAUSE if match.game.clock_ms else events.BUZZER)
    elif match.game.clock_direction() > 0:
        match.freeze(True)  # a stopwatch has no pause, so it waits for the next move
    match.play(events.TIME_UP)  # allowed only if the cut came just after the buzzer
    return match


def _read_if_resumable(gadget: "Gadget", game_id: str, size: int) -> "replay.Replay | None":
    crash = gadget.documents.read(paths.CRASH)
    if size == 0 or (crash.get("game") == game_id and crash["count"] >= _MOST_CRASHES):
        return None
    path = paths.PLAYING + "/" + game_id
    gadget.game_id = game_id  # a crash in the replay counts against this game
    try:
        with gadget.parts.files.open(path, "rb") as stream:
            if replay.closing_record(stream, size, replay.read_header(stream)[0].options.sides):
                return None
            stream.seek(0)
            read = replay.Replay(stream)
        if not read.damage:
            return None if read.referee.game.winners else read
    except (OSError, ValueError):
        pass
    gadget.documents.report_damage(path)
    return None
