"""What goes in which hole of a full-size breadboard, for a board of the Pico's shape.

Column 1 is on the left and row a at the bottom. Eight buttons and the Pico leave only columns 21
to 25, so the piezo has their upper half and the resistor their lower.
"""

from typing import NamedTuple

from mouthful.image import boards
from mouthful.image.boards import Board
from tools.draw_wiring.buttons import Button, buttons
from tools.draw_wiring.svg import INK, ORANGE, RED

COLUMNS = range(1, 64)
RAIL_COLUMNS = [column for column in range(3, 62) if column % 6 != 2]  # in fives
UPPER_RAIL, LOWER_RAIL = "upper −", "lower −"
_FIRST_BUTTON_COLUMN, _COLUMNS_A_BUTTON = 26, 5
_DATA, _SOUND, _SDA, _SCL = "#0a8f8f", "#8a5a2b", "#2450c8", "#c9b400"


class Hole(NamedTuple):
    row: str
    column: int

    @property
    def is_in_rail(self) -> bool:
        return self.row in (UPPER_RAIL, LOWER_RAIL)

    def __str__(self) -> str:
        """Rails have no numbers."""
        return "−" if self.is_in_rail else f"{self.row}{self.column}"


class Jumper(NamedTuple):
    purpose: str
    colour: str
    start: Hole
    end: Hole


class Lead(NamedTuple):
    """A wire to a part that lies beside the breadboard."""

    part: str
    terminal: str
    colour: str
    hole: Hole


class Layout(NamedTuple):
    pins: dict[Hole, str]
    buttons: dict[Button, list[Hole]]  # the left legs, and then the right
    piezo: list[Hole]
    resistor: list[Hole]
    jumpers: list[Jumper]
    leads: list[Lead]


def lay_out(board: Board) -> Layout:
    settings = boards.with_defaults(board, {})
    pins = {
        Hole(row, column): name
        for row, names in (("c", board.pinout.left), ("h", board.pinout.right))
        for column, name in enumerate(names.split(), 1)
    }
    # The outermost hole of each pin's strip, since the board all but covers the next.
    beside = {
        name: Hole("a" if row == "c" else "j", column) for (row, column), name in pins.items()
    }
    ring, sda, scl, piezo = (
        beside[f"GP{settings[f'{part}_pin']}"] for part in ("ring", "sda", "scl", "piezo")
    )
    jumpers = [
        Jumper("Resistor", _DATA, ring, Hole("a", 21)),
        Jumper("Piezo", _SOUND, piezo, Hole("f", 22)),
        Jumper("Piezo", INK, Hole("g", 24), Hole(UPPER_RAIL, 27)),
    ]
    legs = {}
    for index, button in enumerate(buttons(settings)):
        left, pin = _FIRST_BUTTON_COLUMN + index * _COLUMNS_A_BUTTON, beside[f"GP{button.gpio}"]
        legs[button] = [Hole(row, column) for column in (left, left + 2) for row in "dg"]
        # Diagonally opposite legs, which no make of button joins inside.
        jumpers += [
            Jumper(f"Button {button.name}", button.colour, pin, Hole(pin.row, left)),
            _to_rail(f"Button {button.name}", Hole("j" if pin.row == "a" else "a", left + 2)),
        ]
    for row, rail, names in (
        ("j", UPPER_RAIL, board.pinout.right),
        ("a", LOWER_RAIL, board.pinout.left),
    ):
        jumpers += [
            _to_rail("Ground", Hole(row, names.split().index("GND") + 1)),
            # Some breadboards' rails are split in the middle.
            Jumper("Rails' middles", INK, Hole(rail, 30), Hole(rail, 34)),
        ]
    leads = [
        Lead("Ring", "+", ORANGE, beside[board.pinout.supply]),
        Lead("Ring", "GND", INK, Hole(LOWER_RAIL, 23)),
        Lead("Ring", "DIN", _DATA, Hole("a", 25)),
        Lead("Screen", "VCC", RED, beside["3V3"]),  # as in its cable
        Lead("Screen", "SDA", _SDA, sda),
        Lead("Screen", "SCL", _SCL, scl),
        Lead("Screen", "GND", INK, Hole(LOWER_RAIL, 9)),
    ]
    piezo_legs, resistor_legs = [Hole("j", 22), Hole("j", 24)], [Hole("b", 21), Hole("b", 25)]
    return Layout(pins, legs, piezo_legs, resistor_legs, jumpers, leads)


def _to_rail(purpose: str, hole: Hole) -> Jumper:
    nearest = min(RAIL_COLUMNS, key=lambda column: abs(column - hole.column))
    return Jumper(purpose, INK, hole, Hole(UPPER_RAIL if hole.row == "j" else LOWER_RAIL, nearest))
