"""Hold on to the first scene through the job's actions, and print what is left of its code."""

import json
import sys

from rig import Rig

rig = Rig()
rig.power_on()
scene = type(rig.gadget.director.scene)
module = sys.modules[scene.__module__]


def names():
    return {"class": list(scene.__dict__), "module": list(module.__dict__)}


before = names()
rig.perform(rig.job["actions"])
print(json.dumps({"before": before, "after": names()}))
