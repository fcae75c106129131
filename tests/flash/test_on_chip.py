"""An update over the emulated RP2040's USB, where Ctrl-C and soft resets are the real thing."""

import functools
from pathlib import Path

import pytest

from mouthful.device import client, ports, repl
from tools.emulated_chip.chip import EmulatedChip

pytestmark = pytest.mark.chip


def test_an_update_in_the_middle_of_a_game(mouthful, monkeypatch, pico_image):
    mouthful("image", "--out", "first.uf2", "--micropython", pico_image)
    chip = EmulatedChip(Path("first.uf2"))
    usb = chip.open_port()
    usb.close = lambda: None
    monkeypatch.setattr(ports, "open_port", lambda port: usb)
    # These are in the host's time, and the emulator is far slower than the chip.
    monkeypatch.setattr(repl, "_INTERRUPT_TIMEOUT_S", 300)
    monkeypatch.setattr(repl, "_COMMAND_TIMEOUT_S", 300)
    monkeypatch.setattr(client, "Link", functools.partial(client.Link, patience_s=60))
    chip.advance(2000)
    for button in ("A", "go", "A"):
        for is_down, ms in ((True, 100), (False, 500)):
            chip.set_button(button, is_down)
            chip.advance(ms)
    with client.connect("usb") as gadget:
        before = gadget.status()["game"]
    assert before["scores"][0] > 0

    Path("pets.txt").write_text("Pump up my wombat\n")
    assert "Writing 2 files" in mouthful("flash", "--port", "usb", "pets.txt")
    with client.connect("usb") as gadget:
        after = gadget.status()["game"]
        assert gadget.health()["decks"][0] == {"name": "pets", "count": 1, "ok": True}
    assert (after["id"], after["scores"], after["phase"]) == (
        before["id"],
        before["scores"],
        "paused",
    )

    erases = chip.erases
    assert "nothing was written" in mouthful("flash", "--port", "usb")
    assert chip.erases == erases
