"""Settings, as each board's row completes and limits them."""

import json
from pathlib import Path

import pytest

from mouthful.image import boards, payload, settings
from mouthful.system.errors import ProblemError
from mouthful_core import defaults, paths, sealed

ROOT = Path(__file__).parent.parent.parent
OTHER_RP2040, OTHER_RP2350 = map(boards.OtherBoard, boards.CHIPS)
SPI = "screen = 'sh1106'\nscreen_bus = 'spi'\n"
XIAO_SPI = "sck_pin = 6\nmosi_pin = 7\ndc_pin = 0\n" + "".join(
    f"{part}_pin = false\n" for part in ("cs", "reset", "piezo")
)
each_board = pytest.mark.parametrize("board", boards.BOARDS, ids=lambda board: board.option)


def on_gadget(board, text):
    Path("mouthful.toml").write_text(text)
    given = settings.read(None)
    settings.check_for(board, given)
    flashed = payload.assemble(given, [], board=board)[paths.SETTINGS]
    return defaults.with_defaults(sealed.unseal(flashed)["values"])


@each_board
def test_a_copy_of_the_example_leaves_a_board_its_own_pins(board):
    example = (ROOT / "mouthful.example.toml").read_text("utf-8")
    assert on_gadget(board, example) == boards.with_defaults(board, {})


@each_board
def test_the_manual_gives_a_boards_pins(board):
    manual = (ROOT / "docs/build/boards.md").read_text("utf-8")
    lines = manual.split("## Pins")[1].split("\n## ")[0].splitlines()
    head, _, *rows = [line.split("|")[1:-1] for line in lines if line.startswith("|")]
    (column,) = [index for index, names in enumerate(head) if f"`{board.option}`" in names]
    filled = [row for row in rows if "`" in row[0] and row[column].strip()]
    listed = {row[0].strip(" `"): json.loads(row[column]) for row in filled}
    assert listed.keys() >= board.defaults.keys() & defaults.HARDWARE.keys()
    assert listed.items() <= boards.with_defaults(board, {}).items()


@pytest.mark.parametrize(
    ("board", "text", "expected"),
    [
        (boards.XIAO_RP2040, "team_buttons = 3\ngo_pin = 29", {"go_pin": 29, "next_pin": 4}),
        (boards.RP2040_ZERO, "ring_pin = 25", {"ring_pin": 25, "battery_sense": False}),
        (OTHER_RP2040, "ring_pin = 24", {"ring_pin": 24, "go_pin": 18, "battery_sense": False}),
        (OTHER_RP2350, "ring_pin = 47\nbattery_sense = true", {"battery_sense": True}),
        (boards.PICO, SPI, {"screen_bus": "spi", "sck_pin": 6, "cs_pin": 5}),
        (boards.PICO, SPI + "cs_pin = false\nring_pin = 5", {"cs_pin": defaults.NO_PIN}),
        (boards.PICO, "screen = 'none'\nsck_pin = 2", {"ring_pin": 2}),
        (boards.XIAO_RP2040, SPI + XIAO_SPI, {"dc_pin": 0, "team_buttons": 4}),
        (boards.MOUTHFUL, "screen = 'ssd1306'", {"screen": "ssd1306", "screen_bus": "spi"}),
        (boards.MOUTHFUL, "screen = 'none'", {"screen": "none"}),
        (boards.MOUTHFUL, "screen_flipped = true", {"screen_flipped": True, "screen": "sh1106"}),
        (boards.MOUTHFUL, "cs_pin = 3\nreset_pin = 4\ndc_pin = 5", {"cs_pin": 3, "dc_pin": 5}),
        (boards.MOUTHFUL, "cs_pin = false", {"cs_pin": defaults.NO_PIN}),
        (boards.MOUTHFUL, "ring_order = 'RGB'\nteam_buttons = 3", {"team_buttons": 3}),
        (boards.MOUTHFUL, SPI + "go_pin = 18", {"go_pin": 18}),
        (boards.MACROPAD, "team_buttons = 2\ngo_pin = 11", {"team_buttons": 2, "go_pin": 11}),
    ],
)
def test_settings_win_over_the_row(board, text, expected):
    assert expected.items() <= on_gadget(board, f"[hardware]\n{text}").items()


