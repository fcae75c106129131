"""What a real board may meet and a simulated one does not: spikes, lost alarms, odd parts."""

from binascii import crc32

import pytest

from mouthful.device.client import Link
from mouthful.image.bytecode import program_files
from mouthful.simulator.oled_chip import OledChip
from mouthful.simulator.script import perform
from mouthful_core.defaults import HARDWARE
from mouthful_core.link import pack_request
from tests.support.on_chip import DECK, SETTINGS, boot
from tests.support.simulated import play
from tools.bench import gadgets

pytestmark = pytest.mark.chip


def pulse(chip, button, after_ms, length_ms, down=True):
    chip.set_button_later(button, down, after_ms)
    chip.set_button_later(button, not down, after_ms + length_ms)


def scores(chip):
    game = Link(chip.open_port(), 60).status()["game"]
    return game and game["scores"]


def test_spikes_are_no_presses_but_a_bouncing_tap_is_one(chip):
    boot(chip)
    for index, length_us in enumerate((2, 10, 30, 90)):
        pulse(chip, "A", 100 * index + 50, length_us / 1000)
    # As from a piezo's wire: a spike at each edge of a 4 kHz tone.
    for index in range(400):
        pulse(chip, "A", 500 + index / 8, 0.002)
    chip.advance(1200)
    assert scores(chip) is None

    perform(chip, "A, wait 0.5, go")
    for after_ms, length_ms in ((0.1, 0.02), (0.3, 0.2), (0.7, 0.05), (1, 25), (26.5, 0.3)):
        pulse(chip, "A", after_ms, length_ms)
    for after_ms in range(0, 600, 2):  # all through the redraw and the save
        pulse(chip, "back", after_ms, 0.002)
    chip.advance(650)
    assert scores(chip) == [1, 0]

    chip.set_button("A", True)
    pulse(chip, "A", 450, 0.002, down=False)
    chip.advance(550)
    perform(chip, "up A, wait 0.1")
    assert scores(chip) == [2, 0], "a spike is no release either"


def test_a_tap_inside_an_erase_counts_and_a_spike_just_after_it_does_not(chip):
    def tap_once():
        chip.on_erase = lambda: None
        pulse(chip, "back", 1, 30)
        pulse(chip, "back", 600, 0.002)

    boot(chip)
    perform(chip, "A, wait 0.5, go")
    chip.erase_ms, chip.on_erase = 45, tap_once
    guesses = 0
    while chip.on_erase is tap_once:
        assert guesses < 12, "nothing was erased"
        perform(chip, "down A, wait 0.05, up A, wait 0.6")
        guesses += 1
    chip.advance(700)
    assert scores(chip) == [guesses - 1, 0]


def test_a_piezo_that_spikes_a_button_is_hushed_for_each_save(chip):
    boot(chip)
    perform(chip, "A, wait 0.5, go")
    chip.erase_ms, erases, guesses = 45, chip.erases, 0
    piezo = chip.mcu.gpio[HARDWARE["piezo_pin"]]
    piezo.add_listener(lambda *_: pulse(chip, "back", 0.001, 0.002))
    while chip.erases == erases:
        assert guesses < 10, "nothing was erased"
        # The two refusals keep it sounding for longer than a save may wait.
        for button, after_ms in (("A", 1), ("C", 125), ("D", 205)):
            pulse(chip, button, after_ms, 30)
        chip.advance(600)
        guesses += 1
    assert scores(chip) == [guesses, 0]


def test_the_buzzer_comes_though_every_alarm_is_lost(chip):
    boot(chip)
    perform(chip, "A, wait 0.5")
    due_ms = chip.now_ms + 100 + SETTINGS["turn_seconds"] * 1000
    perform(chip, "go")
    chip.lose_alarms()
    chip.advance(due_ms + 200 - chip.now_ms)
    late_ms = gadgets.ring_delay_ms(chip, due_ms - 100, gadgets.is_red) - 100
    print(f"{late_ms:.0f} ms late")
    assert -5 < late_ms < 60


@pytest.mark.parametrize("reads_until_then", [True, False])
def test_a_host_that_falls_asleep_in_the_middle_of_a_reply_holds_up_no_press(
    chip, reads_until_then
):
    boot(chip)
    perform(chip, "A, wait 0.5, go")
    chip.usb.received.clear()
    chip.usb.is_reading = reads_until_then
    chip.usb.send(pack_request("t", "health"))
    assert chip.run_until(lambda: chip.usb.received, 2000)
    chip.advance(0 if reads_until_then else 50)
    chip.usb.sleep()
    chip.advance(100)
    for _ in range(3):
        pressed_ms = chip.now_ms
        # The presses are a second apart, so that none drifts into the clock's redraw.
        perform(chip, "A, wait 0.4")
        assert gadgets.ring_delay_ms(chip, pressed_ms, gadgets.is_white) < 10
    chip.usb.wake()
    assert scores(chip) == [3, 0]


def test_the_chip_gives_the_checksums_of_its_firmware_without_holding_up_a_press(chip):
    boot(chip)
    perform(chip, "A, wait 0.5, go")
    pressed_ms = chip.now_ms + 150
    pulse(chip, "A", 150, 50)
    checksums = Link(chip.open_port(), 60).checksums()
    assert gadgets.ring_delay_ms(chip, pressed_ms, gadgets.is_white) < 40
    assert {
        path: crc32(data) for path, data in program_files().items()
    }.items() <= checksums.items()


def test_the_first_battery_reading_is_right_and_a_floating_pin_is_none(chip):
    chip.divider.supply_mv = 3600  # just above the warning
    boot(chip)
    link = Link(chip.open_port(), 60)
    health = link.health()
    assert health["battery_mv"] == pytest.approx(3600, abs=15) and not health["battery_low"]
    chip.divider.is_fitted = False
    health = link.health()
    assert (health["battery_mv"], health["battery_low"]) == (0, False)


def test_an_sh1106_is_known_though_its_status_is_an_ssd1306s(chip):
    chip.oled = OledChip("sh1106")
    chip.oled.id_bits = 6
    chip.power_on()
    boot(chip)
    assert chip.screen() == play("", SETTINGS, DECK).screen()
    assert Link(chip.open_port(), 60).health()["screen"] == "sh1106"
