"""Four screens of a party, for docs/party.md."""

from pathlib import Path

from PIL import Image

from mouthful.image import payload
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.pictures import screen_image
from mouthful.simulator.script import perform

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "party.png"

_GUESTS = [{"name": "Galina", "language": "ru"}, *({"name": n} for n in ("Mia", "Tom", "Dmitri"))]
_STEPS = ("go", "A", "go, A, A, wait 61, go, go, hold next", "go, B, wait 64")
_SCALE, _GAP = 3, 12


def main() -> None:
    gadget = SimulatedGadget(payload.data_files({"guests": _GUESTS, "rounds": 1}), seed=1)
    screens = []
    for steps in _STEPS:
        perform(gadget, steps)
        screens.append(screen_image(gadget.screen() or b"", _SCALE))
    width, height = (side + _GAP for side in screens[0].size)
    sheet = Image.new("RGBA", (2 * width - _GAP, 2 * height - _GAP))
    for index, screen in enumerate(screens):
        sheet.paste(screen, (index % 2 * width, index // 2 * height))
    sheet.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
