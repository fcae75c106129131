"""The whole gadget: what is printed, what goes in it, and what must be able to reach it."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from hardware.case import placed_parts
from hardware.case.back import back, ring_bar
from hardware.case.caps import cap
from hardware.case.deck_plate import deck
from hardware.case.door import door
from hardware.case.front import front
from hardware.case.layout import KEYS, Key, Layout
from hardware.case.solids import Manifold, bounds
from hardware.case.trial_piece import trial_piece


class Tier(IntEnum):
    """The order in which things are stacked, from the guessers' side."""

    DOOR = -2
    CELLS = -1
    BACK = 0
    RING = 1
    BAR = 2
    CRADLED = 3
    PICO = 4
    DECK = 5
    ON_DECK = 6
    CAPS = 7
    PANE = 8
    FRONT = 9


class Body(NamedTuple):
    solid: Manifold
    tier: Tier
    rests_on: tuple[str, ...] = ()  # it must touch these, and keep clear of all else


Bodies = dict[str, Body]


class Model(NamedTuple):
    layout: Layout
    bodies: Bodies
    screws: list[placed_parts.Screwed]
    outside_objects: Bodies  # they come from outside, and so do not count towards its size


def build(layout: Layout) -> Model:
    bodies = {
        "door": Body(door(layout), Tier.DOOR, ("back",)),
        "cells": Body(placed_parts.cells(layout), Tier.CELLS, ("holder",)),
        "back": Body(back(layout), Tier.BACK),
        "pixels": Body(placed_parts.pixels(layout), Tier.RING, ("back", "ring")),
        "ring's parts": Body(placed_parts.ring_small_parts(layout), Tier.RING, ("ring", "pixels")),
        "ring": Body(placed_parts.ring_board(layout), Tier.RING),
        "ring-bar": Body(ring_bar(layout), Tier.BAR, ("ring",)),
        "holder": Body(placed_parts.holder(layout), Tier.CRADLED, ("deck",)),
        "piezo": Body(placed_parts.piezo(layout), Tier.CRADLED),
        "switch": Body(placed_parts.slide_switch(layout), Tier.CRADLED),
        "Pico": Body(placed_parts.pico_board(layout), Tier.PICO, ("deck",)),
        "USB socket": Body(placed_parts.usb_socket(layout), Tier.PICO, ("Pico",)),
        "BOOTSEL": Body(placed_parts.bootsel_button(layout), Tier.PICO, ("Pico",)),
        "deck": Body(deck(layout), Tier.DECK, ("back",)),
        "nut": Body(placed_parts.nut(layout), Tier.ON_DECK, ("deck",)),
        "screen": Body(placed_parts.screen_board(layout), Tier.ON_DECK, ("deck",)),
        "glass": Body(placed_parts.glass(layout), Tier.ON_DECK, ("screen",)),
        **dict(part for key in KEYS for part in key_bodies(layout, key)),
        "pane": Body(placed_parts.pane(layout), Tier.PANE, ("front",)),
        "front": Body(front(layout), Tier.FRONT, ("back", "deck")),
    }
    outside_objects = {
        "USB plug": Body(placed_parts.usb_plug(layout), Tier.PICO, ("USB socket",)),
        "paper clip": Body(placed_parts.paper_clip(layout), Tier.PICO, ("BOOTSEL",)),
        "Reader's sight": Body(placed_parts.sight(layout), Tier.PANE, ("pane",)),
    }
    return Model(layout, bodies, placed_parts.screws(layout), outside_objects)


def key_bodies(layout: Layout, key: Key, pressed_mm: float = 0.0) -> Iterator[tuple[str, Body]]:
    button = f"button {key.name}"
    yield (
        button,
        Body(placed_parts.key_switch(layout, key.centre, pressed_mm), Tier.ON_DECK, ("deck",)),
    )
    placed = cap(key.cap).translate((*key.centre, layout.plunger_z - pressed_mm))
    yield f"cap {key.name}", Body(placed, Tier.CAPS, (button,))


def prints(model: Model) -> dict[str, Manifold]:
    """One of each printed part, by its file's name, lying as it is printed."""
    upright = {name: model.bodies[name].solid for name in ("back", "deck", "door", "ring-bar")}
    upright["test-piece"] = trial_piece(model.layout)
    face_down = {"front": model.bodies["front"].solid}
    face_down |= {key.cap.name: cap(key.cap) for key in KEYS}
    turned_over = {name: solid.rotate((0, 180, 0)) for name, solid in face_down.items()}
    return {name: _on_the_bed(solid) for name, solid in (upright | turned_over).items()}


def _on_the_bed(solid: Manifold) -> Manifold:
    low, high = bounds(solid)
    x, y, _ = (low + high) / 2
    # Cuts leave slivers, whose corners an STL's coarser numbers would run together.
    return solid.translate((-x, -y, -low[2])).as_original().simplify(0.005)
