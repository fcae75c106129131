"""Play the job's game again and again, until the gadget says that it could not keep another."""

from rig import Rig

rig = Rig()
rig.power_on()
while rig.gadget.storage.shelf.games_left:
    rig.perform(rig.job["actions"])
print("{}")
