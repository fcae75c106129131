"""Play the job's game again and again, until the gadget says that not even a result would fit."""

from harness import Harness

harness = Harness()
harness.power_on()
while not harness.gadget.storage.log_store.is_full:
    harness.perform(harness.job["actions"])
print("{}")
