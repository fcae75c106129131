"""The breadboard's layout, put into a model of the real thing whose rails are split."""

import math
from collections import Counter
from itertools import combinations, product
from xml.etree import ElementTree

import pytest

from mouthful.image import boards
from tools.draw_wiring.breadboard import LOWER_RAIL, UPPER_RAIL, Hole, lay_out
from tools.draw_wiring.breadboard_picture import breadboard_svg

LAYOUT = lay_out(boards.PICO)
SETTINGS = boards.with_defaults(boards.PICO, {})

PITCH_MM, PLUG_RADIUS_MM = 2.54, 1.27
ROWS = dict(zip("abcdefghij", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))
ROWS |= {LOWER_RAIL: -3, UPPER_RAIL: 14}
HOLES = {
    *product("abcdefghij", range(1, 64)),
    *product((LOWER_RAIL, UPPER_RAIL), (3 + 6 * five + n for five in range(10) for n in range(5))),
}


def strip(hole):
    if hole.row in (LOWER_RAIL, UPPER_RAIL):
        return hole.row, hole.column < 32
    return hole.row in "abcde", hole.column


def circuit(layout):
    """For each part, what each terminal reaches: the Pico's pins, or else the resistor."""
    joins = [(jumper.start, jumper.end) for jumper in layout.jumpers]
    for legs in layout.buttons.values():
        joins += [
            (one, other) for one, other in combinations(legs, 2) if one.column == other.column
        ]
    nets = {strip(Hole(*hole)): strip(Hole(*hole)) for hole in HOLES}
    for one, other in joins:
        old, new = nets[strip(one)], nets[strip(other)]
        nets = {member: new if net == old else net for member, net in nets.items()}

    def among(names, hole):
        return {name for at, name in names.items() if nets[strip(at)] == nets[strip(hole)]}

    def reached(*holes):
        resistor = dict.fromkeys(layout.resistor, "resistor")
        return ["+".join(sorted(among(layout.pins, h) or among(resistor, h))) for h in holes]

    return {
        **{button.name: reached(min(legs), max(legs)) for button, legs in layout.buttons.items()},
        **{f"{lead.part} {lead.terminal}": reached(lead.hole) for lead in layout.leads},
        "piezo": reached(*layout.piezo),
        "resistor": reached(*layout.resistor),
    }


def wanted(settings):
    pins = dict(zip("ABCDE", settings["team_pins"], strict=True))
    pins |= {name: settings[f"{name.lower()}_pin"] for name in ("GO", "NEXT", "BACK", "piezo")}
    return {
        **{name: [f"GP{pin}", "GND"] for name, pin in pins.items()},
        "resistor": [f"GP{settings['ring_pin']}", "resistor"],
        "Ring DIN": ["resistor"],
        "Ring +": ["VSYS"],
        "Ring GND": ["GND"],
        "Screen SDA": [f"GP{settings['sda_pin']}"],
        "Screen SCL": [f"GP{settings['scl_pin']}"],
        "Screen VCC": ["3V3"],
        "Screen GND": ["GND"],
    }


def wire_ends(layout):
    ends = [end for jumper in layout.jumpers for end in (jumper.start, jumper.end)]
    return ends + [lead.hole for lead in layout.leads]


def middle_mm(*holes):
    x, y = sum(hole.column for hole in holes), sum(ROWS[hole.row] for hole in holes)
    return PITCH_MM * x / len(holes), PITCH_MM * y / len(holes)


