"""Every wire: what it joins, a way that it can take, and how long to cut it."""

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from hardware.case import bought_parts
from hardware.case.bought_parts import Patch, Point
from hardware.case.layout import (
    BACK,
    GO,
    INSIDE_X,
    INSIDE_Y,
    KEYS,
    NEXT,
    PICO_BOSS_MM,
    PIEZO_X,
    SLIDE_X,
    TEAM_KEYS,
    WIDTH_MM,
    Key,
    Layout,
)
from hardware.case.model import Model
from hardware.case.solids import CrossSection, Manifold, Place, block, tube, union
from mouthful.image.boards import PICO
from mouthful_core.defaults import HARDWARE

# A wire is given twice its own thickness.
ROOM_MM = 2 * bought_parts.WIRE_MM
PIN_NAMES = dict(enumerate([*PICO.pinout.left.split(), *PICO.pinout.right.split()[::-1]], 1))

_SPARE_MM = 20  # for stripping, and for slack
_LEFT, _RIGHT = -1, 1
_UPPER, _LOWER = 1, -1


class End(NamedTuple):
    body: str
    terminal: str
    lead: list[Place]  # from the joint, out into the open
    sleeved: str = ""  # a part that is soldered into the lead's last stretch

    @property
    def name(self) -> str:
        through = f", through the {self.sleeved}" if self.sleeved else ""
        return f"{self.body[0].upper()}{self.body[1:]}, {self.terminal}{through}"


class Wire(NamedTuple):
    start: End
    finish: End
    is_on_front: bool  # of the deck
    run: list[Place]  # level, between the two leads

    @property
    def path(self) -> list[Place]:
        return [*self.start.lead, *self.run, *reversed(self.finish.lead)]

    @property
    def name(self) -> str:
        return f"the wire from {self.start.body} ({self.start.terminal})"

    def solid(self, diameter_mm: float = ROOM_MM) -> Manifold:
        wire = tube(self.path, diameter_mm)
        return (
            wire + tube(self.start.lead[-2:], bought_parts.SLEEVE_MM)
            if self.start.sleeved
            else wire
        )


def wires(model: Model) -> list[Wire]:
    layout = model.layout
    sides = [
        (True, _front_z(layout), _front_ends(layout)),
        (False, _back_z(layout), _back_ends(layout)),
    ]
    routed = []
    for is_on_front, z, ends in sides:
        obstacles = _obstacles(model, z)
        for start, finish in ends:
            way = _way_round(obstacles, start.lead[-1][:2], finish.lead[-1][:2])
            routed.append(Wire(start, finish, is_on_front, [(x, y, z) for x, y in way]))
    return routed


def cut_mm(layout: Layout, wire: Wire) -> int:
    """Behind the deck a wire must also reach while the deck lies open, turned over to the left."""
    length_mm = sum(math.dist(*stretch) for stretch in pairwise(wire.path))
    if not wire.is_on_front and wire.finish.body == "Pico":
        x, y, _ = wire.finish.lead[0]
        opened_mm = math.dist(wire.start.lead[0][:2], (-WIDTH_MM - x, y)) + layout.seam_z
        length_mm = max(length_mm, opened_mm)
    return 10 * math.ceil((length_mm + _SPARE_MM) / 10)


def wire_table(layout: Layout, routed: list[Wire]) -> str:
    """In Markdown, for the guide."""
    rows = ["| Wire | From | To | Cut to |", "|---|---|---|---|"]
    for number, wire in enumerate(routed, 1):
        length = "its own cable" if wire.start.body == "screen" else f"{cut_mm(layout, wire)} mm"
        rows.append(f"| {number} | {wire.start.name} | {wire.finish.name} | {length} |")
    return "".join(f"{row}\n" for row in rows)


def pin_number(name: str) -> int:
    return next(number for number, each in PIN_NAMES.items() if each == name)


def _front_z(layout: Layout) -> float:
    return layout.deck_front_z + PICO_BOSS_MM + ROOM_MM * 3 / 4


def _back_z(layout: Layout) -> float:
    return layout.pico_top_z - layout.pico.socket_height_mm - ROOM_MM


def _gpio(setting: str) -> int:
    return pin_number(f"GP{HARDWARE[setting]}")


def _front_ends(layout: Layout) -> Iterator[tuple[End, End]]:
    """Each button's legs are joined across it, so the ground goes in at one and out at another."""

    def pin(number: int) -> End:
        return _pin(layout, number, layout.deck_back_z)

    pins = [pin_number(f"GP{gpio}") for gpio in HARDWARE["team_pins"]]
    pins += [_gpio(f"{key.name.lower()}_pin") for key in KEYS[len(TEAM_KEYS) :]]
    for key, number in zip(KEYS, pins, strict=True):
        side = _RIGHT if key.centre[0] < layout.pico_pin(number)[0] else _LEFT
        yield _leg(layout, key, _UPPER, side), pin(number)
    yield _leg(layout, TEAM_KEYS[0], _LOWER, _LEFT), pin(28)
    for one, other in pairwise(TEAM_KEYS):
        yield _leg(layout, one, _LOWER, _RIGHT), _leg(layout, other, _LOWER, _LEFT)
    yield _leg(layout, TEAM_KEYS[-1], _LOWER, _RIGHT), _leg(layout, GO, _LOWER, _RIGHT)
    yield _leg(layout, NEXT, _LOWER, _LEFT), pin(13)
    yield _leg(layout, NEXT, _LOWER, _RIGHT), _leg(layout, BACK, _LOWER, _LEFT)

    x, y, width_mm, _ = layout.on_screen(layout.screen.plug)
    z = layout.screen_back_z - layout.screen.parts_behind_mm / 2
    lead = [(x + width_mm / 2, y, z), (x + width_mm / 2 + ROOM_MM, y, z)]
    cable = {"blue": _gpio("sda_pin"), "yellow": _gpio("scl_pin"), "black": 8}
    for colour, number in (cable | {"red": pin_number("3V3")}).items():
        yield End("screen", colour, lead), pin(number)


