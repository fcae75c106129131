TITLES = (
    "Test: buttons",
    "Test: ring colours",
    "Test: ring colours",
    "Test: ring size",
    "Test: piezo",
    "Test: screen",
    "Test: battery",
)
QUESTIONS = (
    "Press each of these once",
    "Is the whole ring %s?",
    "And now, is it %s?",
    "All pixels light clockwise, and red is next to green, on top?",
    "Did you hear a tune?",
    "Is this upright, with no specks at the edges?",
    "Supply %d.%d V",
)
COLORS = ("red", "green", "blue", "a mix of colours", "dark")
CHARGE = ("Good", "Low")
YES = "yes"
NO = "no"
LEAVE = "exit"

STUCK = "%s is stuck down. Check GP%d, or turn the button a quarter turn"
DEAD = "Nothing from %s. Its wires go to GP%d and to ground"
DARK = "Check the ring's power, and its DIN wire on GP%d"
ORDER = 'Flash with ring_order = "%s"'
PIXELS = "Count the pixels: ring_pixels is %d. See also ring_clockwise and ring_first_pixel"
PIEZO = "A passive piezo goes between GP%d and ground"
MUTED = "Sound is off. Turn it on in the menu"
SCREEN = 'Specks: set screen = "%s". Upside down: screen_flipped'
