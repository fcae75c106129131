"""Interrupts at awkward moments, which the simulator's instant steps never produce."""

from mouthful_gadget.buttons import BACK
from mouthful_gadget.buttons.edges import Edges


class Contact:
    """One button, with a clock. `meanwhile` is run once, just after the next reading of either."""

    def __init__(self):
        self.ticks, self.is_closed, self.meanwhile = (1 << 30) - 40, False, {}
        self.edges = Edges(self)
        self.seen = []

    def ticks_ms(self):
        return self._read("clock", self.ticks % (1 << 30))

    def is_down(self, button):
        return self._read("pin", self.is_closed)

    def _read(self, what, value):
        self.meanwhile.pop(what, lambda: None)()
        return value

    def edge(self, is_closed, after_ms=0):
        self.ticks += after_ms
        self.is_closed = is_closed
        self.edges.note(BACK, self.ticks % (1 << 30))

    def poll(self, after_ms=0):
        self.ticks += after_ms
        self.seen += [(at, is_down) for at, (_, is_down) in self.edges.take()]
        return self.seen


def test_a_bounce_just_after_the_clock_is_read_is_still_a_bounce():
    contact = Contact()
    contact.edge(True)
    contact.meanwhile["clock"] = lambda: contact.edge(False, 1)
    contact.poll()
    contact.edge(True, 1)
    contact.poll(30)
    contact.edge(False, 60)
    assert contact.poll(30) == [(0, True), (92, False)]


def test_a_bounce_that_an_erase_delays_is_no_second_press():
    contact = Contact()
    contact.edge(True)
    contact.poll(30)
    contact.edge(False, 30)
    contact.edge(False, 45)
    contact.poll()
    assert contact.poll(30) == [(0, True), (60, False)]


def test_a_whole_tap_inside_an_erase_counts():
    contact = Contact()
    contact.edge(False, 45)
    contact.poll()
    assert contact.poll(30) == [(45, True), (45, False)]


def test_an_edge_while_the_pin_is_read_is_not_lost():
    contact = Contact()
    contact.edge(True)
    contact.meanwhile["pin"] = lambda: contact.edge(False)
    contact.poll(50)
    assert contact.poll(30) == [(0, True), (50, False)]
