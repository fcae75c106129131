"""Whether it all goes together. Each check yields a sentence for each fault that it finds."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

import numpy as np

from hardware.case.layout import KEYS, LIMIT_MM
from hardware.case.model import Bodies, Body, Model, Tier, key_bodies
from hardware.case.solids import Manifold, bounds, tube, union
from hardware.case.wires import ROOM_MM, Wire

GAP_MM = 0.15
BITE_MM = 2.0
PIEZO_APART_MM = 8.0

_TOUCH_MM = 0.02
_SLIVER_MM3 = 0.02  # left by rounding, where two faces lie on each other
_LIFTS_MM = (0.5, 1, 2, 3, 4, 6, 8, 10, 12, 14, 16)
_TILTS_DEGREES = (1, 3, 6, 9)


def faults(model: Model, wires: list[Wire]) -> Iterator[str]:
    yield from oversize(model)
    yield from clashes(model.bodies | model.outside_objects)
    yield from pressed_clashes(model)
    yield from screw_faults(model)
    yield from unreachable_screws(model)
    yield from pinched_wires(model, wires)
    yield from piezo_crosstalk(wires)
    yield from blocked_ways_in(model.bodies)
    yield from door_faults(model)


def size_mm(model: Model) -> list[float]:
    solids = [each.solid for each in model.bodies.values()] + [each.solid for each in model.screws]
    corners = [corner for solid in solids for corner in bounds(solid)]
    return [float(extent) for extent in np.ptp(corners, axis=0)]


def oversize(model: Model) -> Iterator[str]:
    for way, has_mm, limit_mm in zip(
        ("wide", "high", "deep"), size_mm(model), LIMIT_MM, strict=True
    ):
        if has_mm > limit_mm:
            yield f"It is {has_mm:.1f} mm {way}, and the limit is {limit_mm:g}."


def clashes(bodies: Bodies) -> Iterator[str]:
    for one, other in combinations(bodies.items(), 2):
        yield from _clash(*one, *other)


def pressed_clashes(model: Model) -> Iterator[str]:
    layout = model.layout
    for key in KEYS:
        pressed = dict(key_bodies(layout, key, layout.key_switch.travel_mm))
        name = f"cap {key.name}"
        for other in (model.bodies | pressed).items():
            if other[0] != name:
                yield from _clash(f"{name}, pressed,", pressed[name], *other)


def screw_faults(model: Model) -> Iterator[str]:
    for screw in model.screws:
        for name, body in (model.bodies | model.outside_objects).items():
            if name == screw.bites:
                yield from _overlap(f"The tip of {screw.name}", screw.core, name, body.solid)
                thread = screw.solid ^ body.solid
                low, high = bounds(thread)
                if thread.is_empty() or high[2] - low[2] < BITE_MM:
                    yield f"{screw.name} has less than {BITE_MM:g} mm of thread in {name}."
            else:
                yield from _clash(
                    screw.name, Body(screw.solid, body.tier, (screw.clamps,)), name, body
                )


def unreachable_screws(model: Model) -> Iterator[str]:
    """A screw goes in when the two parts that it joins are together, with all between them."""
    for screw in model.screws:
        low, high = sorted(model.bodies[name].tier for name in (screw.bites, screw.clamps))
        for name, body in model.bodies.items():
            if low <= body.tier <= high:
                yield from _overlap(f"A driver on {screw.name}", screw.driver, name, body.solid)


def pinched_wires(model: Model, wires: Iterable[Wire]) -> Iterator[str]:
    """Wires may cross each other, since they bend."""
    solids = {name: body.solid for name, body in (model.bodies | model.outside_objects).items()}
    solids |= {screw.name: screw.solid for screw in model.screws}
    for wire in wires:
        room = wire.solid()
        for name, solid in solids.items():
            if name not in (wire.start.body, wire.finish.body):
                yield from _overlap(wire.name, room, name, solid)


def piezo_crosstalk(wires: list[Wire]) -> Iterator[str]:
    """The piezo's edges could be read as presses. Its pin is beside one, so only runs count."""
    piezo = [wire for wire in wires if wire.start.body == "piezo"]
    buttons = [wire for wire in wires if wire.start.body.startswith("button")]
    for one, other in product(piezo, buttons):
        gap_mm = tube(one.run, ROOM_MM).min_gap(tube(other.run, ROOM_MM), PIEZO_APART_MM)
        if gap_mm < PIEZO_APART_MM:
            yield f"{one.name} runs {gap_mm:.1f} mm from {other.name}."


def blocked_ways_in(bodies: Bodies) -> Iterator[str]:
    """Each tier must go straight onto those before it, and the cells in from the other side."""

    def tiers(low: int, high: int) -> Manifold:
        return union(body.solid for body in bodies.values() if low <= body.tier <= high)

    for tier in sorted({body.tier for body in bodies.values()} - {Tier.DOOR, Tier.BACK}):
        way, last = (-1, Tier.FRONT) if tier == Tier.CELLS else (1, tier - 1)
        moving, there = tiers(tier, tier), tiers(Tier.BACK, last)
        if any(_meet(moving.translate((0, 0, way * lift_mm)), there) for lift_mm in _LIFTS_MM):
            names = (name for name, body in bodies.items() if body.tier == tier)
            yield f"Something is in the way of putting in {', '.join(names)}."


def door_faults(model: Model) -> Iterator[str]:
    """Without its screw the door must tilt open, and with it the lower edge must stay hooked."""
    door = model.bodies["door"].solid
    around = union(model.bodies[name].solid for name in ("back", "holder", "cells"))
    (_, low_y, low_z), (_, high_y, _) = bounds(door)

    def tilted(about_y: float, degrees: float) -> Manifold:
        return (
            door.translate((0, -about_y, -low_z))
            .rotate((degrees, 0, 0))
            .translate((0, about_y, low_z))
        )

    if any(_meet(tilted(low_y, -degrees), around) for degrees in _TILTS_DEGREES):
        yield "The door cannot be tilted open."
    if not _meet(tilted(high_y, _TILTS_DEGREES[0]), around):
        yield "The door's lower edge can be lifted with the screw in."


def _clash(name: str, body: Body, other_name: str, other: Body) -> Iterator[str]:
    is_resting = other_name in body.rests_on or name in other.rests_on
    gap_mm = GAP_MM
    if _are_near(body.solid, other.solid):
        gap_mm = body.solid.min_gap(other.solid, GAP_MM)
    if gap_mm < _TOUCH_MM and _meet(body.solid, other.solid):
        yield from _overlap(name, body.solid, other_name, other.solid)
    elif is_resting and gap_mm > _TOUCH_MM:
        yield f"{name} does not reach {other_name}."
    elif not is_resting and gap_mm < GAP_MM:
        yield f"{name} is only {gap_mm:.2f} mm from {other_name}."


def _overlap(name: str, solid: Manifold, other_name: str, other: Manifold) -> Iterator[str]:
    if _meet(solid, other):
        largest = max((solid ^ other).decompose(), key=Manifold.volume)
        x, y, z = np.mean(bounds(largest), axis=0)
        yield f"{name} runs into {other_name}, near x {x:.0f}, y {y:.0f}, z {z:.0f}."


def _meet(one: Manifold, other: Manifold) -> bool:
    return _are_near(one, other) and bool((one ^ other).volume() > _SLIVER_MM3)


def _are_near(one: Manifold, other: Manifold) -> bool:
    """By their boxes, which is quick."""
    (low, high), (other_low, other_high) = bounds(one), bounds(other)
    return bool(np.all(low < other_high + GAP_MM) and np.all(other_low < high + GAP_MM))
