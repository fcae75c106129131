"""The bought parts as solids, each in its place, and the things that must be able to reach them."""

from typing import NamedTuple

from hardware.case import bought_parts, door
from hardware.case.bought_parts import Patch, Point
from hardware.case.deck_plate import hexagon
from hardware.case.front import PANE_POCKET_MM
from hardware.case.layout import (
    BAR_MM,
    CORNER_SCREWS,
    FIT_MM,
    INSIDE_Y,
    PICO_Y,
    PIEZO_X,
    PIXEL_SEAT_MM,
    SLIDE_X,
    Layout,
    corners,
    grown,
)
from hardware.case.solids import (
    BEYOND_MM,
    Manifold,
    between,
    block,
    lofted,
    prism,
    rectangle,
    rod,
    rod_along_y,
    turned,
    union,
)

_PIN_MM = 0.8
_CORE = 0.75  # of a metric thread's diameter


class Screwed(NamedTuple):
    name: str
    solid: Manifold
    core: Manifold  # without its thread, which cuts into what it bites
    driver: Manifold
    bites: str
    clamps: str


def ring_board(layout: Layout) -> Manifold:
    ring, high_z = layout.ring, layout.ring_back_z
    outer, inner = (
        rod(layout.ring_centre, diameter_mm, high_z - ring.board_mm, high_z)
        for diameter_mm in (ring.outer_mm, ring.inner_mm)
    )
    return outer - inner


def ring_small_parts(layout: Layout) -> Manifold:
    ring = layout.ring
    high_z = layout.ring_back_z - ring.board_mm
    layer = prism(ring_board(layout).project(), high_z - ring.small_parts_mm, high_z)
    return layer - pixels(layout)


def pixels(layout: Layout) -> Manifold:
    ring = layout.ring
    place = Patch(ring.pixel_circle_mm / 2, 0, ring.pixel_mm, ring.pixel_mm)
    pixel = block(place, PIXEL_SEAT_MM, PIXEL_SEAT_MM + ring.pixel_height_mm)
    circle = union(pixel.rotate((0, 0, degrees)) for degrees in layout.pixel_degrees)
    return circle.translate((*layout.ring_centre, 0))


def screen_board(layout: Layout) -> Manifold:
    screen, back_z = layout.screen, layout.screen_back_z
    board = block(layout.on_screen(screen.board), back_z, back_z + screen.board_mm)
    # Its small parts and sockets lie between the rows of holes.
    behind = screen.board._replace(height_mm=screen.hole_spacing_mm[1] - 7)
    low_z = back_z - screen.parts_behind_mm
    parts = union(block(layout.on_screen(each), low_z, back_z) for each in (behind, screen.plug))
    return board + parts - _holes(layout.screen_holes, screen.hole_mm, layout)


def glass(layout: Layout) -> Manifold:
    low_z = layout.screen_back_z + layout.screen.board_mm
    return block(layout.on_screen(layout.screen.glass), low_z, low_z + layout.screen.glass_mm)


def pane(layout: Layout) -> Manifold:
    high_z = layout.ceiling_z + PANE_POCKET_MM
    return block(layout.pane, high_z - bought_parts.PANE_MM, high_z)


def pico_board(layout: Layout) -> Manifold:
    pico, top_z = layout.pico, layout.pico_top_z
    board = layout.patch_on_pico(Patch(0, 0, pico.width_mm, pico.length_mm))
    parts = block(grown(board, -4.5), top_z - pico.parts_height_mm, top_z)
    holes = _holes(layout.pico_holes, pico.hole_mm, layout)
    return block(board, top_z, layout.deck_back_z) + parts - holes


def usb_socket(layout: Layout) -> Manifold:
    pico, top_z = layout.pico, layout.pico_top_z
    mouth_y = pico.socket.y + pico.socket.height_mm / 2
    mouth = Patch(0, mouth_y - 0.3, pico.socket_mouth_mm, 0.6)
    low_z = top_z - pico.socket_height_mm
    return union(block(layout.patch_on_pico(each), low_z, top_z) for each in (pico.socket, mouth))


def bootsel_button(layout: Layout) -> Manifold:
    pico, top_z = layout.pico, layout.pico_top_z
    place = layout.patch_on_pico(pico.bootsel)
    return block(place, top_z - pico.bootsel_height_mm, top_z - pico.parts_height_mm)


def usb_plug(layout: Layout) -> Manifold:
    pico = layout.pico
    mouth_x = usb_socket(layout).bounding_box()[0]
    end_x = mouth_x - pico.plug_standoff_mm
    half_y, half_z = pico.plug_width_mm / 2, pico.plug_height_mm / 2
    nose_y, nose_z = pico.socket.width_mm / 2, pico.socket_height_mm / 2
    z = layout.usb_z
    moulding = between(
        (end_x - 20, PICO_Y - half_y, z - half_z), (end_x, PICO_Y + half_y, z + half_z)
    )
    return moulding + between(
        (end_x, PICO_Y - nose_y, z - nose_z), (mouth_x, PICO_Y + nose_y, z + nose_z)
    )


def paper_clip(layout: Layout) -> Manifold:
    return rod(
        layout.bootsel, bought_parts.PAPER_CLIP_MM, -10, bootsel_button(layout).bounding_box()[2]
    )


def sight(layout: Layout) -> Manifold:
    """From the pane outwards, widening as far as the Reader's eye may stray."""
    picture, low_z = layout.on_screen(layout.screen.picture), layout.ceiling_z + PANE_POCKET_MM
    return lofted((rectangle(picture), low_z), (rectangle(grown(picture, 5)), low_z + 10))


