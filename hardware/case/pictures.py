"""The guide's pictures, and more views for whoever changes the model."""

from collections.abc import Iterable, Mapping

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from hardware.case import bought_parts
from hardware.case.back import back_lettering
from hardware.case.front import front_lettering
from hardware.case.layout import (
    CORNER_SCREWS,
    GO,
    INSIDE_Y,
    PICO_Y,
    PIEZO_X,
    SCREEN_CENTRE,
    TEAM_KEYS,
)
from hardware.case.lettering import roboto
from hardware.case.model import Model, Tier
from hardware.case.renderer import Camera, Painted, Photo, photograph
from hardware.case.solids import Manifold, Place, bounds, rod, union
from hardware.case.wires import Wire

Scene = dict[str, Painted]

_INK, _STEEL, _BOARD, _PLASTIC = "#24272e", "#b4bac2", "#2f8f57", "#4a4d55"
_GLOW, _WIRE, _CUT = "#ffb020", "#d2382f", "#a8a08c"
# By a body's name, or else by the first word of it.
_COLOURS = {
    **dict.fromkeys(("back", "front", "pixels", "BOOTSEL"), "#f4f2ec"),
    **dict.fromkeys(("deck", "ring-bar"), "#e3c58f"),
    **dict.fromkeys(("nut", "USB socket", "switch"), _STEEL),
    **dict.fromkeys(("ring", "ring's parts", "piezo", "holder", "button"), _PLASTIC),
    "door": "#cfdbe8",
    "cells": "#c9873a",
    "Pico": _BOARD,
    "screen": "#2b4f9e",
    "glass": _INK,
    "pane": "#3a4a5c",
    "cap": "#9aa1ab",
    "cap GO": "#3fae5a",
    "cap A": _GLOW,
    "cap B": "#3d7bf0",
    "cap C": "#6fe0b8",
    "cap D": "#e5443a",
    "cap E": "#f58ac4",
}
# Each tier's lift, and what to call the body that stands for it.
_LAYERS = {
    Tier.DOOR: (-84, "door", "Door"),
    Tier.CELLS: (-58, "cells", "Three AAA cells"),
    Tier.BACK: (0, "back", "Back"),
    Tier.RING: (62, "ring", "Ring"),
    Tier.BAR: (74, "ring-bar", "Ring bar"),
    Tier.CRADLED: (92, "holder", "Piezo, switch, holder"),
    Tier.PICO: (130, "Pico", "Pico"),
    Tier.DECK: (170, "deck", "Deck"),
    Tier.ON_DECK: (216, "button GO", "Buttons, screen, nut"),
    Tier.CAPS: (262, "cap GO", "Caps"),
    Tier.PANE: (280, "pane", "Pane"),
    Tier.FRONT: (342, "front", "Front"),
}
_SIDES = {
    "reader": Camera(0, 0),
    "guessers": Camera(180, 0),
    "left": Camera(-90, 0),
    "right": Camera(90, 0),
    "top": Camera(0, 90),
    "bottom": Camera(0, -90),
}
_CAPTION_PIXELS, _CAPTIONS_WIDTH_PIXELS = 20, 230


def guide_pictures(model: Model, wires: list[Wire]) -> dict[str, Image.Image]:
    closed = _closed(model)
    return {
        "reader": photograph(closed, Camera(-24, -22, 5)).image,
        "guessers": photograph(closed, Camera(204, 24, 5)).image,
        "exploded": _exploded(model),
        "in-the-back": _in_the_back(model),
        "on-the-deck": _on_the_deck(model, wires),
    }


def views(model: Model, wires: list[Wire]) -> dict[str, Image.Image]:
    """From all six sides, and cut through each place where parts lie close."""
    layout = model.layout
    closed = _closed(model)
    plugged = [*closed, *_wires(wires), Painted(model.outside_objects["USB plug"].solid, _INK)]
    # The side from which each is seen, and how far it is from the origin, away from that side.
    cuts = {
        "usb": ("bottom", PICO_Y),
        "bootsel": ("bottom", layout.bootsel[1]),
        "team-keys": ("bottom", TEAM_KEYS[0].centre[1]),
        "go-and-screen": ("bottom", GO.centre[1]),
        "screen-plug": ("bottom", SCREEN_CENTRE[1]),
        "piezo-and-switch": ("left", PIEZO_X),
        "cells-and-door": ("left", layout.battery.x),
        "corner-screws": ("left", CORNER_SCREWS[0][0]),
        "behind-the-deck": ("guessers", layout.ring_back_z + 3),
        "under-the-deck": ("reader", -layout.pico_top_z - 0.5),
        "over-the-deck": ("reader", -layout.plunger_z - 2),
    }
    photos = {f"side-{name}": photograph(closed, camera) for name, camera in _SIDES.items()}
    shells = model.bodies["back"].solid + model.bodies["front"].solid
    for name, (side, from_mm) in cuts.items():
        camera = _SIDES[side]._replace(pixels_per_mm=12)
        away = -camera.axes[2].round()
        halves = [Painted(solid.trim_by_plane(away, from_mm), colour) for solid, colour in plugged]
        # The shells' cut faces are darker, to tell them from the walls behind.
        faces = shells.trim_by_plane(away, from_mm - 0.05).trim_by_plane(-away, -from_mm)
        photos[f"cut-{name}"] = photograph([*halves, Painted(faces, _CUT)], camera)
    return {name: photo.image for name, photo in photos.items()}


