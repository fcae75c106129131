"""The battery door. Its lower edge hooks into the back, and one screw holds its top."""

from hardware.case.bought_parts import Patch, Point, Screw
from hardware.case.layout import DOOR_MM, FIT_MM, M3_CLEARANCE_MM, Layout, grown
from hardware.case.solids import BEYOND_MM, Manifold, lofted, prism, rectangle, turned, union

HEAD_SUNK_MM = 0.4
TAB_MM = 7.6
SEAT_SIDES = 32  # for a head and its seat alike, so that their facets lie on each other

# Its edges slope at 45° between two upright lands, so that door and back both print face down.
_LAND_MM = 0.8
_CORNER_MM = 1.0
_SLOPE_MM = DOOR_MM - 2 * _LAND_MM


def door(layout: Layout) -> Manifold:
    """It sinks by the fit until its slopes meet those of the doorway."""
    plate = _sloped(layout, -FIT_MM, FIT_MM, _LAND_MM + FIT_MM)
    return plate - countersunk_hole(layout.long_screw, layout.door_screw)


def doorway(layout: Layout) -> Manifold:
    return _sloped(layout, 0, 0, _LAND_MM)


def countersunk_hole(screw: Screw, centre: Point) -> Manifold:
    """Into the guessers' face."""
    mouth_mm = screw.head_mm + 2 * FIT_MM
    slope_z = HEAD_SUNK_MM - FIT_MM
    shank_z = slope_z + (mouth_mm - M3_CLEARANCE_MM) / 2
    cone = [(mouth_mm, 0), (mouth_mm, slope_z), (M3_CLEARANCE_MM, shank_z)]
    return turned(centre, *cone, (M3_CLEARANCE_MM, BEYOND_MM), sides=SEAT_SIDES)


def _sloped(layout: Layout, margin_mm: float, low_z: float, slope_z: float) -> Manifold:
    holder, (x, screw_y) = layout.holder, layout.door_screw
    # Wide enough for the cells, but not for their holder.
    width_mm = 2 * holder.cell_pitch_mm + holder.cell_mm + 4 * FIT_MM
    inside = Patch(x, 0, width_mm, holder.length_mm + 2 * FIT_MM)
    # Its top edge is upright: where two slopes met beside the tab, the corner would need support.
    outside = Patch(x, _SLOPE_MM / 2, width_mm + 2 * _SLOPE_MM, inside.height_mm - _SLOPE_MM)
    tab = Patch(x, screw_y - TAB_MM / 2, TAB_MM, 2 * TAB_MM - 1.6)
    pieces = []
    for outer, inner in ((outside, inside), (grown(tab, _SLOPE_MM), tab)):
        # The wide one's corners are the rounder, or they would slope more steeply than its sides.
        wide = rectangle(grown(outer, margin_mm), _CORNER_MM + _SLOPE_MM + margin_mm)
        narrow = rectangle(grown(inner, margin_mm), _CORNER_MM + margin_mm)
        pieces += [
            prism(wide, low_z, slope_z),
            lofted((wide, slope_z), (narrow, slope_z + _SLOPE_MM)),
            prism(narrow, slope_z + _SLOPE_MM, DOOR_MM),
        ]
    return union(pieces)
