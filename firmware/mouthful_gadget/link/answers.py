"""What the gadget says to each request. Of the game in play it has only a snapshot."""

import json
from binascii import crc32

from mouthful_core import const, deckfile, link, paths, records
from mouthful_core.options import LETTERS

from ..buttons import BUTTON_NAMES
from ..storage.game_log import chunks, is_log_name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..health import Health
    from ..parts import Files
    from ..storage import Storage

    Chunks = Iterator[bytes | memoryview]  # the bodies of a reply's frames


_LATEST_UNIX_S = 4_100_000_000  # leaves a log's 32 bits room for years of uptime
_LINES_A_FRAME = const(12)
_CHUNK_BYTES = const(1024)  # late in a game, the heap has few gaps that are much larger
_ENOENT = const(2)


class Answer:
    """To one request, which arrived at `now_ms`, when the `game_status` was `game`."""

    def __init__(
        self, storage: "Storage", health: "Health", game: "dict[str, Any] | None", now_ms: int
    ) -> None:
        self._storage = storage
        self._health = health
        self._game = game
        self._now_ms = now_ms
        self._frame = bytearray()

    def frames(self, request: "list[str]") -> "Iterator[bytearray]":
        """Each is good only until the next is asked for."""
        tag, verb, arguments = request[0], request[1], request[2:]
        number, status, body = 0, link.DONE, b""
        try:
            if verb in _ORDERS:
                _ORDERS[verb](self, arguments)
            elif verb in _DOCUMENTS or verb in _STREAMS:
                for chunk in self._stream(verb, arguments):
                    yield link.pack_frame(self._frame, tag, number, link.MORE, chunk)
                    number += 1
            else:
                status, body = link.ERROR, b"unknown verb"
        except KeyError:
            status, body = link.ERROR, b"no such game"
        except ValueError:
            status, body = link.ERROR, b"bad request"
        except OSError:
            status, body = link.ERROR, b"storage"
        yield link.pack_frame(self._frame, tag, number, status, body)

    def hello(self) -> "dict[str, Any]":
        storage = self._storage
        crash = storage.documents.read(paths.CRASH)
        return {
            "protocol": 1,
            "version": storage.settings.version,
            "gadget": storage.identity.gadget,
            "boot": storage.identity.boot,
            "uptime_s": self._now_ms // 1000,
            "has_crashed": bool(crash) and "seen" not in crash,
        }

    def status(self) -> "dict[str, Any]":
        language = self._storage.settings.values["language"]
        return {"language": language, "game": self._game, "evening": self._evening()}

    def health(self) -> "dict[str, Any]":
        storage, health = self._storage, self._health
        micropython, board = health.platform()
        crash = storage.documents.read(paths.CRASH)
        if crash and "seen" not in crash:
            crash["seen"] = True
            storage.documents.write(paths.CRASH, crash)
        return {
            "micropython": micropython,
            "board": board,
            "screen": health.screen_chip(),
            "buttons_down": [name for at, name in enumerate(BUTTON_NAMES) if health.is_down(at)],
            "battery_mv": health.battery.measure(self._now_ms),
            "battery_low": health.battery.is_low,
            "free_heap": health.free_heap(),
            "free_blocks": storage.files.free_blocks(),
            "games_that_fit": storage.log_store.games_that_fit(),
            "settings": storage.settings.values,
            "decks": [
                {"name": deck.name, "count": deck.count, "ok": self._is_readable(deck)}
                for deck in storage.settings.decks
            ],
            "damaged": health.damaged_files,
            "newer": list(health.newer_files),
            "crash": crash or None,
        }

    def time(self, arguments: "list[str]") -> None:
        (seconds,) = arguments
        if not self._now_ms // 1000 < int(seconds) <= _LATEST_UNIX_S:
            raise ValueError
        self._storage.identity.set_calendar(int(seconds), self._now_ms)
        if not self._game or self._game["winners"]:  # a game stays in the evening that it began in
            self._storage.end_evening_if_stale(self._now_ms)

    def confirm(self, receipts: "list[str]") -> None:
        # They are checked against the logs when they come to be used.
        self._storage.log_store.add_receipts(receipts)

    def spare(self, arguments: "list[str]") -> None:
        (blocks,) = arguments
        self._storage.log_store.free_up(int(blocks))

    def _stream(self, verb: str, arguments: "list[str]") -> "Chunks":
        if verb in _DOCUMENTS:
            return _json(_DOCUMENTS[verb](self))
        if verb == "list":
            self._storage.save()
            return _listing(self._storage.files, self._game["id"] if self._game else "")
        files = self._storage.files
        if verb == "get":
            return _logs(files, arguments, self._buffer_for_logs())
        return _checksums(files) if verb == "checksums" else _receipts(files)

    def _buffer_for_logs(self) -> bytearray:
        """One serves every log, or collecting the garbage would take much of the time."""
        if not self._game:
            try:  # the frame too, so that the heap cannot run out in the middle of the reply
                self._frame = bytearray(link.MOST_FRAME_BYTES + 2 * link.PACKET_BYTES)
                return bytearray(link.MOST_FRAME_BYTES)
            except MemoryError:  # a long party has left no two gaps so large
                pass
        return bytearray(_CHUNK_BYTES)

    def _evening(self) -> "list[dict[str, Any]] | None":
        game = self._game
        if game and not game["winners"]:  # it has not changed, and flash is slow
            return None
        winners = [LETTERS.index(letter) for letter in game["winners"]] if game else []
        standings = self._storage.tally().standings(
            winners, bool(game and game["added_to_evening"])
        )
        return [
            {"place": place, "name": name, "wins": wins, "draws": draws, "played": played}
            for place, name, (wins, draws, played) in standings
        ]

    def _is_readable(self, deck: deckfile.DeckInfo) -> bool:
        path = paths.DECKS + "/" + deck.deck_id
        try:
            with self._storage.files.open(path, "rb") as stream:
                records.read_magic(stream, deckfile.MAGIC)
        except (OSError, ValueError):
            return False
        return path not in self._health.damaged_files


