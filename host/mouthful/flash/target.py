"""Which board to flash, and waiting for it while it changes from a drive to a port or back."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from mouthful.device import bootsel, ports
from mouthful.system.errors import ProblemError

RESTART_TIMEOUT_S = 20.0

_Found = TypeVar("_Found")


def find(port: str | None) -> Path | str:
    """A BOOTSEL drive, or a serial port. --port may name either."""
    if port:
        if bootsel.board_id(Path(port)):
            return Path(port)
        return port
    drives = bootsel.find_drives()
    if not drives:
        bootsel.check_none_is_unmounted()
        return ports.find_port(None)
    ports.check_only_one([*map(str, drives), *ports.micropython_ports()])
    return drives[0]


def await_drive(others: list[Path]) -> Path:
    drives = _await(lambda: [drive for drive in bootsel.find_drives() if drive not in others])
    if not drives:
        bootsel.check_none_is_unmounted()
        raise ProblemError(
            "The Pico's BOOTSEL drive has not appeared. Nothing was erased.",
            "Plug it in again with BOOTSEL held, and run `mouthful flash` with your decks.",
        )
    return drives[0]


def await_port(drive: Path, others: list[str]) -> str:
    def new_ports() -> list[str]:
        return [port for port in ports.micropython_ports() if port not in others]

    # A port that has just appeared may be held by the system for some seconds.
    if found := _await(lambda: list(filter(_opens, new_ports()))) or new_ports():
        return found[0]
    if bootsel.board_id(drive):
        raise ProblemError(
            f"The file was copied to {drive}, but the Pico has not restarted.",
            "Plug it in again with BOOTSEL held, without a hub, and run `mouthful flash`.",
        )
    raise ProblemError(
        "Mouthful was copied, but the Pico has not come back as a serial port.",
        "Plug it in again, and run `mouthful doctor`.",
    )


def _opens(port: str) -> bool:
    try:
        ports.open_port(port).close()
    except ProblemError:
        return False
    return True


def _await(look: Callable[[], list[_Found]]) -> list[_Found]:
    give_up_at = time.monotonic() + RESTART_TIMEOUT_S
    while not (found := look()) and time.monotonic() < give_up_at:
        time.sleep(0.1)
    return found