def _back_ends(layout: Layout) -> Iterator[tuple[End, End]]:
    def pin(number: int) -> End:
        return _pin(layout, number, layout.pico_top_z)

    z, ring, supply = _back_z(layout), layout.ring, pin(pin_number("VSYS"))
    x, y = layout.on_ring(ring.data_pad)
    sleeve = [(x, y - 2, z), (x, y - 2 - bought_parts.SLEEVE_LENGTH_MM, z)]
    yield (
        End("ring", "IN", [(x, y, layout.ring_back_z), *sleeve], "resistor"),
        pin(_gpio("ring_pin")),
    )
    for name, pad, to in (("PWR", ring.power_pad, supply), ("GND", ring.ground_pad, pin(38))):
        yield End("ring", name, [(*layout.on_ring(pad), layout.ring_back_z)]), to

    y = -INSIDE_Y + layout.piezo.height_mm + layout.piezo.trimmed_pin_mm
    for side, name, number in ((_RIGHT, "one pin", _gpio("piezo_pin")), (_LEFT, "other pin", 23)):
        x = PIEZO_X + side * layout.piezo.pin_spacing_mm / 2
        yield End("piezo", name, [(x, y, layout.piezo_z)]), pin(number)

    switch = layout.slide_switch
    y = layout.slide_face_y - switch.depth_mm - switch.pin_length_mm
    sleeve = [(SLIDE_X - 2, y - 3, z), (SLIDE_X - 2, y - 3 - bought_parts.SLEEVE_LENGTH_MM, z)]
    yield End("switch", "middle pin", [(SLIDE_X, y, layout.slide_z), *sleeve], "diode"), supply
    on_pin = End(
        "switch", "pin nearest the cells", [(SLIDE_X + switch.pin_pitch_mm, y, layout.slide_z)]
    )
    plus, minus = layout.battery_pins
    yield _out_of_the_bay(layout, "+", plus), on_pin
    yield _out_of_the_bay(layout, "−", minus), pin(18)


def _pin(layout: Layout, number: int, z: float) -> End:
    return End("Pico", f"pin {number} ({PIN_NAMES[number]})", [(*layout.pico_pin(number), z)])


def _leg(layout: Layout, key: Key, row: int, side: int) -> End:
    across_mm, up_mm = layout.key_switch.leg_spacing_mm
    x, y = key.centre[0] + side * across_mm / 2, key.centre[1] + row * up_mm / 2
    z = layout.deck_front_z + ROOM_MM
    name = f"{'upper' if row == _UPPER else 'lower'} {'right' if side == _RIGHT else 'left'} leg"
    return End(f"button {key.name}", name, [(x, y, z), (x + side * 2, y, z)])


def _out_of_the_bay(layout: Layout, terminal: str, pin: Point) -> End:
    slot, z = layout.battery_slot, layout.seam_z
    end_x = slot.x - slot.width_mm / 2 + ROOM_MM
    return End("holder", terminal, [(*pin, z), (end_x, slot.y, z)])


def _obstacles(model: Model, z: float) -> CrossSection:
    """Where the middle of a wire at that height cannot be."""
    level = block(Patch(0, 0, WIDTH_MM, WIDTH_MM), z - ROOM_MM / 2, z + ROOM_MM / 2)
    solids = [*(body.solid for body in model.bodies.values()), *(s.solid for s in model.screws)]
    return union(solid ^ level for solid in solids).project().offset(ROOM_MM / 2 + 0.1)


def _way_round(obstacles: CrossSection, start: Point, finish: Point) -> list[Point]:
    """The shortest with at most one bend. Failing that it goes straight, for `fit` to report."""

    def is_open(one: Point, other: Point) -> bool:
        steps = np.linspace(one, other, 2 + int(4 * math.dist(one, other)))
        # Near its ends a wire is beside its own part.
        ends_mm = np.minimum(*(np.linalg.norm(steps - end, axis=1) for end in (start, finish)))
        return not any(obstacles.winding_number(steps[ends_mm > ROOM_MM]))

    if is_open(start, finish):
        return [start, finish]
    xs, ys = (range(-int(half_mm), int(half_mm), 2) for half_mm in (INSIDE_X, INSIDE_Y))
    grid: Iterator[Point] = product(xs, ys)
    bends = sorted(grid, key=lambda bend: math.dist(start, bend) + math.dist(bend, finish))
    ways = (
        [start, bend, finish] for bend in bends if is_open(start, bend) and is_open(bend, finish)
    )
    return next(ways, [start, finish])
