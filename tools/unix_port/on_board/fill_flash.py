"""Play the job's game again and again, until the gadget says that not even a result would fit."""

from rig import Rig

rig = Rig()
rig.power_on()
while not rig.gadget.storage.log_store.is_full:
    rig.perform(rig.job["actions"])
print("{}")