def obstacles(layout):
    """Holes that are missing or used twice, and things that would be in the same place."""
    parts = [layout.pins, *layout.buttons.values(), layout.piezo, layout.resistor]
    used = Counter(wire_ends(layout) + [leg for legs in parts for leg in legs])
    found = [str(hole) for hole, times in used.items() if times > 1 or hole not in HOLES]
    # Each is a rectangle's middle, length and width, and how far the thing reaches round that.
    outlines = [
        ("Pico", middle_mm(*layout.pins), (51, 21), 0),
        ("piezo", middle_mm(*layout.piezo), (0, 0), 6.1),
        ("resistor", middle_mm(*layout.resistor), (6.5, 2.5), 0),
        *((button.name, middle_mm(*legs), (12, 12), 0) for button, legs in layout.buttons.items()),
        *((str(end), middle_mm(end), (0, 0), PLUG_RADIUS_MM) for end in wire_ends(layout)),
    ]
    for (one, at, size, reach), (other, other_at, other_size, other_reach) in combinations(
        outlines, 2
    ):
        gaps = [abs(at[i] - other_at[i]) - (size[i] + other_size[i]) / 2 for i in (0, 1)]
        apart = max(gaps) if max(gaps) < 0 else math.hypot(*(max(gap, 0) for gap in gaps))
        if round(apart - reach - other_reach, 2) < 0:
            found.append(f"{one} and {other}")
    return found


def with_end_moved(old, new):
    jumpers = [
        jumper._replace(end=new) if jumper.end == old else jumper for jumper in LAYOUT.jumpers
    ]
    return LAYOUT._replace(jumpers=jumpers)


@pytest.mark.parametrize(
    "moved", [{}, {"go_pin": 9, "ring_pin": 22, "team_pins": [0, 1, 26, 7, 8]}]
)
def test_the_holes_make_the_circuit_of_the_settings(moved):
    assert circuit(lay_out(boards.PICO._replace(defaults=moved))) == wanted(SETTINGS | moved)


@pytest.mark.parametrize("index", range(len(LAYOUT.jumpers)))
def test_the_circuit_is_wrong_without_any_one_jumper(index):
    jumpers = LAYOUT.jumpers[:index] + LAYOUT.jumpers[index + 1 :]
    assert circuit(LAYOUT._replace(jumpers=jumpers)) != wanted(SETTINGS)


def test_a_jumper_on_the_wrong_leg_shows_as_a_short():
    assert circuit(with_end_moved(Hole("a", 26), Hole("a", 28)))["A"] == ["", "GND+GP10"]


def test_nothing_is_in_the_way():
    assert obstacles(LAYOUT) == []


@pytest.mark.parametrize(
    ("hole", "obstacle"),
    [
        (Hole("b", 21), "b21"),
        (Hole("a", 64), "a64"),
        (Hole("i", 22), "piezo and i22"),
        (Hole("e", 26), "A and e26"),
        (Hole("d", 9), "Pico and d9"),
    ],
)
def test_a_hole_that_cannot_be_used_is_found(hole, obstacle):
    assert obstacles(with_end_moved(Hole("f", 22), hole)) == [obstacle]


def test_the_legs_are_as_far_apart_as_the_parts_own():
    def span_mm(legs):
        return [max(along) - min(along) for along in zip(*map(middle_mm, legs), strict=True)]

    assert span_mm(LAYOUT.pins) == pytest.approx([48.26, 17.78])
    assert span_mm(LAYOUT.piezo) == pytest.approx([5, 0], abs=0.25)
    for legs in LAYOUT.buttons.values():
        assert span_mm(legs) == pytest.approx([5, 12.5], abs=0.25)


def test_the_pictures_wires_end_at_the_holes_that_its_own_marks_name():
    picture = ElementTree.fromstring(breadboard_svg(LAYOUT))
    marks = {text.text: text for text in picture.findall("{*}text")}
    first_x = float(marks["1"].get("x"))
    pitch = (float(marks["60"].get("x")) - first_x) / 59
    read = []
    for plug in picture.findall("{*}g/{*}circle"):
        column = round((float(plug.get("cx")) - first_x) / pitch) + 1
        for row in "abcdefghij":
            if abs(float(marks[row].get("y")) - float(plug.get("cy"))) < pitch / 2:
                read.append(Hole(row, column))
    assert sorted(read) == sorted(end for end in wire_ends(LAYOUT) if not end.is_in_rail)
