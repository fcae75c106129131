"""Finding and opening the gadget's serial port, and naming what stands in the way."""

import errno
import sys
import time
from contextlib import suppress
from pathlib import Path

import serial
from serial.tools import list_ports

from mouthful.device import bootsel
from mouthful.image.boards import BOARDS, Board
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

_RASPBERRY_PI, _ADAFRUIT, _SPARKFUN, _SEEED = 0x2E8A, 0x239A, 0x1B4F, 0x2886
# MicroPython's USB ids. The first serves every Pico and any board whose maker set no other, the
# second the RP2040-Zero, and the third the Feather RP2040, whose build the MacroPad runs.
_OUR_BOARDS = ((_RASPBERRY_PI, 0x0005), (_RASPBERRY_PI, 0x101F), (_ADAFRUIT, 0x80F2))
_OTHER_BOARDS = ((_ADAFRUIT, 0x80F8),)  # the QT Py RP2040
# Any other port of these makers is suggested, but opened only when --port names it.
LIKELY_VENDORS = (_RASPBERRY_PI, _ADAFRUIT, _SPARKFUN, _SEEED)

_READ_TIMEOUT_S = 0.1
_WRITE_TIMEOUT_S = 5
# Just after a reset the port exists, but the system may still be probing it or setting it up.
_SETTLING_S = 1.0
_MAY_PASS = (errno.EACCES, errno.EBUSY, errno.EAGAIN)
_BOOTSEL = (
    "hold its BOOTSEL button while you plug it in, and run `mouthful flash`. "
    "On a MacroPad that button is the knob, and add --board macropad. "
    "On a Mouthful board, switch to OFF and take off the back first, and add --board mouthful."
)


class NoBoardError(ProblemError):
    """Nothing that could be the gadget is plugged in."""


def micropython_ports() -> list[str]:
    """Those of the boards that --board names, or if there are none, of the others."""
    plugged_in = list_ports.comports()
    ours, others = (
        sorted(port.device for port in plugged_in if (port.vid, port.pid) in ids)
        for ids in (_OUR_BOARDS, _OTHER_BOARDS)
    )
    return ours or others


def circuitpython_ports() -> dict[str, Board]:
    """Those of boards that still run the CircuitPython with which they are sold."""
    return {
        port.device: board
        for port in list_ports.comports()
        for board in BOARDS
        if (port.vid, port.pid) == board.circuitpython_id
    }


def runs_circuitpython(port: str, board: Board) -> NoBoardError:
    return NoBoardError(
        f"The {board.title} at {port} runs CircuitPython, which Mouthful replaces.",
        f"{way_to_bootsel(board)} Then run `mouthful flash --board {board.option}`.",
    )


def way_to_bootsel(board: Board) -> str:
    return (
        "Save any files that you want from its CIRCUITPY drive. Unplug it, and press "
        f"{board.bootsel_button} straight down while you plug it in again."
    )


def find_port(port: str | None) -> str:
    """The port that was named, or else that of the one board which runs MicroPython."""
    if port:
        return port
    found = micropython_ports()
    if not found:
        raise _no_board()
    check_only_one(found)
    return found[0]


def check_only_one(found: list[str]) -> None:
    if len(found) > 1:
        raise ProblemError(
            f"There are {len(found)} boards plugged in: {', '.join(found)}.",
            f"Unplug the others, or choose one with --port {found[0]}.",
        )


def open_port(port: str | None) -> serial.Serial:
    """An open port for this program alone, on which no read or write waits for ever."""
    name = find_port(port)
    give_up_at = time.monotonic() + _SETTLING_S
    while True:
        try:
            return serial.serial_for_url(
                name,
                baudrate=115200,
                timeout=_READ_TIMEOUT_S,
                write_timeout=_WRITE_TIMEOUT_S,
                exclusive=True,
            )
        except (OSError, ValueError, TypeError) as error:
            if _error_number(error) not in _MAY_PASS or time.monotonic() > give_up_at:
                raise _explained(name, error) from error
        time.sleep(0.1)


def is_url(name: str) -> bool:
    """Such a port is the simulator's, or that of a bridge to a real board."""
    return "://" in name


def fix_for_lost_connection(name: str) -> str:
    if is_url(name):
        return (
            "If it is the simulator, see that `mouthful sim` is running and its Power switch is "
            "on. If it is a real board, check it and the bridge to it."
        )
    return "Check the cable, close other programs that use the port, and try again."


def _no_board() -> NoBoardError:
    if drives := bootsel.find_drives():
        return NoBoardError(
            f"The board at {drives[0].folder} is in BOOTSEL mode, so it runs nothing.",
            "Plug it in again without holding BOOTSEL, or install Mouthful with `mouthful flash`.",
        )
    bootsel.check_none_is_forbidden()
    if advice := bootsel.mount_advice():
        return NoBoardError(
            "A board is in BOOTSEL mode, but its drive is not mounted.",
            f"{advice} Then run `mouthful flash`.",
        )
    for found in circuitpython_ports().items():
        return runs_circuitpython(*found)
    for port in list_ports.comports():
        if port.vid in LIKELY_VENDORS or port.manufacturer == "MicroPython":
            return NoBoardError(
                f"The board at {port.device} ({port.description}) is not known to be an RP2040 "
                "or RP2350 with MicroPython.",
                f"If it is one, add --port {port.device}. If it has no MicroPython yet, {_BOOTSEL}",
            )
    return NoBoardError(
        "No board was found.",
        "Plug it in with a data cable (some only charge), or name its port with --port. "
        f"If it has no MicroPython yet, {_BOOTSEL}",
    )


def _error_number(error: Exception) -> int | None:
    if sys.platform == "win32":
        # pyserial gives only words there, and Windows calls a busy port a forbidden one.
        meanings = {"PermissionError": errno.EBUSY, "FileNotFoundError": errno.ENOENT}
        return next((code for word, code in meanings.items() if word in str(error)), None)
    return error.errno if isinstance(error, OSError) else None


def _explained(name: str, error: Exception) -> ProblemError:
    number = _error_number(error)
    if is_url(name):
        return ProblemError(
            Message(
                "gadget.cannot_open", f"Cannot connect to {name} ({error.__context__ or error})."
            ),
            "Check the address. For the simulator, use the one that `mouthful sim` printed, "
            "while it runs.",
        )
    if Path(name).is_dir():  # Windows would say that access is denied
        return ProblemError(
            f"{name} is a folder. Only `mouthful flash` takes one, and only a BOOTSEL drive, "
            "which holds INFO_UF2.TXT.",
            "Plug the board in, and leave out --port to have it found.",
        )
    if number in (errno.EBUSY, errno.EAGAIN):
        return ProblemError(
            f"{name} is busy: another program has it open.",
            "Close Thonny, mpremote, `mouthful watch` or the serial monitor, and try again.",
        )
    if number in (errno.EACCES, errno.EPERM):
        return ProblemError(
            f"You have no permission to open {name}.",
            f"Run `sudo usermod -aG {_group_of(name)} $USER`, then log out and in again.",
        )
    cause = (
        f"There is no port {name}."
        if number == errno.ENOENT
        else f"{name} does not work as a serial port ({error})."
    )
    return ProblemError(cause, "Plug the gadget in, and leave out --port to have it found.")


def _group_of(name: str) -> str:
    with suppress(OSError, KeyError, NotImplementedError):
        group = Path(name).group()
        if group != "root":
            return group
    return "dialout"
