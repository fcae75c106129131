"""Play the job's actions, and leave the flash for the test to read."""

from rig import Rig

rig = Rig()
rig.power_on()
rig.perform(rig.job["actions"])
rig.advance(300)
print("{}")
