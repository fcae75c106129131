"""The little of CircuitPython's digitalio that Adafruit's neopixel uses."""

from machine import Pin


class Direction:
    OUTPUT = Pin.OUT


class DigitalInOut:
    def __init__(self, number: int) -> None:
        self.pin = Pin(number, Pin.OUT, value=0)
        self.direction = Direction.OUTPUT
