"""The Reader's side: the keys' holes and letters, and the screen's window."""

from hardware.case import bought_parts
from hardware.case.bought_parts import Point
from hardware.case.caps import cap_hole
from hardware.case.layout import (
    CORNER_SCREWS,
    FACE_MM,
    FIT_MM,
    KEYS,
    M3_CLEARANCE_MM,
    M3_PILOT_MM,
    POST_MM,
    WALL_MM,
    Layout,
    grown,
)
from hardware.case.lettering import engraving
from hardware.case.shell import plug_recess, tray
from hardware.case.solids import Manifold, block, lofted, prism, rectangle, rod, turned, union

PANE_POCKET_MM = bought_parts.PANE_MM + 0.2  # with its tape


def front(layout: Layout) -> Manifold:
    """It is made with heights measured inwards from its face, and then mirrored into place."""
    post_mm = layout.face_z - layout.deck_front_z
    # The door's nut would otherwise be pushed out of the deck by its screw.
    keeper_mm = post_mm - bought_parts.M3_NUT_HEIGHT_MM - 3 * FIT_MM
    keeper = rod(layout.door_screw, 6.4, FACE_MM, keeper_mm)
    keeper -= rod(layout.door_screw, M3_CLEARANCE_MM + 0.4, FACE_MM, keeper_mm)
    shell = union(
        [
            tray(layout.face_z - layout.seam_z, WALL_MM),
            keeper,
            *(screw_post(centre, post_mm) for centre in CORNER_SCREWS),
        ]
    )
    holes = union([_window(layout), *(cap_hole(key.cap, key.centre) for key in KEYS)])
    return _in_place(layout, shell - holes) - plug_recess(layout) - front_lettering(layout)


def front_lettering(layout: Layout) -> Manifold:
    words = (engraving(key.name, key.label_centre, key.label_mm) for key in KEYS)
    return _in_place(layout, union(words))


def screw_post(centre: Point, top_z: float) -> Manifold:
    """A long screw cuts its own thread in it."""
    mouth = [(M3_PILOT_MM, top_z - 0.4), (M3_CLEARANCE_MM, top_z)]
    return rod(centre, POST_MM, FACE_MM, top_z) - turned(centre, (M3_PILOT_MM, FACE_MM), *mouth)


def _window(layout: Layout) -> Manifold:
    """Bevelled, so that a cloth reaches its corners. The pane lies in a pocket behind it."""
    rim_z = FACE_MM - PANE_POCKET_MM
    bevel_mm = rim_z - 0.8
    opening = rectangle(layout.window, 1.0)
    bevel = lofted((opening.offset(bevel_mm), 0), (opening, bevel_mm))
    pocket = block(grown(layout.pane, 2 * FIT_MM), rim_z, FACE_MM)
    return bevel + prism(opening, 0, FACE_MM) + pocket


def _in_place(layout: Layout, solid: Manifold) -> Manifold:
    return solid.mirror((0, 0, 1)).translate((0, 0, layout.face_z))
