"""The boards that Mouthful runs on, and the MicroPython that each gets."""

from typing import NamedTuple

from mouthful.system.errors import ProblemError

OLDEST_MICROPYTHON = (1, 23)


class Board(NamedTuple):
    option: str
    title: str
    filesystem_address: int
    filesystem_blocks: int
    release_file: str
    release_sha256: str

    @property
    def machine(self) -> str:
        """What MicroPython calls it."""
        return f"Raspberry Pi {self.title} with RP2040"


PICO = Board(
    option="pico",
    title="Pico",
    filesystem_address=0x100A0000,
    filesystem_blocks=352,
    release_file="RPI_PICO-20260824-v1.29.0.uf2",
    release_sha256="e1160e602e277d85920adb5fe741435edccba9ba6ecadc85fdab75252eeff4e9",
)
PICO_W = Board(
    option="pico_w",
    title="Pico W",
    filesystem_address=0x1012C000,
    filesystem_blocks=212,
    release_file="RPI_PICO_W-20260824-v1.29.0.uf2",
    release_sha256="f918c0a082c6daf53e27998b7f990ba5f065db2e298b21a34024532a20786794",
)
BOARDS = (PICO, PICO_W)


def named(option: str) -> Board:
    for board in BOARDS:
        if board.option == option.lower().replace("-", "_"):
            return board
    raise ProblemError(
        f'Mouthful has no build for a board called "{option}".',
        "It runs on the Raspberry Pi Pico (--board pico) and the Pico W (--board pico_w).",
    )


def reporting(machine: str) -> Board | None:
    """The board that MicroPython calls `machine`, if it is one of ours."""
    return next((board for board in BOARDS if board.machine == machine), None)
