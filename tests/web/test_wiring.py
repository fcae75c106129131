from mouthful_core.defaults import HARDWARE
from tools.draw_wiring import PICTURE, PINS, pin_number, wiring_svg


def test_the_committed_picture_is_current():
    assert PICTURE.read_text(encoding="utf-8") == wiring_svg(), "run tools/draw_wiring.py"


def test_every_pin_setting_is_drawn():
    for key in (key for key in HARDWARE if key.endswith(("_pin", "_pins"))):
        moved = [*HARDWARE[key][:-1], 22] if key == "team_pins" else 22
        assert wiring_svg(HARDWARE | {key: moved}) != wiring_svg(), key


def test_pin_numbers_are_the_picos():
    grounds = [number for number, name in enumerate(PINS, 1) if name == "GND"]
    assert grounds == [3, 8, 13, 18, 23, 28, 38]
    landmarks = {"GP2": 4, "GP10": 14, "GP15": 20, "GP18": 24, "GP26": 31, "3V3": 36, "VSYS": 39}
    assert {name: pin_number(name) for name in landmarks} == landmarks