def key_switch(layout: Layout, centre: Point, pressed_mm: float = 0.0) -> Manifold:
    switch = layout.key_switch
    low_z = layout.plunger_z - switch.height_mm
    legs = (
        block(Patch(*leg, 1.3, switch.leg_width_mm), low_z - switch.leg_length_mm, low_z + 1)
        for leg in corners(centre, switch.leg_spacing_mm)
    )
    body = block(Patch(*centre, switch.side_mm, switch.side_mm), low_z, low_z + switch.body_mm)
    return union(
        [body, rod(centre, switch.plunger_mm, low_z, layout.plunger_z - pressed_mm), *legs]
    )


def slide_switch(layout: Layout) -> Manifold:
    """With its knob at every point of its travel."""
    switch, face_y, z = layout.slide_switch, layout.slide_face_y, layout.slide_z
    end_y = face_y - switch.depth_mm

    def section(length_mm: float, width_mm: float, from_y: float, to_y: float) -> Manifold:
        return between(
            (SLIDE_X - length_mm / 2, from_y, z - width_mm / 2),
            (SLIDE_X + length_mm / 2, to_y, z + width_mm / 2),
        )

    pins = (
        rod_along_y(
            SLIDE_X + i * switch.pin_pitch_mm, z, _PIN_MM, end_y - switch.pin_length_mm, end_y
        )
        for i in (-1, 0, 1)
    )
    knob = section(switch.slot_mm, switch.knob_mm, face_y, face_y + switch.knob_height_mm)
    return union([section(switch.length_mm, switch.width_mm, end_y, face_y), knob, *pins])


def piezo(layout: Layout) -> Manifold:
    size, z = layout.piezo, layout.piezo_z
    face_y = -INSIDE_Y + FIT_MM
    end_y = face_y + size.height_mm
    pins = (
        rod_along_y(
            PIEZO_X + i * size.pin_spacing_mm / 2, z, _PIN_MM, end_y, end_y + size.trimmed_pin_mm
        )
        for i in (-1, 1)
    )
    return union([rod_along_y(PIEZO_X, z, size.diameter_mm, face_y, end_y), *pins])


def holder(layout: Layout) -> Manifold:
    size, deck_z = layout.holder, layout.deck_back_z
    body = block(layout.battery, deck_z - size.height_mm, deck_z)
    hollow = block(grown(layout.battery, -1.0), 0, _holder_floor_z(layout))
    pins = (rod(pin, _PIN_MM, deck_z, deck_z + size.pin_length_mm) for pin in layout.battery_pins)
    return union([body - hollow, *pins])


def cells(layout: Layout) -> Manifold:
    size = layout.holder
    z = _holder_floor_z(layout) - size.cell_mm / 2
    half_mm = size.cell_length_mm / 2
    return union(
        rod_along_y(layout.battery.x + i * size.cell_pitch_mm, z, size.cell_mm, -half_mm, half_mm)
        for i in (-1, 0, 1)
    )


def nut(layout: Layout) -> Manifold:
    low_z, centre = layout.deck_front_z, layout.door_screw
    high_z = low_z + bought_parts.M3_NUT_HEIGHT_MM
    bore = rod(centre, 0.8 * layout.long_screw.thread_mm, low_z, high_z)
    return prism(hexagon(centre, bought_parts.M3_NUT_CORNERS_MM), low_z, high_z) - bore


def screws(layout: Layout) -> list[Screwed]:
    long, short = layout.long_screw, layout.short_screw
    screen_z = layout.screen_back_z + layout.screen.board_mm
    up, down = 1, -1
    groups = [
        ("case", long, CORNER_SCREWS, door.HEAD_SUNK_MM, up, "front", "back"),
        ("door", long, [layout.door_screw], door.HEAD_SUNK_MM, up, "nut", "door"),
        ("Pico", short, layout.pico_holes, layout.pico_top_z, up, "deck", "Pico"),
        ("screen", short, layout.screen_holes, screen_z, down, "deck", "screen"),
        ("bar", short, layout.bar_screws, layout.ring_back_z + BAR_MM, down, "back", "ring-bar"),
    ]
    return [
        Screwed(
            f"{name} screw {number}",
            _screw(size, size.thread_mm).scale((1, 1, way)).translate((*at, z)),
            _screw(size, _CORE * size.thread_mm).scale((1, 1, way)).translate((*at, z)),
            _driver(size).scale((1, 1, way)).translate((*at, z)),
            bites,
            clamps,
        )
        for name, size, places, z, way, bites, clamps in groups
        for number, at in enumerate(places, 1)
    ]


def _screw(size: bought_parts.Screw, shank_mm: float) -> Manifold:
    """Pointing up. Its length is counted from z = 0."""
    if size.is_countersunk:
        cone = (size.head_mm, 0), (size.thread_mm, size.head_height_mm)
        head = turned((0, 0), *cone, sides=door.SEAT_SIDES)
    else:
        head = rod((0, 0), size.head_mm, -size.head_height_mm, 0)
    return head + rod((0, 0), shank_mm, 0, size.length_mm)


def _driver(size: bought_parts.Screw) -> Manifold:
    head_z = 0 if size.is_countersunk else -size.head_height_mm
    return rod((0, 0), bought_parts.SCREWDRIVER_MM, -BEYOND_MM, head_z)


def _holder_floor_z(layout: Layout) -> float:
    return layout.deck_back_z - layout.holder.height_mm + layout.holder.cell_mm


def _holes(centres: list[Point], diameter_mm: float, layout: Layout) -> Manifold:
    return union(rod(centre, diameter_mm, 0, layout.face_z) for centre in centres)
