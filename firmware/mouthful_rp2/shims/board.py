"""Adafruit's neopixel imports this, but uses it only for annotations. A pin is its number."""