def _listing(files: "Files", playing_id: str) -> "Chunks":
    lines = []
    # In this order, a log that is filed meanwhile is listed twice rather than never.
    for folder in (paths.PLAYING, paths.GAMES):
        for name, size in files.listing(folder):
            state = b"playing" if name == playing_id else b"stored"
            lines.append(b"%s %d %s\n" % (name.encode(), size, state))
            if len(lines) == _LINES_A_FRAME:
                yield b"".join(lines)
                lines = []
    yield b"".join(lines)


def _logs(files: "Files", game_ids: "list[str]", buffer: bytearray) -> "Chunks":
    if not game_ids or not all(map(is_log_name, game_ids)):
        raise ValueError
    for game_id in game_ids:
        yield from _log(files, game_id, buffer)


def _receipts(files: "Files") -> "Chunks":
    try:
        yield from chunks(files, paths.RECEIPTS, bytearray(_CHUNK_BYTES))
    except OSError:  # there are none yet
        return


def _checksums(files: "Files") -> "Chunks":
    """A line for main.py, and for each file beside the decks."""
    beside_decks = [paths.PROGRAM + "/" + name for name, _ in files.listing(paths.PROGRAM)]
    buffer = bytearray(_CHUNK_BYTES)
    for path in [paths.MAIN] + beside_decks:
        checksum = 0
        try:
            for chunk in chunks(files, path, buffer):
                checksum = crc32(chunk, checksum)
                yield b"\n"  # so that a press need not wait for a whole file
        except OSError:  # it is a folder, or is missing
            continue
        yield ("%s %08x\n" % (path, checksum)).encode()


def _log(files: "Files", game_id: str, buffer: bytearray) -> "Chunks":
    for folder in (paths.GAMES, paths.PLAYING):
        log = chunks(files, "%s/%s" % (folder, game_id), buffer)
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


def _json(document: "dict[str, Any]") -> "Chunks":
    data = memoryview(json.dumps(document, separators=(",", ":")).encode())
    for start in range(0, len(data), _CHUNK_BYTES):
        yield data[start : start + _CHUNK_BYTES]


_DOCUMENTS = {"hello": Answer.hello, "status": Answer.status, "health": Answer.health}
_ORDERS = {"time": Answer.time, "confirm": Answer.confirm, "spare": Answer.spare}
_STREAMS = ("list", "get", "receipts", "checksums")
