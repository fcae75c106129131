"""What the gadget says to each request. See docs/link.md. Loaded when a host first asks."""

import json

from mouthful_core import deckfile, link, paths, records
from mouthful_core.options import LETTERS

from .edges import BUTTON_NAMES
from .receipts import chunks, is_game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .gadget import Gadget

_LINES_A_FRAME = 12
_ENOENT = 2
_LATEST_UNIX_S = 4_100_000_000  # leaves a log's 32 bits room for years of uptime


def frames(gadget: "Gadget", request: "list[str]") -> "Iterator[bytearray]":
    """Each is good only until the next is asked for."""
    frame = bytearray()
    tag, verb, arguments = request[0], request[1], request[2:]
    number, status, body = 0, link.DONE, b""
    try:
        if verb in _DOCUMENTS:
            body = json.dumps(_DOCUMENTS[verb](gadget)).encode()
        elif verb in _ORDERS:
            _ORDERS[verb](gadget, arguments)
        elif verb in _STREAMS:
            for chunk in _STREAMS[verb](gadget, arguments):
                # One behind, so that the last can be marked as the last.
                if body:
                    yield link.pack_frame(frame, tag, number, link.MORE, body)
                    number += 1
                body = chunk
        else:
            status, body = link.ERROR, b"unknown verb"
    except KeyError:
        status, body = link.ERROR, b"no such game"
    except ValueError:
        status, body = link.ERROR, b"bad request"
    except (OSError, MemoryError):
        status, body = link.ERROR, b"storage"
    yield link.pack_frame(frame, tag, number, status, body)


def _hello(gadget: "Gadget") -> "dict[str, Any]":
    crash = gadget.documents.read(paths.CRASH)
    return {
        "protocol": 1,
        "version": gadget.settings.version,
        "gadget": gadget.origins.gadget,
        "boot": gadget.origins.boot,
        "uptime_s": gadget.now // 1000,
        "has_crashed": bool(crash) and "seen" not in crash,
    }


def _status(gadget: "Gadget") -> "dict[str, Any]":
    match = gadget.match
    language = gadget.settings.values["language"]
    if not match:
        return {"language": language, "game": None}
    game = match.game
    return {
        "language": language,
        "game": {
            "id": match.game_id,
            "rules": game.options.rules,
            "turns": game.turns,
            "scores": game.scores,
            "winners": [LETTERS[side] for side in game.winners],
            "phase": game.phase,
            "side": LETTERS[game.side],
            "reader": game.reader(),
            "round": game.round,
            "rounds": game.options.rounds,
            "tie_break": game.is_tie_break(),
            "clock_ms": match.clock_ms(),
            "clock_direction": match.clock_direction(),
            "turn_ms": game.options.turn_seconds * 1000,
            "last_guessed": match.last_guessed,
        },
    }


def _health(gadget: "Gadget") -> "dict[str, Any]":
    parts, oled = gadget.parts, gadget.screen.oled
    micropython, board = parts.platform()
    crash = gadget.documents.read(paths.CRASH)
    if crash and "seen" not in crash:
        crash["seen"] = True
        gadget.documents.write(paths.CRASH, crash)
    return {
        "micropython": micropython,
        "board": board,
        "screen": oled.chip if oled else None,
        "buttons_down": [name for index, name in enumerate(BUTTON_NAMES) if parts.is_down(index)],
        "battery_mv": gadget.battery.measure(gadget.now),
        "battery_low": gadget.battery.is_low,
        "free_heap": parts.free_heap(),
        "free_blocks": parts.files.free_blocks(),
        "games_that_fit": gadget.shelf.games_that_fit(),
        "settings": gadget.settings.values,
        "decks": [
            {"name": deck.name, "count": deck.count, "ok": _is_readable(gadget, deck)}
            for deck in gadget.settings.decks
        ],
        "damaged": gadget.documents.damaged,
        "crash": crash or None,
    }


def _is_readable(gadget: "Gadget", deck: deckfile.DeckInfo) -> bool:
    path = paths.DECKS + "/" + deck.deck_id
    try:
        with gadget.parts.files.open(path, "rb") as stream:
            records.read_magic(stream, deckfile.MAGIC)
    except (OSError, ValueError):
        return False
    return path not in gadget.documents.damaged


def _time(gadget: "Gadget", arguments: "list[str]") -> None:
    (seconds,) = arguments
    if not gadget.now // 1000 < int(seconds) <= _LATEST_UNIX_S:
        raise ValueError
    gadget.origins.set_calendar(int(seconds), gadget.now)


def _confirm(gadget: "Gadget", receipts: "list[str]") -> None:
    # They are checked against the logs when they come to be used.
    gadget.shelf.add_receipts(receipts)


def _spare(gadget: "Gadget", arguments: "list[str]") -> None:
    (blocks,) = arguments
    gadget.shelf.free_up(int(blocks))


def _list(gadget: "Gadget", _: "list[str]") -> "Iterator[bytes]":
    gadget.save()
    lines = []
    # In this order, a log that is filed meanwhile is listed twice rather than never.
    for folder in (paths.PLAYING, paths.GAMES):
        for name, size in gadget.parts.files.listing(folder):
            state = "playing" if name == gadget.game_id else "stored"
            lines.append("%s %d %s\n" % (name, size, state))
            if len(lines) == _LINES_A_FRAME:
                yield "".join(lines).encode()
                lines = []
    yield "".join(lines).encode()


def _get(gadget: "Gadget", game_ids: "list[str]") -> "Iterator[bytes]":
    if not game_ids or not all(map(is_game_id, game_ids)):
        raise ValueError
    for game_id in game_ids:
        yield from _log(gadget, game_id)


def _log(gadget: "Gadget", game_id: str) -> "Iterator[bytes]":
    for folder in (paths.GAMES, paths.PLAYING):
        log = chunks(gadget.parts.files, "%s/%s" % (folder, game_id), link.MOST_FRAME_BYTES)
        try:
            first = next(log)
        except OSError as error:
            if error.errno != _ENOENT:
                raise
            continue
        yield first
        yield from log
        return
    raise KeyError(game_id)


def _receipts(gadget: "Gadget", _: "list[str]") -> "Iterator[bytes]":
    try:
        yield from chunks(gadget.parts.files, paths.RECEIPTS)
    except OSError:  # there are none yet
        return


_DOCUMENTS = {"hello": _hello, "status": _status, "health": _health}
_ORDERS = {"time": _time, "confirm": _confirm, "spare": _spare}
_STREAMS = {"list": _list, "get": _get, "receipts": _receipts}
