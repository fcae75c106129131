"""The gadget's parts, on a Raspberry Pi Pico or any board with its chips."""

import gc
import io
import os
import sys
import time

import framebuf
import importer  # type: ignore[import-not-found]  # flashed loose, from this package
import machine
import neopixel
from machine import ADC, I2C, PWM, SPI, Pin
from micropython import const

from mouthful_core.defaults import NO_PIN, SUPPLY_GATE_PIN, SUPPLY_PIN
from mouthful_gadget.buttons import button_pins

from .files import FlashFiles
from .usb import Usb

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from mouthful_gadget.parts import EdgeSink

ticks_ms: "Callable[[], Any]" = time.ticks_ms  # plain integers, whatever the stubs say

_I2C_HZ = const(400_000)
_I2C_TIMEOUT_US = const(10_000)  # a row takes 3 ms; the default would let a jammed bus take 50
_SPI_HZ = const(4_000_000)  # the most for which an SH1106 is rated
_HALF_DUTY = const(32768)
_LONGEST_SPIKE_US = const(100)
_PULSE_GOES_ON = const(-1)
_TAP_MS = const(10)  # none is shorter
_SUPPLY_FULL_SCALE_MV = const(3 * 3300)
_SUPPLY_SETTLING_US = const(1000)


def _edge_handler(
    edges: "EdgeSink", button: int, level: int, files: FlashFiles
) -> "Callable[[Pin], None]":
    """It passes on a change only if it lasts, and so leaves out spikes."""
    note = edges.note  # binding a method allocates, which a hard interrupt must not

    # With a fifth outer variable, calling this would allocate too.
    def on_edge(pin: Pin) -> None:
        nonlocal level
        if pin.value() != level:
            if machine.time_pulse_us(pin, 1 - level, _LONGEST_SPIKE_US) == _PULSE_GOES_ON:
                level = 1 - level
                note(button, ticks_ms())
        elif files.writing_since and time.ticks_diff(ticks_ms(), files.writing_since) > _TAP_MS:
            # An erase holds interrupts back, so this may be all that is left of a whole tap.
            note(button, ticks_ms())

    return on_edge


class Pico:
    def __init__(self) -> None:
        self.files = FlashFiles(self._hush)
        self._hz = 0
        self.ticks_ms, self.unload = ticks_ms, importer.unload
        self._buttons: dict[int, Pin] = {}
        self._piezo: PWM | None = None

    def connect(self, settings: "dict[str, Any]", edges: "EdgeSink") -> None:
        self._settings = settings
        if settings["screen_bus"] == "spi" and settings["screen"] != "none":
            # First, since an older MicroPython takes a pin for MISO, which a part may need back.
            sck, mosi = settings["sck_pin"], settings["mosi_pin"]
            self._spi = SPI(sck // 8 % 2, _SPI_HZ, sck=Pin(sck), mosi=Pin(mosi), miso=None)
        usb = Usb(edges.are_waiting)
        self.sleep, self.read_serial, self.write_serial = usb.sleep, usb.read, usb.write
        for button, number in button_pins(settings).items():
            self._buttons[button] = Pin(number, Pin.IN, Pin.PULL_UP)
        if settings["piezo_pin"] != NO_PIN:
            self._piezo = PWM(Pin(settings["piezo_pin"]), freq=1000, duty_u16=0)
        if settings["battery_sense"]:
            ADC(Pin(SUPPLY_PIN))  # ends its pull-down now, so that its filter has time to charge
        # Last, so that a pull-up that is still rising is not taken for a press.
        for button, pin in self._buttons.items():
            on_edge = _edge_handler(edges, button, pin.value(), self.files)
            pin.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def disconnect(self) -> None:
        self.tone(0)
        for pin in self._buttons.values():
            pin.irq(None)

    def is_down(self, button: int) -> bool:
        return button in self._buttons and not self._buttons[button].value()

    def new_pixels(self) -> "Any":
        settings = self._settings
        pin, count, order = settings["ring_pin"], settings["ring_pixels"], settings["ring_order"]
        adafruit: Any = neopixel  # the stubs describe MicroPython's module of that name
        return adafruit.NeoPixel(pin, count, bpp=len(order), auto_write=False, pixel_order=order)

    def i2c(self) -> "Any":
        sda, scl = self._settings["sda_pin"], self._settings["scl_pin"]
        # The two I2C blocks take turns along the pins, a pair each.
        return I2C(sda // 2 % 2, sda=Pin(sda), scl=Pin(scl), freq=_I2C_HZ, timeout=_I2C_TIMEOUT_US)

    def spi(self) -> "Any":
        return self._spi

    def output_pin(self, number: int) -> "Any":
        return Pin(number, Pin.OUT, value=0)

    def canvas(self, buffer: bytearray, width: int, height: int) -> "Any":
        return framebuf.FrameBuffer(buffer, width, height, framebuf.MONO_VLSB)

    def tone(self, hz: int) -> None:
        self._hz, self.files.writing_since = hz, None
        if self._piezo:
            if hz:
                self._piezo.freq(hz)
            self._piezo.duty_u16(_HALF_DUTY if hz else 0)

    def _hush(self) -> None:
        if self._piezo:
            self._piezo.duty_u16(0)

    def end_writing(self) -> None:
        if self.files.writing_since:
            self.tone(self._hz)

    def supply_mv(self) -> int:
        # A W board's radio has this pin unless the gate is high. Any other Pico blinks its LED.
        adc, gate = ADC(Pin(SUPPLY_PIN)), Pin(SUPPLY_GATE_PIN, Pin.OUT, value=1)
        time.sleep_us(_SUPPLY_SETTLING_US)
        total = adc.read_u16() + adc.read_u16() + adc.read_u16() + adc.read_u16()
        gate.value(0)
        return total // 4 * _SUPPLY_FULL_SCALE_MV // 65535

    def unique_id(self) -> bytes:
        return machine.unique_id()

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def platform(self) -> "tuple[str, str]":
        return "%d.%d.%d" % sys.implementation.version[:3], sys.implementation._machine

    def traceback(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()

    def collect_garbage(self) -> None:
        self.end_writing()  # this takes as long as an erase, and must not be taken for one
        importer.collect_garbage()

    def put_off_collection(self) -> None:
        importer.put_off_collection()

    def free_heap(self) -> int:
        importer.collect_garbage()
        return gc.mem_free()
