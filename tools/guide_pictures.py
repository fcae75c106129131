"""Draw the steps of a first game, and four screens of a party, for docs/guide."""

from pathlib import Path

from PIL import Image

from mouthful.image import payload
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.pictures import gadget_image, screen_image
from mouthful.simulator.script import perform

_PICTURES = Path(__file__).parents[1] / "docs" / "pictures"

_ROUND = "go, A, A, A, wait 62, go, B, B, wait 62, "
_FIRST_GAME = {
    "home": "wait 1",
    "ready": "A, wait 1",
    "card": "go, wait 9, A, wait 12",
    "over": f"wait 42, go, B, wait 62, {_ROUND * 3}wait 0.2",
}
_STEP_SIZE = (560, 560)
_GUESTS = [{"name": "Galina", "language": "ru"}, *({"name": n} for n in ("Dmitri", "Mia", "Tom"))]
_PARTY = ("go", "A", "go, A, A, wait 61, go, go, hold next", "go, B, wait 64")
_SCALE, _GAP = 3, 12


def _draw_first_game() -> None:
    gadget = SimulatedGadget(payload.data_files({}), seed=1)
    for name, steps in _FIRST_GAME.items():
        perform(gadget, steps)
        picture = gadget_image(gadget)
        picture.thumbnail(_STEP_SIZE)
        picture.save(_PICTURES / f"first-game-{name}.png", optimize=True)


def _draw_party() -> None:
    gadget = SimulatedGadget(payload.data_files({"guests": _GUESTS, "rounds": 1}), seed=1)
    screens = []
    for steps in _PARTY:
        perform(gadget, steps)
        screens.append(screen_image(gadget.screen() or b"", _SCALE))
    width, height = (side + _GAP for side in screens[0].size)
    sheet = Image.new("RGBA", (2 * width - _GAP, 2 * height - _GAP))
    for index, screen in enumerate(screens):
        sheet.paste(screen, (index % 2 * width, index // 2 * height))
    sheet.save(_PICTURES / "party.png", optimize=True)


if __name__ == "__main__":
    _draw_first_game()
    _draw_party()
