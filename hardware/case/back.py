"""The guessers' side: seats for the ring, cells, piezo and switch, and the bar over the ring."""

import math

from hardware.case import bought_parts, door
from hardware.case.bought_parts import Patch, Point, Ring
from hardware.case.layout import (
    BACK,
    BAR_DEGREES,
    BAR_MM,
    BAR_WIDTH_MM,
    CORNER_SCREWS,
    DIFFUSER_MM,
    DOOR_MM,
    FACE_MM,
    FIT_MM,
    HEIGHT_MM,
    INSIDE_X,
    INSIDE_Y,
    LEDGE_MM,
    M2_PILOT_MM,
    NEXT,
    PICO_Y,
    PIEZO_X,
    PIXEL_KEY_MM,
    PIXEL_SEAT_MM,
    POST_MM,
    RIB_MM,
    SLIDE_X,
    TEAM_KEYS,
    WALL_MM,
    WIDTH_MM,
    Layout,
    grown,
)
from hardware.case.lettering import ENGRAVING_MM, engraving
from hardware.case.shell import outline, plug_recess, tray
from hardware.case.solids import (
    BEYOND_MM,
    CrossSection,
    Manifold,
    between,
    block,
    hull,
    prism,
    rectangle,
    rod,
    rod_along_y,
    union,
)

SOUND_HOLE_MM = 2.5
BOOTSEL_HOLE_MM = bought_parts.PAPER_CLIP_MM + 0.8
SEAT_TOP_Z = PIXEL_SEAT_MM + PIXEL_KEY_MM

_PILLAR_MM = 4.0
_LIGHT_WELL_MM = 4.4


def back(layout: Layout) -> Manifold:
    deck_z, ring = layout.deck_back_z, layout.ring
    centre = layout.ring_centre
    guide_z = layout.pico_top_z - layout.pico.bootsel_height_mm - 1.5
    added = [
        tray(layout.seam_z, WALL_MM),
        prism(outline(WALL_MM / 2) - outline(WALL_MM + LEDGE_MM), FACE_MM, deck_z),
        rod(centre, ring.outer_mm + 2, FACE_MM, SEAT_TOP_Z)
        - rod(centre, ring.inner_mm - 2, FACE_MM, SEAT_TOP_Z),
        # A little short, so that the bar bears on the ring.
        *(rod(at, BAR_WIDTH_MM, FACE_MM, layout.ring_back_z - 0.3) for at in layout.bar_screws),
        *(_corner_post(corner, deck_z) for corner in CORNER_SCREWS),
        *(rod(pillar, _PILLAR_MM, FACE_MM, deck_z) for pillar in _pillars(layout)),
        rod(layout.bootsel, BOOTSEL_HOLE_MM + 2.4, FACE_MM, guide_z),
    ]
    removed = [
        back_lettering(layout),
        _data_arrow(layout),
        door.doorway(layout),
        plug_recess(layout),
        rod(layout.bootsel, BOOTSEL_HOLE_MM, 0, guide_z),
        *(rod(at, M2_PILOT_MM, FACE_MM - 1, layout.ring_back_z) for at in layout.bar_screws),
        *(door.countersunk_hole(layout.long_screw, corner) for corner in CORNER_SCREWS),
        *(
            pixel_well(ring, (ring.pixel_circle_mm / 2, 0))
            .rotate((0, 0, degrees))
            .translate((*centre, 0))
            for degrees in layout.pixel_degrees
        ),
    ]
    for housing, hollow in (_bay(layout), _piezo_cradle(layout), _slide_cradle(layout)):
        added.append(housing)
        removed.append(hollow)
    return union(added) - union([*removed, _pico_room(layout)])


def back_lettering(layout: Layout) -> Manifold:
    bootsel_x, bootsel_y = layout.bootsel
    words = {
        "BOOT": (bootsel_x + 11, bootsel_y),
        "ON": (SLIDE_X + 7, INSIDE_Y - 2.5),
        "OFF": (SLIDE_X - 8, INSIDE_Y - 2.5),
    }
    return union(engraving(word, centre, 4, mirrored=True) for word, centre in words.items())


