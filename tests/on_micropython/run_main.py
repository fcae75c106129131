"""Run main.py until it gives up, and print what it said and left on the ring."""

import json

import machine
from rig import Rig

rig = Rig()
rig.mount()
for number in rig.job["grounded"]:
    machine.board.ground(number, True)
exec(rig.job["prelude"])
output = []
with open("/main.py") as source:
    try:
        exec(source.read(), {"print": output.append})
    except (Exception, SystemExit) as error:
        output.append(repr(error))
# Twelve bytes are a whole number of pixels on any ring.
ring = machine.board.ring_bytes
print(json.dumps({"output": output, "ring": [min(1, ring[at]) for at in range(0, len(ring), 12)]}))
