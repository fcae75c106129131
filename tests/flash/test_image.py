import random
import re
from pathlib import Path

import pytest

from mouthful.build import boards, filesystem, micropython, payload, room
from mouthful.build.bytecode import program_files
from mouthful.system.errors import ProblemError
from mouthful_core import paths, sealed
from tests.support.fake_uf2 import burn, fake_micropython, make_uf2
from tools.unix_port.gadget import files_in


def test_the_image_holds_micropython_and_every_file(mouthful, stock):
    Path("mouthful.toml").write_text("[game]\nplayers = 6")
    said = mouthful("image", "--out", "a.uf2", "--micropython", stock)
    flash = burn(Path("a.uf2").read_bytes())
    assert flash[:768] == stock.read_bytes()[32:288] + b" " * 256 + stock.read_bytes()[1056:1312]
    assert flash[0xA0000:].count(b"\xff" * 4096) > 200, "blank blocks must be written too"
    files = files_in(flash[0xA0000:])
    assert files == program_files() | payload.data_files({"players": 6})
    assert sealed.unseal(files[paths.SETTINGS])["values"] == {"players": 6}
    assert int(re.search(r"room for (\d+) games", said)[1]) >= 200


def test_only_main_is_source_and_the_libraries_are_at_the_top():
    files = program_files()
    assert [path for path in files if not path.endswith((".mpy", ".pack"))] == [paths.MAIN]
    libraries = (
        "neopixel",
        "adafruit_pixelbuf",
        "board",
        "digitalio",
        "neopixel_write",
        "importer",
    )
    assert {path for path in files if path.endswith(".mpy")} == {
        f"/mouthful/{name}.mpy" for name in libraries
    }
    assert not any(str(Path(__file__).parents[2]).encode() in data for data in files.values())


def test_a_pico_w_has_its_files_further_on(mouthful):
    Path("w.uf2").write_bytes(fake_micropython("Raspberry Pi Pico W"))
    mouthful("image", "--out", "a.uf2", "--micropython", "w.uf2", "--board", "pico_w")
    assert paths.MAIN in files_in(burn(Path("a.uf2").read_bytes())[0x12C000:])


def test_an_image_never_takes_the_place_of_a_deck(mouthful, stock):
    Path("mine.csv").write_text("Mop")
    said = mouthful("image", "--out", "mine.csv", "--micropython", stock, status=2)
    assert "must end in .uf2" in said
    assert Path("mine.csv").read_text() == "Mop"
    mouthful("image", "--out", "new/a.UF2", "--micropython", stock)
    assert Path("new/a.UF2").read_bytes().startswith(b"UF2")


def test_another_board_is_explained(mouthful):
    assert "--board pico_w" in mouthful("image", "--out", "a.uf2", "--board", "pico2", status=1)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a UF2"),
        (b"<html>Not found</html>", "not a UF2"),
        (fake_micropython()[:-100], "cut short"),
        (fake_micropython()[:-512], "cut short"),
        (fake_micropython()[:-1] + b"?", "damaged"),
        (fake_micropython(family=0xE48BFF59), "another chip"),
        (fake_micropython(address=0x20000000), "not a program for the flash"),
        (make_uf2(bytes(512)), "not MicroPython"),
        (fake_micropython("Raspberry Pi Pico W"), "for the Pico W (--board pico_w)"),
        (fake_micropython("Waveshare RP2040-Zero"), "for another board"),
        (fake_micropython(address=0x1009FF00), "reaches into the space for files"),
        (fake_micropython(banner="MicroPython v1.19.1"), "too old"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_uf2_is_explained(data, words):
    Path("wrong.uf2").write_bytes(data)
    with pytest.raises(ProblemError, match=re.escape(words)):
        micropython.obtain(boards.PICO, Path("wrong.uf2"), print)


def test_an_input_is_never_overwritten(mouthful, stock):
    assert "another name" in mouthful("image", "--out", stock, "--micropython", stock, status=1)
    assert stock.read_bytes() == fake_micropython()


def test_cards_that_are_left_out_are_listed(mouthful, stock):
    Path("mine.csv").write_text("kind,text\nnormal,Mop the balcony\nodd,Puffy mittens\n")
    said = mouthful("image", "--out", "a.uf2", "--micropython", stock, "mine.csv")
    assert "leaving out: line 3:" in said


@pytest.mark.parametrize("spare_blocks", [35, -5])
def test_too_little_room_for_games_is_refused(mouthful, stock, monkeypatch, spare_blocks):
    _, free_blocks = filesystem.build(program_files() | payload.data_files({}), 352)
    small = boards.PICO._replace(filesystem_blocks=352 - free_blocks + spare_blocks)
    monkeypatch.setattr(boards, "BOARDS", [small])
    said = mouthful("image", "--out", "a.uf2", "--micropython", stock, status=1)
    assert f"room for {14 if spare_blocks > 0 else 0} games, and the least is 20" in said
    assert not Path("a.uf2").exists()


@pytest.mark.parametrize("size", [512, 513, 4096, 4097, 8188, 8189, 300_000])
def test_the_cost_of_a_file_is_known_to_a_block(size):
    _, before = filesystem.build({}, 100)
    _, after = filesystem.build({"/data/games/a": random.Random(1).randbytes(size)}, 100)
    assert before - after <= room.blocks_of([size]) <= before - after + 1
