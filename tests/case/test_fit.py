"""The case goes together, and each check of that finds a fault that is put in its way."""

import pytest

from hardware.case import bought_parts, fit_checks, print_checks
from hardware.case.bought_parts import Patch
from hardware.case.layout import CORNER_SCREWS, GO, KEYS, Layout
from hardware.case.model import build, prints
from hardware.case.solids import block, bounds, rod
from hardware.case.wires import cut_mm, wires
from mouthful.system.errors import ProblemError


def changed(model, name, change):
    body = model.bodies[name]
    return model._replace(bodies=model.bodies | {name: body._replace(solid=change(body.solid))})


def moved(model, name, by_mm):
    return changed(model, name, lambda solid: solid.translate(by_mm))


def with_a_lump(model, name, lump):
    return changed(model, name, lambda solid: solid + lump)


def only(model, *names):
    return {name: (model.bodies | model.outside_objects)[name] for name in names}


def said(faults):
    return "\n".join(faults)


def test_it_all_goes_together(model, routed):
    assert said(fit_checks.faults(model, routed)) == ""


@pytest.mark.parametrize(
    ("line", "reshaped"),
    [
        ({"ring": bought_parts.ADAFRUIT_RING_16}, ["back", "ring-bar"]),
        ({"screen": bought_parts.ADAFRUIT_326}, ["front", "deck"]),
    ],
    ids=["ring", "screen"],
)
def test_another_part_is_one_line(model, line, reshaped):
    other = build(Layout(**line))
    assert said(fit_checks.faults(other, wires(other))) == ""
    solids = prints(other)
    for name in reshaped:
        before, after = model.bodies[name].solid, other.bodies[name].solid
        assert (before - after).volume() + (after - before).volume() > 1
        assert said(print_checks.faults(name, solids[name])) == ""


def test_a_part_with_no_room_is_refused():
    with pytest.raises(ProblemError, match="The ring is 86 mm across"):
        Layout(ring=bought_parts.ADAFRUIT_RING_24._replace(outer_mm=86))
    with pytest.raises(ProblemError, match="The screen's board is 43 mm high"):
        Layout(screen=bought_parts.ADAFRUIT_938._replace(board=Patch(0, 0, 62, 43)))


def test_the_ring_and_the_screen_face_opposite_ways(model):
    middle_z = model.layout.face_z / 2
    assert bounds(model.bodies["pixels"].solid)[1][2] < bounds(model.bodies["ring"].solid)[1][2]
    assert bounds(model.bodies["ring"].solid)[1][2] < middle_z
    assert bounds(model.bodies["glass"].solid)[0][2] > middle_z


def test_go_is_the_largest_button():
    assert all(key.cap.diameter_mm < GO.cap.diameter_mm for key in KEYS if key != GO)


def test_the_screens_cable_is_long_enough_with_its_pins_cut_off(model, routed):
    lengths_mm = [cut_mm(model.layout, wire) for wire in routed if wire.start.body == "screen"]
    assert len(lengths_mm) == 4
    assert max(lengths_mm) <= 130


def test_a_case_over_the_limit_is_found(model):
    assert "deep, and the limit is 35" in said(
        fit_checks.oversize(moved(model, "cap GO", (0, 0, 1)))
    )


@pytest.mark.parametrize(
    ("name", "by_mm", "other", "fault"),
    [
        ("piezo", (1, 0, 0), "back", "piezo runs into back"),
        ("piezo", (0.2, 0, 0), "back", "piezo is only 0.0"),
        ("Pico", (0, 0, -0.1), "deck", "Pico does not reach deck"),
        ("back", (0, 2, 0), "USB plug", "back runs into USB plug"),
        ("back", (1, 0, 0), "paper clip", "back runs into paper clip"),
        ("BOOTSEL", (0, 4, 0), "paper clip", "BOOTSEL does not reach paper clip"),
        ("front", (2, 0, 0), "Reader's sight", "front runs into Reader's sight"),
    ],
)
def test_a_part_out_of_place_is_found(model, name, by_mm, other, fault):
    assert fault in said(fit_checks.clashes(only(moved(model, name, by_mm), name, other)))


def test_what_only_a_pressed_cap_meets_is_found(model):
    x, y = GO.centre
    lump = rod((x + 10, y), 2, model.layout.deck_front_z, model.layout.plunger_z + 0.3)
    blocked = with_a_lump(model, "deck", lump)
    assert said(fit_checks.clashes(only(blocked, "deck", "cap GO"))) == ""
    assert "cap GO, pressed, runs into deck" in said(fit_checks.pressed_clashes(blocked))


@pytest.mark.parametrize(
    ("length_mm", "fault"),
    [
        (20, "case screw 1 has less than 2 mm of thread in front"),
        (35, "The tip of case screw 1 runs into front"),
    ],
)
def test_a_screw_of_the_wrong_length_is_found(length_mm, fault):
    screw = bought_parts.M3_COUNTERSUNK._replace(length_mm=length_mm)
    assert fault in said(fit_checks.screw_faults(build(Layout(long_screw=screw))))


def test_a_screw_with_no_hole_is_found(model):
    filled = with_a_lump(model, "deck", rod(CORNER_SCREWS[0], 4, 17, 19))
    assert "case screw 1 runs into deck" in said(fit_checks.screw_faults(filled))


def test_a_screw_that_no_driver_reaches_is_found(model):
    roofed = with_a_lump(model, "back", rod(model.layout.bar_screws[0], 6, 12, 13))
    assert "A driver on bar screw 1 runs into back" in said(fit_checks.unreachable_screws(roofed))


def test_a_wire_with_no_way_through_is_found(model, routed):
    slot = block(model.layout.battery_slot, model.layout.deck_back_z, model.layout.deck_front_z)
    pinched = fit_checks.pinched_wires(with_a_lump(model, "deck", slot), routed)
    assert "the wire from holder (+) runs into deck" in said(pinched)


def test_a_piezo_wire_beside_a_buttons_is_found(routed):
    button = routed[0]
    piezo = next(wire for wire in routed if wire.start.body == "piezo")
    beside = piezo._replace(run=[(x, y, z + 3) for x, y, z in button.run])
    assert "from the wire from button A" in said(fit_checks.piezo_crosstalk([button, beside]))


def test_a_part_that_cannot_get_to_its_place_is_found(model):
    ledge = block(Patch(*model.layout.from_ring_centre(29, 90), 4, 4), 10, 11)
    bodies = only(with_a_lump(model, "back", ledge), "back", "ring")
    assert said(fit_checks.clashes(bodies)) == ""
    assert "in the way of putting in ring" in said(fit_checks.blocked_ways_in(bodies))


def test_a_door_that_is_trapped_or_not_held_is_found(model):
    strap = block(Patch(model.layout.battery.x, 15, 50, 4), -1, -0.2)
    assert "cannot be tilted open" in said(
        fit_checks.door_faults(with_a_lump(model, "back", strap))
    )
    unhooked = changed(model, "door", lambda door: door.trim_by_plane((0, 1, 0), -22))
    assert "can be lifted with the screw in" in said(fit_checks.door_faults(unhooked))