def ring_bar(layout: Layout) -> Manifold:
    low_z, high_z = layout.ring_back_z, layout.ring_back_z + BAR_MM
    reach_mm = layout.ring.outer_mm / 2 - BAR_WIDTH_MM / 2
    ends = (layout.from_ring_centre(reach_mm, BAR_DEGREES + turn) for turn in (0, 180))
    hole_mm = layout.short_screw.thread_mm + 2 * FIT_MM
    holes = union(rod(screw, hole_mm, low_z, high_z) for screw in layout.bar_screws)
    return hull(*(rod(end, BAR_WIDTH_MM, low_z, high_z) for end in ends)) - holes


def pixel_well(ring: Ring, centre: Point) -> Manifold:
    """The pixel sits in a square, and shines down a round well onto a thin skin."""
    side_mm = ring.pixel_mm + 2 * FIT_MM
    square = block(Patch(*centre, side_mm, side_mm), PIXEL_SEAT_MM, SEAT_TOP_Z)
    return square + rod(centre, _LIGHT_WELL_MM, DIFFUSER_MM, SEAT_TOP_Z)


def usb_notch(layout: Layout) -> Patch:
    return Patch(-WIDTH_MM / 2, PICO_Y, 4 * WALL_MM, layout.pico.socket_mouth_mm + 4 * FIT_MM)


def slide_notch(layout: Layout) -> Patch:
    """As wide as still holds the switch by its ends, so that a fingernail gets behind the knob."""
    return Patch(SLIDE_X, HEIGHT_MM / 2, layout.slide_switch.length_mm - 3, 4 * WALL_MM)


def _data_arrow(layout: Layout) -> Manifold:
    """Inside, pointing at the ring's data pad: with that there, pixel 0 is at the top."""
    (pad_x, pad_y), (x, y) = layout.on_ring(layout.ring.data_pad), layout.ring_centre
    tip_mm = layout.ring.inner_mm / 2 - 2
    head = CrossSection([[(tip_mm, 0), (tip_mm - 4, 2.5), (tip_mm - 4, -2.5)]])
    arrow = head + rectangle(Patch(tip_mm - 6, 0, 5, 1.6))
    aimed = arrow.rotate(math.degrees(math.atan2(pad_y - y, pad_x - x))).translate((x, y))
    return prism(aimed, FACE_MM - ENGRAVING_MM, FACE_MM)


def _corner_post(centre: Point, top_z: float) -> Manifold:
    """Joined to its corner, so that no narrow crevice is left there."""
    x, y = centre
    corner = math.copysign(INSIDE_X, x), math.copysign(INSIDE_Y, y)
    filling = between((x, y, FACE_MM), (*corner, top_z))
    post = hull(rod(centre, POST_MM, FACE_MM, top_z), filling)
    return post ^ prism(outline(WALL_MM), FACE_MM, top_z)


def _pillars(layout: Layout) -> list[Point]:
    """Each is as near under its key as the ring allows. The other keys are over the cradles."""
    inner_mm = (layout.ring.inner_mm - _PILLAR_MM) / 2 - 2 * FIT_MM
    outer_mm = (layout.ring.outer_mm + _PILLAR_MM) / 2 + 2 * FIT_MM
    pillars = []
    for key in (*TEAM_KEYS[:2], NEXT, BACK):
        x, y = key.centre[0] - layout.ring_centre[0], key.centre[1] - layout.ring_centre[1]
        radius_mm = math.hypot(x, y)
        if inner_mm < radius_mm < outer_mm:
            radius_mm = inner_mm if radius_mm - inner_mm < outer_mm - radius_mm else outer_mm
        pillars.append(layout.from_ring_centre(radius_mm, math.degrees(math.atan2(y, x))))
    return pillars


