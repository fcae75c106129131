"""Whether a part can be printed: a sound solid, with walls thick enough."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from hardware.case.lettering import ENGRAVING_MM
from hardware.case.solids import Array, Manifold, from_triangles, normals, triangles
from hardware.case.stl import faces_in, to_stl

THINNEST_MM = 0.8  # two lines from a 0.4 mm nozzle

_SAMPLE_SPACING_MM = 3.0
# Faces that meet at 45° or more are an edge, and not the two sides of a wall.
_FACING = -0.75
_ROUNDING_MM = 0.02


def faults(name: str, solid: Manifold) -> Iterator[str]:
    yield from unsound(name, faces_in(to_stl(solid)))
    yield from thin_walls(name, solid)


def unsound(name: str, faces: Array) -> Iterator[str]:
    """Judged by its triangles alone, as a slicer has to."""
    _, corners = np.unique(faces.reshape(-1, 3), axis=0, return_inverse=True)
    edges = Counter(
        edge for a, b, c in corners.reshape(-1, 3).tolist() for edge in ((a, b), (b, c), (c, a))
    )
    if bad := sum(count != 1 or edges[b, a] != 1 for (a, b), count in edges.items()):
        yield f"{name} has {bad} edges that do not join exactly two faces."
        return
    pieces = from_triangles(faces).decompose()
    if len(pieces) != 1:
        yield f"{name} is in {len(pieces)} pieces."
    elif pieces[0].volume() <= 0:
        yield f"{name} is inside out."


def thin_walls(name: str, solid: Manifold) -> Iterator[str]:
    """Sends a ray inwards from all over its surface, and reports the thinnest place."""
    faces = triangles(solid.refine_to_length(_SAMPLE_SPACING_MM))
    thin = []
    for start, outwards in zip(faces.mean(axis=1), normals(faces), strict=True):
        # The ridges between letters are as narrow as the font makes them.
        if start[2] < ENGRAVING_MM and abs(outwards[2]) < 0.01:
            continue
        inside, end = (start - outwards * mm for mm in (_ROUNDING_MM, THINNEST_MM - _ROUNDING_MM))
        for hit in solid.ray_cast(inside, end)[:1]:
            if np.dot(hit.normal, outwards) < _FACING:
                thin.append((float(np.linalg.norm(start - hit.position)), *start))
    if thin:
        thickness_mm, x, y, z = min(thin)
        place = f"x {x:.0f}, y {y:.0f}, z {z:.1f}"
        yield f"{name} is only {thickness_mm:.2f} mm thick, near {place} as it is printed."
