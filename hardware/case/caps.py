"""The caps. Each goes in from inside, where a flange keeps it."""

from hardware.case.bought_parts import Point
from hardware.case.layout import CAP_FLANGE_MM, CAP_INSIDE_MM, CAP_PLAY_MM, FACE_MM, FIT_MM, Cap
from hardware.case.solids import Manifold, turned

_STUD_MM, _STUD_HEIGHT_MM = 6.0, 0.6
_BEVEL_MM = 0.5


def cap(size: Cap) -> Manifold:
    """Standing on its switch's plunger, at z = 0."""
    diameter_mm = size.diameter_mm
    flange_mm = diameter_mm + 2 * CAP_FLANGE_MM
    # The flange slopes at 45°, so it meets its hole when the cap has risen by the play.
    neck_z = CAP_INSIDE_MM + FIT_MM - CAP_PLAY_MM
    top_z = CAP_INSIDE_MM + FACE_MM + size.proud_mm
    return turned(
        (0, 0),
        (_STUD_MM, 0),
        (_STUD_MM, _STUD_HEIGHT_MM),
        (flange_mm, _STUD_HEIGHT_MM),
        (flange_mm, neck_z - CAP_FLANGE_MM),
        (diameter_mm, neck_z),
        (diameter_mm, top_z - _BEVEL_MM),
        (diameter_mm - 2 * _BEVEL_MM, top_z),
    )


def cap_hole(size: Cap, centre: Point) -> Manifold:
    """Through a face that lies on z = 0. The bevel takes up the spread of a first layer."""
    hole_mm = size.diameter_mm + 2 * FIT_MM
    return turned(centre, (hole_mm + 0.8, 0), (hole_mm, 0.4), (hole_mm, FACE_MM))