@pytest.mark.parametrize(
    ("board", "text", "words"),
    [
        (boards.XIAO_RP2040, "go_pin = 18", "line 2: go_pin names GP18.*XIAO.*0 to 4, 6 to 7 or"),
        (boards.XIAO_RP2040, "team_buttons = 5", "only 4 pins"),
        (boards.XIAO_RP2040, "battery_sense = true", "battery_sense and button D .* both GP29"),
        (boards.XIAO_RP2040, "[[guest]]\nname = 'Ann'\nteam = 'E'", 'line 4.*"A" to "D"'),
        (boards.RP2040_ZERO, "ring_pin = 16", "not a free pin"),  # its own LED's
        (boards.PICO2, "ring_pin = 25", "not a free pin on the Pico 2"),
        (OTHER_RP2040, "ring_pin = 30", "from 0 to 29"),
        (boards.PICO, "screen_bus = 'spi'", 'cannot be detected.*"ssd1306" or "sh1106"'),
        (boards.PICO, SPI + "sck_pin = 26", "26 and mosi_pin = 7 are not an SPI pair"),
        (boards.PICO, SPI + "sck_pin = 7\nmosi_pin = 6", "not an SPI pair"),
        (boards.PICO, SPI + "dc_pin = 2", "ring_pin and dc_pin are both GP2"),
        (boards.PICO, SPI + "dc_pin = false", "line 4: dc_pin cannot be false"),
        (boards.PICO, "reset_pin = 8", "line 2: reset_pin is for a screen on SPI.*screen_bus"),
        (boards.PICO, SPI + "scl_pin = 26", "line 4: scl_pin is for .* I2C.*SCL is sck_pin"),
        (boards.PICO, "clk_pin = 6", "Did you mean sck_pin"),
        (boards.RP2040_ZERO, SPI + "dc_pin = 4", "Name sck_pin, mosi_pin, cs_pin, reset_pin"),
        (boards.PICO, "lights = 'keys'", "is for 12 pixels"),
        (boards.PICO, "lights = 'keys'\nring_pixels = 12\nscreen = 'none'", "and a screen"),
        (boards.PICO, "amplifier_pin = 15", "piezo_pin and amplifier_pin are both GP15"),
        (boards.MACROPAD, "ring_pixels = 24", "line 2: .*built in, so ring_pixels is always 12"),
        (boards.MACROPAD, "go_pin = 12\nnext_pin = 11", "go_pin is always 11"),
        (boards.MACROPAD, "speaker = false", "speaker is always true"),
        (boards.MACROPAD, "screen = 'ssd1306'", 'screen is always "sh1106"'),
        (boards.MACROPAD, "dc_pin = 4", "dc_pin is always 24"),
        (boards.MOUTHFUL, "dc_pin = 8", "line 2: dc_pin names GP8, which does not reach.*3 to 5"),
        (boards.MOUTHFUL, "dc_pin = 3", "dc_pin and reset_pin are both GP3"),
        (boards.MOUTHFUL, "screen = 'auto'", "cannot be detected"),
        (boards.MOUTHFUL, "sda_pin = 4", "sda_pin is for a screen on I2C.*Leave it out"),
        (boards.MOUTHFUL, "amplifier_pin = 9", "amplifier_pin is always false"),
        (boards.PICO, SPI + "board = 'mouthful'", "line 4.*board"),
    ],
)
def test_what_a_board_cannot_do_is_refused(board, text, words):
    with pytest.raises(ProblemError, match=words):
        on_gadget(board, f"[hardware]\n{text}")


@pytest.mark.parametrize("board", [boards.MOUTHFUL, boards.MOUTHFUL_PICO2], ids=["pico", "pico2"])
@pytest.mark.parametrize(
    "line",
    [
        *(f"{part}_pin = 26" for part in ("ring", "go", "next", "back", "piezo", "sck", "mosi")),
        "team_pins = [11, 10, 12, 13, 14]",
        "ring_pixels = 16",
        "screen_bus = 'i2c'",
        "lights = 'keys'",
        "speaker = true",
    ],
)
def test_a_mouthful_boards_copper_cannot_be_changed(board, line):
    words = f"line 2: A Mouthful board's parts are built in, so {line.split()[0]} is always"
    with pytest.raises(ProblemError, match=words):
        on_gadget(board, f"[hardware]\n{line}")


def test_what_suits_no_board_is_refused_for_one_that_has_its_pins():
    Path("mouthful.toml").write_text("[hardware]\nteam_pins = [26, 27, 28, 29]\ngo_pin = 2")
    with pytest.raises(ProblemError, match="ring_pin and go_pin are both GP2"):
        settings.load(None)
