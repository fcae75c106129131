"""The home screen's icon: the ring of icon.svg, on a square that may be cropped round."""

import io
import math

from PIL import Image, ImageDraw

NIGHT = "#0d0c13"
_AMBER = "#ffb020"
_LAMPS = 8
_RING, _LAMP = 0.27, 0.065  # radii, as shares of the side
_OVERSAMPLING = 4


def icon_png(side: int) -> bytes:
    size = side * _OVERSAMPLING
    picture = Image.new("RGB", (size, size), NIGHT)
    for lamp in range(_LAMPS):
        angle = math.tau * lamp / _LAMPS
        centre = [size * (0.5 + _RING * along(angle)) for along in (math.cos, math.sin)]
        ImageDraw.Draw(picture).circle(centre, size * _LAMP, _AMBER)
    png = io.BytesIO()
    picture.reduce(_OVERSAMPLING).save(png, "PNG", optimize=True)
    return png.getvalue()