def _exploded(model: Model) -> Image.Image:
    camera = Camera(0, -62, 3.5)
    scene = {}
    for name, (solid, colour) in _scene(model, Tier).items():
        lift_mm, *_ = _LAYERS[model.bodies[name].tier]
        scene[name] = Painted(solid.rotate((0, 0, 14)).translate((0, 0, lift_mm)), colour)
    captions = {text: _rightmost(scene[name].solid) for _, name, text in _LAYERS.values()}
    return _captioned(photograph(list(scene.values()), camera), captions)


def _in_the_back(model: Model) -> Image.Image:
    layout = model.layout
    scene = _scene(model, (Tier.BACK, Tier.RING, Tier.BAR, Tier.CRADLED))
    ring, z = layout.ring, layout.ring_back_z
    pads = {"IN": ring.data_pad, "PWR": ring.power_pad, "GND": ring.ground_pad}
    captions = {f"Ring's {name}": (*layout.on_ring(pad), z) for name, pad in pads.items()}
    for sign, pin in zip("+−", layout.battery_pins, strict=True):
        captions[f"Holder's {sign}"] = (*pin, layout.deck_back_z)
    captions["Switch"] = _middle(scene["switch"].solid)
    captions["Piezo"] = (PIEZO_X, 1 - INSIDE_Y, layout.piezo_z)
    captions["Ring bar"] = _middle(scene["ring-bar"].solid)
    return _captioned(photograph(list(scene.values()), Camera(0, 0, 5)), captions)


def _on_the_deck(model: Model, wires: list[Wire]) -> Image.Image:
    layout = model.layout
    scene = _scene(model, (Tier.PICO, Tier.DECK, Tier.ON_DECK))
    in_front = _wires(wire for wire in wires if wire.is_on_front)
    captions = {f"Pico's pin {n}": (*layout.pico_pin(n), layout.deck_back_z) for n in (20, 21)}
    captions["Nut"] = _middle(scene["nut"].solid)
    captions["Screen's plug"] = (*layout.on_screen(layout.screen.plug)[:2], layout.screen_back_z)
    return _captioned(photograph([*scene.values(), *in_front], Camera(0, 0, 5)), captions)


def _scene(model: Model, tiers: Iterable[Tier]) -> Scene:
    return {
        name: Painted(body.solid, _COLOURS.get(name) or _COLOURS[name.split()[0]])
        for tier in tiers
        for name, body in model.bodies.items()
        if body.tier == tier
    }


def _closed(model: Model) -> list[Painted]:
    screws = (Painted(screw.solid, _STEEL) for screw in model.screws)
    return [*_scene(model, Tier).values(), *screws, *_paint_and_light(model)]


def _wires(wires: Iterable[Wire]) -> list[Painted]:
    return [Painted(wire.solid(bought_parts.WIRE_MM), _WIRE) for wire in wires]


def _paint_and_light(model: Model) -> list[Painted]:
    """The letters filled with paint, and the ring lit through its skin."""
    layout = model.layout
    radius_mm = layout.ring.pixel_circle_mm / 2
    spots = (layout.from_ring_centre(radius_mm, degrees) for degrees in layout.pixel_degrees)
    return [
        Painted(front_lettering(layout) + back_lettering(layout), _INK),
        Painted(union(rod(spot, layout.ring.pixel_mm, -0.05, 0) for spot in spots), _GLOW),
    ]


def _middle(solid: Manifold) -> Place:
    x, y, z = np.mean(bounds(solid), axis=0)
    return x, y, z


def _rightmost(solid: Manifold) -> Place:
    _, (right_x, _, _) = bounds(solid)
    return _middle(solid.trim_by_plane((1, 0, 0), right_x - 0.5))


def _captioned(photo: Photo, captions: Mapping[str, Place]) -> Image.Image:
    """In a column on the right, each with a line to its place."""
    width, height = photo.image.size
    page = Image.new("RGB", (width + _CAPTIONS_WIDTH_PIXELS, height + _CAPTION_PIXELS), "white")
    page.paste(photo.image)
    pen = ImageDraw.Draw(page)
    font = ImageFont.truetype(
        roboto("Regular"), _CAPTION_PIXELS, layout_engine=ImageFont.Layout.BASIC
    )
    spots = {text: photo.pixel_at(place) for text, place in captions.items()}
    text_y = 0.0
    for text, (x, y) in sorted(spots.items(), key=lambda spot: (spot[1][1], -spot[1][0])):
        text_y = max(y, text_y + _CAPTION_PIXELS + 6)
        pen.line((x, y, width + 8, text_y), "#0a84c8", 2)
        pen.circle((x, y), 4, "#0a84c8", "white")
        pen.text((width + 14, text_y), text, _INK, font, "lm")
    return page
