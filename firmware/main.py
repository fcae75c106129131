import sys

# First on the path, so that Adafruit's neopixel wins over the one frozen into MicroPython.
sys.path.insert(0, "/mouthful")

from mouthful_rp2.boot import start

start()
