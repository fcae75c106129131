"""Copying a gadget's games into the history. It can be broken off anywhere, and repeated."""

import time
from binascii import crc32
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from typing import Any

from mouthful.device.client import GETS_A_REQUEST, Link, NoAnswerError, connect
from mouthful.history.analysis.dates import start_by_uptime
from mouthful.history.analysis.notes import Notes
from mouthful.history.store.games import History, open_history
from mouthful.history.store.incoming_logs import Arrival, Intake, header_of, is_log_name, logs_in
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful.system.progress import tracked
from mouthful_core import paths
from mouthful_core.link import receipt

# Whether a log, given by its name and its bytes, is stored so safely that the gadget may delete it.
IsSafe = Callable[[str, bytes], bool]


def _once_in_the_history(_name: str, _data: bytes) -> bool:
    return True


@dataclass
class Pull:
    intake: Intake = field(default_factory=Intake)
    left_behind: list[str] = field(default_factory=list)  # logs that the gadget cannot read
    unconfirmed: list[str] = field(default_factory=list)  # logs that the gadget will not delete
    has_crashed: bool = False
    used_repl: bool = False

    def require_complete(self) -> None:
        if self.left_behind:
            cause = f"The gadget could not read the log of {', '.join(self.left_behind)}."
            raise ProblemError(
                Message("gadget.left_behind", cause),
                "The other games were pulled. Switch it off and on, and pull again.",
            )


def pull(port: str | None, history: History, is_safe: IsSafe = _once_in_the_history) -> Pull:
    """Pull from the running firmware, or through mpremote if that does not answer."""
    try:
        with connect(port) as link:
            return pull_from(link, history, is_safe)
    except NoAnswerError:
        return _pull_through_repl(port, history)


def pull_from(
    link: Link, opened: History | None = None, is_safe: IsSafe = _once_in_the_history
) -> Pull:
    result = Pull()
    with nullcontext(opened) if opened else open_history() as history:
        hello, now_s = link.hello(), int(time.time())
        result.has_crashed = bool(hello.get("has_crashed"))
        lengths, receipts = _lengths(link), set(link.receipts())
        wanted = [
            name for name in lengths if not _is_settled(name, lengths[name], receipts, history)
        ]
        result.intake.known = len(lengths) - len(wanted)
        logs: dict[str, bytes] = {}
        for start in tracked(range(0, len(wanted), GETS_A_REQUEST), "Pulling"):
            batch = wanted[start : start + GETS_A_REQUEST]
            logs |= link.get_several({name: lengths[name] for name in batch})
        if len(logs) < len(wanted):
            # A log that the gadget has dropped since it was listed is no loss.
            result.left_behind = sorted((set(wanted) - set(logs)) & set(_lengths(link)))
        oldest_first = _keep(logs, hello, now_s, history, result.intake)
    unconfirmed = [name for name in oldest_first if _receipt(name, logs[name]) not in receipts]
    earned = {name: _receipt(name, logs[name]) for name in unconfirmed if is_safe(name, logs[name])}
    result.unconfirmed = unconfirmed
    # The games are safe by now, and receipts that go astray are sent by the next pull.
    with suppress(ProblemError):
        link.confirm(list(earned.values()))
        result.unconfirmed = [name for name in unconfirmed if name not in earned]
    return result


def _pull_through_repl(port: str | None, history: History) -> Pull:
    """This leaves no receipts, so the gadget keeps these games until a pull that it answers."""
    from mouthful.device.repl import CommandError, Repl

    result = Pull(used_repl=True)
    with Repl(port) as repl:
        files = {
            name: f"{folder}/{name}"
            for folder in (paths.PLAYING, paths.GAMES)
            for name in repl.list_folder(folder)
            if is_log_name(name)
        }
        if not files and not repl.list_folder(paths.PROGRAM):
            cause = f"The board on {repl.port} runs MicroPython, but has no Mouthful and no games."
            raise ProblemError(
                Message("gadget.not_installed", cause),
                "Install it with `mouthful flash`.",
            )
        logs = {}
        for name in tracked(list(files), "Pulling"):
            try:
                logs[name] = repl.read_file(files[name])
            except CommandError:
                result.left_behind.append(name)
        result.unconfirmed = _keep(logs, {}, int(time.time()), history, result.intake)
    return result


def _lengths(link: Link) -> dict[str, int]:
    return {log.game_id: log.length for log in link.list_logs() if is_log_name(log.game_id)}


def _is_settled(name: str, length: int, receipts: set[str], history: History) -> bool:
    """Whether the gadget has a receipt for the very bytes that this history holds."""
    return any(
        len(copy) >= length and _receipt(name, copy[:length]) in receipts
        for copy in history.copies(name)
    )


def _keep(
    logs: dict[str, bytes], hello: dict[str, Any], now_s: int, history: History, intake: Intake
) -> list[str]:
    """Commit logs, which are given by file name. Returns the names, oldest game first."""
    games = [game for name, data in logs.items() for game in logs_in(data, name)]
    arrivals = []
    for game_id, data in sorted(games, key=lambda game: _serial(game[1])):
        header = header_of(data)
        started_s = start_by_uptime(header.origin, hello, now_s) if header else None
        arrivals.append(Arrival(game_id, data, Notes(now_s, started_s=started_s)))
    history.add(arrivals, intake)
    return sorted(logs, key=lambda name: _serial(logs[name]))


def _serial(data: bytes) -> int:
    header = header_of(data)
    return header.origin.serial if header else 0


def _receipt(name: str, data: bytes) -> str:
    return receipt(name, len(data), crc32(data))
