"""Draw docs/pictures/wiring.svg from the default pin table. A test checks that it is current."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from mouthful_core.defaults import HARDWARE
from mouthful_core.options import LETTERS

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "wiring.svg"

# Pins 1 to 20 go down the left, and 21 to 40 up the right, seen from above with USB at the top.
_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_LOWER_RIGHT = "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN"
_UPPER_RIGHT = "GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS"
PINS = f"{_LEFT} {_LOWER_RIGHT} {_UPPER_RIGHT}".split()
_GROUNDS = {3: "Ring GND", 8: "Screen GND", 23: "Ground of buttons and piezo", 38: "Battery −"}

_WIDTH, _HEIGHT = 1040, 800
_MIDDLE, _HALF_BOARD = 500, 100
_TOP, _PITCH = 130, 30
_INK, _QUIET, _RED, _ORANGE = "#1c1b22", "#66636f", "#d1242f", "#c25400"
_TEAM_COLOURS = dict(
    zip(LETTERS, ("#ffb020", "#4d9dff", "#4fe3b5", "#ff5348", "#ff8ad8"), strict=True)
)


def pin_number(name: str) -> int:
    return PINS.index(name) + 1


class Wire:
    """Drawn outwards from a pin of the Pico, one part after another."""

    def __init__(self, shapes: list[str], number: int, colour: str = _INK) -> None:
        self._shapes, self._colour = shapes, colour
        self._way, self._y = _side_and_height(number)
        self._x = _MIDDLE + self._way * (_HALF_BOARD - 12)

    def run(self, length: int) -> "Wire":
        return self._part(length, f'<path d="M0 0H{length}"/>')

    def skip(self, length: int) -> "Wire":
        self._x += self._way * length
        return self

    def resistor(self, value: str) -> "Wire":
        self._caption(22, value)
        return self._part(44, '<rect y="-6" width="44" height="12" fill="#f3e2c0"/>')

    def button(self, colour: str) -> "Wire":
        cap = (
            f'<rect x="11" y="-15" width="18" height="7" rx="3" fill="{colour}" stroke-width="1"/>'
        )
        return self._part(40, cap + '<path d="M0 0h8M32 0h8M6-7h28"/>')

    def piezo(self) -> "Wire":
        return self._part(
            40, '<path d="M0 0h10M30 0h10"/><circle cx="20" r="10"/><circle cx="20" r="2"/>'
        )

    def diode(self) -> "Wire":
        """Current flows towards the Pico."""
        self._caption(12, "1N5817", below=True)
        return self._part(24, f'<path d="M0 0h24M4-9v18M20-8v16L5 0z" fill="{self._colour}"/>')

    def switch(self) -> "Wire":
        self._caption(20, "switch", below=True)
        return self._part(40, '<path d="M0 0h6l26-11M32 0h8"/>')

    def ground(self) -> "Wire":
        return self._part(18, f'<path d="M0 0h8M8-9v18M13-5v10M18-2v4" stroke="{_INK}"/>')

    def ring(self) -> "Wire":
        dots = 'stroke-width="5" pathLength="10" stroke-dasharray="0 1" stroke="#e09000"'
        return self._part(30, f'<circle cx="16" r="11" {dots}/>')

    def screen(self) -> "Wire":
        return self._part(30, f'<rect y="-8" width="30" height="16" rx="2" fill="{_INK}"/>')

    def label(self, text: str) -> None:
        anchor = "start" if self._way > 0 else "end"
        self._shapes.append(_text(self._x + self._way * 10, self._y + 5, text, anchor))

    def _caption(self, along: int, text: str, below: bool = False) -> None:
        y = self._y + (22 if below else -11)
        self._shapes.append(_text(self._x + self._way * along, y, text, "middle", 12, _QUIET))

    def _part(self, length: int, shape: str) -> "Wire":
        place = f"translate({self._x} {self._y}) scale({self._way} 1)"
        style = f'fill="none" stroke="{self._colour}" stroke-width="2.5" stroke-linecap="round"'
        self._shapes.append(f'<g transform="{place}" {style}>{shape}</g>')
        return self.skip(length)


def wiring_svg(hardware: Mapping[str, Any] = HARDWARE) -> str:
    shapes: list[str] = []
    used: set[int] = set()

    def from_pin(number: int, colour: str = _INK) -> Wire:
        used.add(number)
        return Wire(shapes, number, colour).run(50)

    def wire(gpio: int) -> Wire:
        return from_pin(pin_number(f"GP{gpio}"))

    wire(hardware["ring_pin"]).resistor("330 Ω").run(36).ring().label("Ring DIN (data in)")
    wire(hardware["sda_pin"]).run(80).screen().label("Screen SDA")
    wire(hardware["scl_pin"]).run(80).screen().label("Screen SCL")
    for letter, pin in zip(LETTERS, hardware["team_pins"], strict=False):
        wire(pin).button(_TEAM_COLOURS[letter]).run(52).ground().label(f"Button {letter}")
    for name in ("go", "next", "back"):
        wire(hardware[f"{name}_pin"]).button("#d5d3de").run(52).ground().label(name.upper())
    wire(hardware["piezo_pin"]).piezo().run(52).ground().label("Passive piezo")

    for number, text in _GROUNDS.items():
        from_pin(number).run(92).ground().label(text)
    from_pin(pin_number("3V3"), _ORANGE).run(80).screen().label("Screen VCC")
    from_pin(pin_number("VSYS"), _RED).run(80).ring().label("Ring + (marked 5V or PWR)")
    shapes += _battery_branch()

    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        'font-family="Helvetica, Arial, sans-serif" role="img">'
    )
    title = "<title>How the parts connect to a Raspberry Pi Pico</title>"
    paper = f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="12" fill="#fff"/>'
    footnote = (
        "Seen from the side with the BOOTSEL button. Every ground symbol is the same wire, "
        "and any GND pin will do. The screen, piezo and battery are optional."
    )
    note = _text(_WIDTH // 2, _HEIGHT - 26, footnote, "middle", 14, _QUIET)
    return "\n".join([head, title, paper, *_board(), *shapes, *_pins(used), note, "</svg>\n"])


def _battery_branch() -> list[str]:
    """It joins the wire of VSYS from above, where there is room."""
    branch: list[str] = []
    vsys, rise = pin_number("VSYS"), 85
    x, y = _MIDDLE + _HALF_BOARD + 38, _side_and_height(vsys)[1]
    wire = Wire(branch, vsys, _RED).skip(50).run(30).diode().run(40).switch().run(20)
    wire.label("Battery +, 3.7 V")
    return [
        f'<path d="M{x} {y}v{-rise}" stroke="{_RED}" stroke-width="2.5"/>',
        f'<circle cx="{x}" cy="{y}" r="4.5" fill="{_RED}"/>',
        f'<g transform="translate(0 {-rise})">',
        *branch,
        "</g>",
    ]


def _board() -> list[str]:
    left, top, height = _MIDDLE - _HALF_BOARD, _TOP - _PITCH, 21 * _PITCH
    size = f'width="{2 * _HALF_BOARD}" height="{height}"'
    return [
        f'<rect x="{left}" y="{top}" {size} rx="10" fill="#17693f"/>',
        f'<rect x="{_MIDDLE - 28}" y="{top - 16}" width="56" height="36" rx="4" fill="#c4c7cc"/>',
        _text(_MIDDLE, top + 7, "USB", "middle"),
    ]


def _pins(used: set[int]) -> list[str]:
    shapes = []
    for number, name in enumerate(PINS, 1):
        way, y = _side_and_height(number)
        x = _MIDDLE + way * (_HALF_BOARD - 14)
        pad, ink = ("#ffd766", "#fff") if number in used else ("#8fb89f", "#8fb89f")
        shapes += [
            f'<circle cx="{x}" cy="{y}" r="11" fill="{pad}"/>',
            _text(x, y + 4, str(number), "middle", 12),
            _text(x - way * 17, y + 5, name, "end" if way > 0 else "start", 14, ink),
        ]
    return shapes


def _side_and_height(number: int) -> tuple[int, int]:
    way, row = (-1, number - 1) if number <= len(PINS) // 2 else (1, len(PINS) - number)
    return way, _TOP + row * _PITCH


def _text(x: int, y: int, text: str, anchor: str, size: int = 16, colour: str = _INK) -> str:
    style = f'text-anchor="{anchor}" font-size="{size}" fill="{colour}"'
    return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'


if __name__ == "__main__":
    PICTURE.write_text(wiring_svg(), encoding="utf-8", newline="\n")
