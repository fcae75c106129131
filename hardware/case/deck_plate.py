"""The plate between the shells. Keys and screen stand on its front; the Pico lies on its back."""

from hardware.case import bought_parts
from hardware.case.back import slide_notch, usb_notch
from hardware.case.bought_parts import KeySwitch, Patch, Point
from hardware.case.layout import (
    CORNER_SCREWS,
    DECK_MM,
    FIT_MM,
    KEYS,
    M2_PILOT_MM,
    M3_CLEARANCE_MM,
    PEDESTAL_MM,
    PICO_BOSS_MM,
    PICO_Y,
    RIB_MM,
    WALL_MM,
    Layout,
    grown,
)
from hardware.case.shell import outline, plug_recess
from hardware.case.solids import (
    BEYOND_MM,
    CrossSection,
    Manifold,
    block,
    prism,
    rectangle,
    rod,
    turned,
    union,
)

_BOSS_MM = 4.2
_SLOT_MM = 2.6
_FENCE_MM, _FENCE_HEIGHT_MM = 1.2, 2.0


def deck(layout: Layout) -> Manifold:
    back_z, front_z = layout.deck_back_z, layout.deck_front_z
    # These close the notches down which the USB socket and the switch's knob go into the back.
    notches = usb_notch(layout), slide_notch(layout)
    tabs = [rectangle(grown(notch, -FIT_MM)) ^ outline() for notch in notches]
    edge = outline(WALL_MM + FIT_MM)
    pico_bosses = union(
        rod(hole, _BOSS_MM, front_z, front_z + PICO_BOSS_MM) for hole in layout.pico_holes
    )
    plate = union(
        [
            prism(edge, back_z, front_z),
            *(prism(tab, back_z, layout.seam_z - FIT_MM) for tab in tabs),
            *(pedestal(layout.key_switch, key.centre, front_z) for key in KEYS),
            *(boss(hole, front_z, layout.screen_back_z) for hole in layout.screen_holes),
            pico_bosses ^ prism(edge, front_z, BEYOND_MM),
            nut_collar(layout.door_screw, front_z),
        ]
    )
    funnel = [(M3_CLEARANCE_MM + 2, back_z), (M3_CLEARANCE_MM, back_z + DECK_MM / 2)]
    holes = [
        plug_recess(layout),
        turned(layout.door_screw, *funnel, (M3_CLEARANCE_MM, front_z)),
        *(rod(centre, M3_CLEARANCE_MM, 0, BEYOND_MM) for centre in CORNER_SCREWS),
        *(rod(hole, M2_PILOT_MM, 0, BEYOND_MM) for hole in layout.pico_holes),
        *(block(slot, back_z, front_z) for slot in _slots(layout)),
    ]
    return plate - union(holes)


def pedestal(switch: KeySwitch, centre: Point, low_z: float) -> Manifold:
    """Solid under the switch, and narrow enough for its legs to hang on either side."""
    x, y = centre
    top_z = low_z + PEDESTAL_MM
    seat = Patch(x, y, switch.leg_spacing_mm[0] - 2.5, switch.side_mm + 2 * FIT_MM)
    fenced = seat._replace(height_mm=seat.height_mm + 2 * _FENCE_MM)
    pegs = [(x, y + side * switch.peg_spacing_mm / 2) for side in (-1, 1)]
    return (
        block(fenced, low_z, top_z + _FENCE_HEIGHT_MM)
        - block(seat, top_z, BEYOND_MM)
        - union(rod(peg, switch.peg_hole_mm + FIT_MM, top_z - 2.4, top_z) for peg in pegs)
    )


def boss(centre: Point, low_z: float, high_z: float) -> Manifold:
    """A short screw cuts its own thread in it."""
    return rod(centre, _BOSS_MM, low_z, high_z) - rod(centre, M2_PILOT_MM, low_z, high_z)


def hexagon(centre: Point, corners_mm: float) -> CrossSection:
    return CrossSection.circle(corners_mm / 2, 6).translate(centre)


def nut_collar(centre: Point, low_z: float) -> Manifold:
    pocket_mm = bought_parts.M3_NUT_CORNERS_MM + 2 * FIT_MM
    collar = hexagon(centre, pocket_mm + 2 * RIB_MM) - hexagon(centre, pocket_mm)
    return prism(collar, low_z, low_z + bought_parts.M3_NUT_HEIGHT_MM)


def _slots(layout: Layout) -> list[Patch]:
    """For the wires and solder under the Pico's rows of pins, and for the holder's pins."""
    left_x, right_x = layout.pico_pin(2)[0] - 1.5, layout.pico_pin(20)[0] + 1.5
    # Set outwards a little, to leave a wall beside the Pico's screws.
    from_middle_mm = layout.pico.row_spacing_mm / 2 + 0.3
    rows = [
        Patch((left_x + right_x) / 2, PICO_Y + side * from_middle_mm, right_x - left_x, _SLOT_MM)
        for side in (-1, 1)
    ]
    return [*rows, layout.battery_slot]
