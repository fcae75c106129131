"""Binary STL files."""

import numpy as np

from hardware.case.solids import Array, Manifold, normals, triangles

_HEADER = b"Mouthful's case, in millimetres".ljust(80)
_RECORD = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])


def to_stl(solid: Manifold) -> bytes:
    faces = triangles(solid)
    records = np.zeros(len(faces), _RECORD)
    records["normal"], records["corners"] = normals(faces), faces
    return _HEADER + len(faces).to_bytes(4, "little") + records.tobytes()


def faces_in(stl: bytes) -> Array:
    return np.frombuffer(stl, _RECORD, offset=len(_HEADER) + 4)["corners"].astype(np.float64)
