"""Seeded random presses with bounce, chords, a stuck button and now and then a detour.

Prints the gadget's own score of each game, and the live heap now and then.
"""

import gc
import json
import os
import random

from harness import Harness

TEAMS = ("A", "B", "C", "D", "E")
# Enough GO and waiting that games finish, and enough BACK that they are not too easy.
BUTTONS = TEAMS[:2] * 3 + TEAMS + ("GO",) * 5 + ("NEXT",) * 2 + ("BACK",)

harness = Harness()
random.seed(harness.job["seed"])
latest = [None]
live_heap = [0] * 10


def note_score():
    match = harness.gadget.director.match
    if latest[0] and match is not latest[0]:
        report(latest[0])
    latest[0] = match


def report(match):
    print(json.dumps(match.game_id) + ":" + json.dumps(match.game.scores) + ",")


def move(name, is_down):
    for _ in range(random.choice((0, 0, 0, 1, 3))):
        harness.set_button(name, is_down)
        harness.advance(random.randint(0, 2))
        harness.set_button(name, not is_down)
        harness.advance(random.randint(0, 2))
    harness.set_button(name, is_down)


print('{"scores": {')
harness.power_on()
harness.after_step = note_score
stuck = None
presses = harness.job["presses"]
for press in range(presses):
    if press % 500 == 0:
        if stuck:
            move(stuck, False)
        stuck = random.choice(TEAMS + ("NEXT", "BACK")) if press % 1500 == 0 else None
        if stuck:
            move(stuck, True)
    if harness.job["detours"] and press % 100 == 99:
        harness.perform(random.choice(harness.job["detours"]))
    chord = [random.choice(BUTTONS) for _ in range(random.choice((1, 1, 1, 1, 1, 1, 2, 3)))]
    chord = [name for name in chord if name != stuck]
    for name in chord:
        move(name, True)
    harness.advance(random.choice((0, 10, 60, 60, 60, 60, 60, 60, 60, 60, 120, 120, 690, 750)))
    for name in chord:
        move(name, False)
    harness.advance(random.choice((5, 30, 100, 400, 450, 450, 700)))
    if press % 50 == 0:
        gc.collect()
        tenth = press * 10 // presses
        live_heap[tenth] = max(live_heap[tenth], gc.mem_alloc())
harness.advance(400)
harness.gadget.storage.save()
if latest[0]:
    report(latest[0])
assert "crash" not in os.listdir("/data"), open("/data/crash").read()
print('"": null}, "live_heap": %s}' % json.dumps(live_heap))
