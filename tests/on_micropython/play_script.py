"""Boot, play the job's actions, and print what the gadget then makes of itself."""

import gc
import json
import sys

from harness import Harness

harness = Harness()
harness.power_on()
live_heap = []
for _ in range(harness.job.get("repeats", 1)):
    harness.perform(harness.job["actions"])
    gc.collect()
    live_heap.append(gc.mem_alloc())
harness.advance(300)
modules = sorted(sys.modules)


def ask(verb):
    frames = harness.gadget._reply_to(["tag", verb])
    return json.loads(b"".join([bytes(frame).split(b"\n")[2] for frame in frames]))


said = {"game": ask("status")["game"], "health": ask("health"), "heap": live_heap}
said["modules"] = modules
print(json.dumps(said))