def _pico_room(layout: Layout) -> Manifold:
    """The board and its socket go straight down into these cuts."""
    pico = layout.pico
    board = layout.patch_on_pico(Patch(0, 0, pico.width_mm, pico.length_mm))
    low_z = layout.pico_top_z - pico.socket_height_mm - 2 * FIT_MM
    inside = block(grown(board, 2 * FIT_MM), low_z, BEYOND_MM) ^ prism(
        outline(WALL_MM), 0, BEYOND_MM
    )
    return inside + block(usb_notch(layout), low_z, BEYOND_MM)


def _bay(layout: Layout) -> tuple[Manifold, Manifold]:
    """Walled all round, so that with the door off a finger meets only the cells."""
    deck_z = layout.deck_back_z
    room = grown(layout.battery, FIT_MM)
    x, screw_y = layout.door_screw
    shaft = Patch(x, screw_y - 2, door.TAB_MM, door.TAB_MM + 2.4)
    housing = union(block(grown(patch, RIB_MM), FACE_MM, deck_z) for patch in (room, shaft))
    return housing, union(block(patch, DOOR_MM, deck_z) for patch in (room, shaft))


def _piezo_cradle(layout: Layout) -> tuple[Manifold, Manifold]:
    """It holds the piezo against a hole in the underside. The deck closes it."""
    piezo, z, deck_z = layout.piezo, layout.piezo_z, layout.deck_back_z
    half_mm = piezo.diameter_mm / 2 + FIT_MM
    end_y = -INSIDE_Y + piezo.height_mm + 2 * FIT_MM
    housing = between(
        (PIEZO_X - half_mm - RIB_MM, -INSIDE_Y, FACE_MM),
        (PIEZO_X + half_mm + RIB_MM, end_y + RIB_MM, deck_z),
    )
    pins_mm = piezo.pin_spacing_mm / 2 + 1.5
    hollows = [
        rod_along_y(PIEZO_X, z, 2 * half_mm, -INSIDE_Y, end_y),
        between((PIEZO_X - half_mm, -INSIDE_Y, z), (PIEZO_X + half_mm, end_y, deck_z)),
        between((PIEZO_X - pins_mm, end_y, z - 2), (PIEZO_X + pins_mm, end_y + RIB_MM, deck_z)),
        # A teardrop, since the top of a round hole would need support.
        hull(
            rod_along_y(PIEZO_X, z, SOUND_HOLE_MM, -BEYOND_MM, -INSIDE_Y),
            rod_along_y(PIEZO_X, z + 0.8 * SOUND_HOLE_MM, 0.1, -BEYOND_MM, -INSIDE_Y),
        ),
    ]
    return housing, union(hollows)


def _slide_cradle(layout: Layout) -> tuple[Manifold, Manifold]:
    """Two shoulders behind the switch take a push on its knob. The deck closes it."""
    switch, deck_z = layout.slide_switch, layout.deck_back_z
    half_mm = switch.length_mm / 2 + FIT_MM
    low_z = layout.slide_z - switch.width_mm / 2 - FIT_MM
    face_y = layout.slide_face_y + FIT_MM
    end_y = layout.slide_face_y - switch.depth_mm - FIT_MM
    housing = between(
        (SLIDE_X - half_mm - RIB_MM, end_y - RIB_MM, FACE_MM),
        (SLIDE_X + half_mm + RIB_MM, INSIDE_Y, deck_z),
    )
    pins_mm = switch.pin_pitch_mm + 1.3
    hollows = [
        between((SLIDE_X - half_mm, end_y, low_z), (SLIDE_X + half_mm, face_y, BEYOND_MM)),
        between((SLIDE_X - pins_mm, end_y - RIB_MM, low_z), (SLIDE_X + pins_mm, end_y, deck_z)),
        block(slide_notch(layout), layout.slide_z - switch.knob_mm / 2 - 2 * FIT_MM, BEYOND_MM),
    ]
    return housing, union(hollows)
