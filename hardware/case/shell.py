"""What the front and the back have in common: a rounded tray, and the place for a USB plug."""

import math

from hardware.case.bought_parts import Patch
from hardware.case.layout import (
    CORNER_MM,
    FACE_MM,
    FIT_MM,
    HEIGHT_MM,
    PICO_Y,
    WIDTH_MM,
    Layout,
    grown,
)
from hardware.case.solids import (
    BEYOND_MM,
    CrossSection,
    Manifold,
    between,
    lofted,
    prism,
    rectangle,
)

_EDGE_MM = 2.4
_PLUG_RECESS_MM = 0.8


def outline(inset_mm: float = 0.0) -> CrossSection:
    return rectangle(grown(Patch(0, 0, WIDTH_MM, HEIGHT_MM), -inset_mm), CORNER_MM - inset_mm)


def tray(depth_mm: float, wall_mm: float) -> Manifold:
    """Face down on z = 0. Its rounded edge ends as a 45° slope, which needs no support."""
    angles = [math.radians(degrees) for degrees in (45, 30, 15, 0)]
    arc = [(_EDGE_MM * (1 - math.cos(a)), _EDGE_MM * (1 - math.sin(a))) for a in angles]
    profile = [(sum(arc[0]), 0.0), *arc, (0.0, depth_mm)]
    outside = lofted(*((outline(inset_mm), z) for inset_mm, z in profile))
    return outside - prism(outline(wall_mm), FACE_MM, BEYOND_MM)


def plug_recess(layout: Layout) -> Manifold:
    """Lets a plug with a short nose go home."""
    half_width_mm = layout.pico.plug_width_mm / 2 + 2 * FIT_MM
    half_height_mm = layout.pico.plug_height_mm / 2 + 2 * FIT_MM
    return between(
        (-BEYOND_MM, PICO_Y - half_width_mm, layout.usb_z - half_height_mm),
        (-WIDTH_MM / 2 + _PLUG_RECESS_MM, PICO_Y + half_width_mm, layout.usb_z + half_height_mm),
    )
