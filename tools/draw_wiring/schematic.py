"""Which part goes on which pin, for any board's row.

The board's middle is at x = 0 and its top pins at y = 0. Every pin has a level track of its own,
to the left or the right, so no wires cross.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mouthful.image import boards
from mouthful.image.boards import Board, Pinout
from mouthful_core.defaults import NO_PIN
from tools.draw_wiring import svg
from tools.draw_wiring.buttons import buttons
from tools.draw_wiring.svg import Point, box, disc, text
from tools.draw_wiring.symbols import Wire

_LEFT, _RIGHT = -1, 1
_PITCH, _BOTTOM_PITCH = 34, 44
_PAST_LABELS = 250  # along a track, where a wire can rise without meeting anything
_ABOVE_BOARD = -62
# A shorter edge is counted at a glance, and numbers could be taken for those printed on it.
_FEWEST_PINS_TO_NUMBER = 24
_UNUSED = "#8fb89f"


class Pin(NamedTuple):
    name: str
    way: int
    lead: Sequence[Point]  # from the pin to the start of its track
    name_at: Point
    name_anchor: str


def schematic_svg(board: Board, title: str) -> str:
    pinout = board.pinout
    half_width = max(100, (len(pinout.bottom.split()) + 1) * _BOTTOM_PITCH // 2)
    rows = max(len(pinout.left.split()), len(pinout.right.split()))
    foot = (rows + bool(pinout.bottom)) * _PITCH
    pins = list(_edge_pins(pinout, half_width, foot))
    pads = list(_pads(pinout, half_width, foot))
    wired = list(_wires(pins + pads, pinout.supply, boards.with_defaults(board, {})))
    used = [pin for pin, _ in wired]

    shapes = [
        text((0, -140), title, size=22),
        box((0, (foot - _PITCH) / 2), 2 * half_width, foot + _PITCH, svg.GREEN, rx=10),
        box((0, -_PITCH), 56, 36, svg.METAL, rx=4),
        text((0, -_PITCH), "USB"),
        *(wire for _, wire in wired),
    ]
    for number, pin in enumerate(pins, 1):
        pad, ink = (svg.GOLD, svg.WHITE) if pin in used else (_UNUSED, _UNUSED)
        shapes += [
            disc(pin.lead[0], 11, pad),
            text(pin.name_at, pin.name, pin.name_anchor, 14, ink),
        ]
        if len(pins) >= _FEWEST_PINS_TO_NUMBER:
            shapes.append(text(pin.lead[0], str(number), size=12))
    for pin in (pad for pad in pads if pad in used):
        name = text(pin.name_at, f"{pin.name} pad", pin.name_anchor, 14)
        shapes += [box(pin.lead[0], 16, 16, svg.GOLD), name]

    y = max(foot, *(pin.lead[-1][1] for pin in used)) + 16
    for note in _notes(pinout):
        y += 22
        shapes.append(text((0, y), note, size=14, fill=svg.QUIET))
    reach = half_width + 410
    return svg.sheet(f"How the parts connect: {title}", (-reach, -175), (reach, y + 30), shapes)


def _edge_pins(pinout: Pinout, half_width: int, foot: int) -> Iterator[Pin]:
    """Anticlockwise from the USB socket, as pins are numbered."""
    yield from _side_pins(pinout.left, _LEFT, half_width)
    bottom = pinout.bottom.split()
    for index, name in enumerate(bottom):
        x, y = (index - (len(bottom) - 1) / 2) * _BOTTOM_PITCH, foot - 14
        way, depth = (_LEFT, index) if x < 0 else (_RIGHT, len(bottom) - 1 - index)
        track = foot + (depth + 1) * _PITCH
        lead = [(x, y), (x, track), (way * (half_width + 38), track)]
        yield Pin(name, way, lead, (x, y - 22), "middle")
    yield from reversed(list(_side_pins(pinout.right, _RIGHT, half_width)))


def _side_pins(names: str, way: int, half_width: int, top: int = 0) -> Iterator[Pin]:
    for row, name in enumerate(names.split()):
        x, y = way * (half_width - 14), top + row * _PITCH
        lead = [(x, y), (way * (half_width + 38), y)]
        yield Pin(name, way, lead, (x - way * 17, y), "end" if way == _RIGHT else "start")


def _pads(pinout: Pinout, half_width: int, foot: int) -> Iterator[Pin]:
    """A row does not say where they lie, so they are listed under the bottom pins' tracks."""
    tracks = (len(pinout.bottom.split()) + 1) // 2
    return _side_pins(pinout.pads, _RIGHT, half_width, foot + (tracks + 1) * _PITCH)


def _wires(pins: list[Pin], supply: str, settings: Mapping[str, Any]) -> Iterator[tuple[Pin, str]]:
    named = {pin.name: pin for pin in reversed(pins)}
    started: list[tuple[Pin, Wire]] = []

    def start(pin: Pin, colour: str = svg.INK) -> Wire:
        started.append((pin, Wire(pin.lead, pin.way, colour)))
        return started[-1][1]

    def gpio(number: int) -> Wire:
        return start(named[f"GP{number}"])

    gpio(settings["ring_pin"]).resistor().run(36).ring().label("Ring DIN")
    gpio(settings["sda_pin"]).run(80).screen().label("Screen SDA")
    gpio(settings["scl_pin"]).run(80).screen().label("Screen SCL")
    if settings["piezo_pin"] != NO_PIN:
        gpio(settings["piezo_pin"]).piezo().run(52).ground().label("Passive piezo")
    for button in buttons(settings):
        gpio(button.gpio).button(button.colour).run(52).ground().label(f"Button {button.name}")
    start(named["GND"]).run(92).ground().label("Ground")
    start(named["3V3"], svg.ORANGE).run(80).screen().label("Screen VCC")
    start(named[supply], svg.RED).run(_PAST_LABELS + 14).ring().label("Ring +")
    yield from ((pin, wire.svg()) for pin, wire in started)
    yield named[supply], "\n".join(_above_board(named[supply]))


def _above_board(supply: Pin) -> Iterator[str]:
    """The battery on the side of its pin, and on the other side what goes only to ground."""
    (x, y), way = supply.lead[-1], supply.way
    fork = x + way * _PAST_LABELS
    battery = Wire([*supply.lead, (fork, y), (fork, _ABOVE_BOARD)], -way, svg.RED)
    yield battery.run(30).diode().run(36).switch().run(30).battery().run(32).ground().svg()
    yield disc((fork, y), 4.5, svg.RED)
    for row, (part, name) in enumerate([(Wire.screen, "Screen GND"), (Wire.ring, "Ring GND")]):
        lead = [(-x - way * along, _ABOVE_BOARD - row * _PITCH) for along in (18, 80)]
        yield Wire(lead[::-1], way).ground().svg()
        yield part(Wire(lead, -way)).label(name).svg()


def _notes(pinout: Pinout) -> Iterator[str]:
    yield (
        "Seen from the side with the BOOT button. Go by each pin's place: "
        "a board may print another name beside it."
    )
    yield (
        "Every ground symbol is the same wire, to any GND pin. "
        f"The diode's stripe faces {pinout.supply}. "
        "The screen, piezo and battery are optional."
    )
    # Only a VSYS pin has a diode between it and the USB socket.
    if pinout.supply != "VSYS":
        yield f"{pinout.supply} is also USB's supply: switch the battery off before you plug in."
