"""Run main.py until it gives up, and print what it said and left on the ring."""

import json

import machine
from harness import Harness

harness = Harness()
harness.mount()
for number in harness.job["grounded"]:
    machine.board.ground(number, True)
exec(harness.job["prelude"])
output, sent = [], []
machine.bitstream = lambda pin, encoding, timing_ns, data: sent.append((pin.number, list(data)))
with open("/main.py") as source:
    try:
        exec(source.read(), {"print": output.append})
    except (Exception, SystemExit) as error:
        output.append(repr(error))
# Twelve bytes are a whole number of pixels on any ring.
ring = sent[-1][1]
lit = [min(1, ring[at]) for at in range(0, len(ring), 12)]
print(json.dumps({"output": output, "ring": lit, "sent": sent}))
