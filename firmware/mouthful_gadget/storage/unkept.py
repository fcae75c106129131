"""Of two games that began with no room for them, which one goes. Only a full gadget loads this."""

from mouthful_core import log, paths, replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Files

_GONE, _EMPTY, _UNFINISHED, _FINISHED = range(4)


def kept_and_dropped(files: "Files", earlier: str, later: str) -> "tuple[str, str]":
    """The later is kept unless it is the lesser, so a stray start costs no real game."""
    if _worth(files, later) < _worth(files, earlier):
        return earlier, later
    return later, earlier


def _worth(files: "Files", game_id: str) -> int:
    try:
        with files.open(paths.GAMES + "/" + game_id, "rb") as stream:
            sides = replay.read_header(stream)[0].options.sides
            closing = replay.closing_record(stream, stream.seek(0, 2), sides)
    except OSError:
        return _GONE
    except ValueError:
        return _EMPTY
    if not closing:  # it was cut off, or set aside after a crash
        return _UNFINISHED
    _, scores, winners = log.unpack_result(closing[1], sides)
    return _FINISHED if winners else _UNFINISHED if any(scores) else _EMPTY
