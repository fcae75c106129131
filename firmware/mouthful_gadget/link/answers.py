"""What the gadget says to each request. Of the game in play it has only a snapshot."""

import json

from mouthful_core import cards, deckfile, link, paths, records
from mouthful_core.game import OVER, READY
from mouthful_core.options import LETTERS

from .. import const
from ..buttons import BUTTON_NAMES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, Protocol

    from mouthful_core.challenge import ChallengeGame
    from mouthful_core.game import Game

    from ..health import Health
    from ..storage import Storage

    class GameInPlay(Protocol):
        """All that a host may learn of it. The words of the card in hand are not among it."""

        @property
        def game_id(self) -> str: ...
        @property
        def game(self) -> Game: ...
        @property
        def last_guessed(self) -> "str | None": ...
        @property
        def clock_ms(self) -> Callable[[], int]: ...
        @property
        def clock_direction(self) -> Callable[[], int]: ...
        @property
        def people(self) -> "list[str]": ...
        def reader_name(self) -> str: ...
        def teams(self) -> "list[list[str]]": ...


_LATEST_UNIX_S = 4_100_000_000  # leaves a log's 32 bits room for years of uptime
_CHUNK_BYTES = const(512)


class Answer:
    """To one request, which arrived at `now_ms`, when the `game_status` was `game`."""

    def __init__(
        self, storage: "Storage", health: "Health", game: "dict[str, Any] | None", now_ms: int
    ) -> None:
        self._storage = storage
        self._health = health
        self._game = game
        self._now_ms = now_ms

    def frames(self, request: "list[str]") -> "Iterator[bytearray]":
        """Each is good only until the next is asked for."""
        frame = bytearray()
        tag, verb, arguments = request[0], request[1], request[2:]
        number, status, body = 0, link.DONE, b""
        try:
            if verb in _ORDERS:
                _ORDERS[verb](self, arguments)
            elif verb in _DOCUMENTS or verb in _STREAMS:
                for chunk in self._stream(verb, arguments):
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
        except OSError:
            status, body = link.ERROR, b"storage"
        yield link.pack_frame(frame, tag, number, status, body)

    def hello(self) -> "dict[str, Any]":
        storage = self._storage
        crash = storage.documents.read(paths.CRASH)
        return {
            "protocol": 1,
            "version": storage.settings.version,
            "gadget": storage.origins.gadget,
            "boot": storage.origins.boot,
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
        self._storage.origins.set_calendar(int(seconds), self._now_ms)
        if not self._game or self._game["winners"]:  # a game stays in the evening that it began in
            self._storage.tally().end_if_stale(self._now_ms)

    def confirm(self, receipts: "list[str]") -> None:
        # They are checked against the logs when they come to be used.
        self._storage.log_store.add_receipts(receipts)

    def spare(self, arguments: "list[str]") -> None:
        (blocks,) = arguments
        self._storage.log_store.free_up(int(blocks))

    def _stream(self, verb: str, arguments: "list[str]") -> "Iterator[bytes]":
        if verb in _DOCUMENTS:
            return _json_chunks(_DOCUMENTS[verb](self))
        from . import transfers  # only now, since a scoreboard seldom asks

        if verb == "list":
            self._storage.save()
            return transfers.listing(self._storage.files, self._game["id"] if self._game else "")
        if verb == "get":
            return transfers.logs(self._storage.files, arguments)
        if verb == "checksums":
            return transfers.checksums(self._storage.files)
        return transfers.receipts(self._storage.files)

    def _evening(self) -> "list[dict[str, Any]] | None":
        game = self._game
        if game and not game["winners"]:  # it has not changed, and flash is slow
            return None
        winners = [LETTERS.index(letter) for letter in game["winners"]] if game else []
        is_by_name = bool(game["names"] if game else self._storage.settings.guests)
        return [
            {"place": place, "name": name, "wins": wins, "draws": draws, "played": played}
            for place, name, (wins, draws, played) in self._storage.tally().standings(
                is_by_name, winners
            )
        ]

    def _is_readable(self, deck: deckfile.DeckInfo) -> bool:
        path = paths.DECKS + "/" + deck.deck_id
        try:
            with self._storage.files.open(path, "rb") as stream:
                records.read_magic(stream, deckfile.MAGIC)
        except (OSError, ValueError):
            return False
        return path not in self._health.damaged_files


def game_status(match: "GameInPlay") -> "dict[str, Any]":
    game, teams = match.game, match.teams()
    has_task = game.options.rulebook.has_tasks and game.phase not in (READY, OVER)
    # To check its class would load Challenge's rules, and unload those of the game in play.
    task: ChallengeGame | None = game if has_task else None  # type: ignore[assignment]
    opponent = match.people[task.person_for(task.opponent)] if task and task.opponent >= 0 else ""
    return {
        "id": match.game_id,
        "rules": game.options.rules,
        "turns": game.turns,
        "scores": game.scores,
        "winners": [LETTERS[side] for side in game.winners],
        "phase": game.phase,
        "side": LETTERS[game.side],
        "reader": game.reader(),
        "reader_name": match.reader_name() or None,
        "opponent_name": opponent or None,
        "names": dict(zip(LETTERS, teams)) if any(map(any, teams)) else {},
        "round": game.round,
        "rounds": game.options.rounds,
        "tie_break": game.is_tie_break(),
        "clock_ms": match.clock_ms(),
        "clock_direction": match.clock_direction(),
        "turn_ms": game.options.turn_seconds * 1000,
        "last_guessed": match.last_guessed,
        "task": task and _task_status(task),
    }


def _task_status(game: "ChallengeGame") -> "dict[str, Any]":
    return {
        "frame": cards.KIND_NAMES[game.frame],
        "points": game.points,
        "opponent": LETTERS[game.opponent] if game.opponent >= 0 else None,
        "marked": [LETTERS[side] for side in game.marks],
    }


def _json_chunks(document: "dict[str, Any]") -> "Iterator[bytes]":
    """A party's documents reach 3 kB, and late in a game the heap has no room that size."""
    chunk = b""
    for piece in _json_pieces(document):
        if chunk and len(chunk) + len(piece) > _CHUNK_BYTES:
            yield chunk
            chunk = b""
        chunk += piece
    yield chunk


def _json_pieces(container: "Any") -> "Iterator[bytes]":
    """Of a table or list with something in it. Inner tables stay whole, which takes less time."""
    is_table = isinstance(container, dict)
    separator = b"{" if is_table else b"["
    for item in container:
        value = container[item] if is_table else item
        yield separator + json.dumps(item).encode() + b":" if is_table else separator
        if value and isinstance(value, list):
            yield from _json_pieces(value)
        else:
            yield json.dumps(value).encode()
        separator = b","
    yield b"}" if is_table else b"]"


_DOCUMENTS = {"hello": Answer.hello, "status": Answer.status, "health": Answer.health}
_ORDERS = {"time": Answer.time, "confirm": Answer.confirm, "spare": Answer.spare}
_STREAMS = ("list", "get", "receipts", "checksums")
