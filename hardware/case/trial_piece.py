"""A small print with one of each hole, made by the code that makes the case's own."""

from hardware.case.back import SEAT_TOP_Z, pixel_well
from hardware.case.bought_parts import Patch
from hardware.case.caps import cap_hole
from hardware.case.deck_plate import boss, nut_collar, pedestal
from hardware.case.front import screw_post
from hardware.case.layout import FACE_MM, KEY_CAP, M3_CLEARANCE_MM, TEAM_KEYS, Layout
from hardware.case.lettering import engraving
from hardware.case.solids import Manifold, block, prism, rectangle, rod, union

_SWITCH, _NUT, _PIXEL = (3.0, -4.0), (17.0, 6.5), (17.0, -6.5)


def trial_piece(layout: Layout) -> Manifold:
    key = TEAM_KEYS[1]
    added = [
        prism(rectangle(Patch(0, 0, 48, 28), 3), 0, FACE_MM),
        pedestal(layout.key_switch, _SWITCH, FACE_MM),
        screw_post((-15, 8.5), FACE_MM + 8),
        boss((3, 9), FACE_MM, FACE_MM + 6),
        nut_collar(_NUT, FACE_MM),
        block(Patch(*_PIXEL, 8, 8), FACE_MM, SEAT_TOP_Z),
    ]
    removed = [
        cap_hole(KEY_CAP, (-13.5, -4.5)),
        rod(_NUT, M3_CLEARANCE_MM, 0, FACE_MM),
        pixel_well(layout.ring, _PIXEL),
        engraving(key.name, _SWITCH, key.label_mm, mirrored=True),
    ]
    return union(added) - union(removed)
