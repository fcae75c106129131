"""Updating a board whose MicroPython stays, for `mouthful flash` and for the static site."""

from mouthful.device import client, inventory
from mouthful.device.inventory import Inventory
from mouthful.device.repl import Repl
from mouthful.flash import update, update_plan
from mouthful.flash.dialogue import Dialogue
from mouthful.flash.request import Contents
from mouthful.image import flash_space
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful_core import space

# littlefs needs a few blocks of its own to copy into while it writes.
_WORKING_BLOCKS = 4


def bring_up_to_date(repl: Repl, found: Inventory, contents: Contents, dialogue: Dialogue) -> None:
    changes = update_plan.make(
        found, contents.files, contents.kept_paths, contents.superseded_paths
    )
    if changes.is_empty:
        dialogue.say("The gadget is up to date, so nothing was written.")
        return
    if changes.growth_blocks > 0:
        free_blocks = found.free_blocks + found.pulled_blocks - changes.growth_blocks
        flash_space.checked_games(free_blocks, found.unpulled_games)
    if files := ", ".join(changes.set_aside):
        situation = (
            f"The board holds another program ({files}), "
            "which would be renamed to .bak and no longer run."
        )
        dialogue.require(
            Message("gadget.other_program", situation, files=files), "Replace it with Mouthful?"
        )
    _make_room(repl, found, changes, dialogue)
    update.apply(repl, changes, dialogue)


def confirm_running(port: str, dialogue: Dialogue) -> None:
    try:
        with client.connect(port) as gadget:
            version, games = gadget.hello()["version"], gadget.health()["games_that_fit"]
    except client.NoAnswerError as error:
        raise ProblemError(
            "Mouthful's files are in place, but the gadget does not answer.",
            "Run `mouthful doctor` to see why.",
        ) from error
    dialogue.say(f"Mouthful {version} is running, with room for {games} more games.")
    if games < flash_space.FEWEST_GAMES:
        dialogue.say("Run `mouthful pull`, so that stored games can make way for new ones.")


def _make_room(repl: Repl, found: Inventory, changes: update_plan.Plan, dialogue: Dialogue) -> None:
    """Only the firmware deletes games, since it alone checks them against their receipts."""
    least = changes.peak_blocks + _WORKING_BLOCKS if changes.peak_blocks else 0
    ample = max(least, changes.growth_blocks + space.PLAY_RESERVE_BLOCKS)
    free_blocks = found.free_blocks
    if free_blocks < ample and found.pulled_blocks and not changes.is_unfinished:
        dialogue.say("Making room: the oldest games that have been pulled leave the gadget.")
        with repl.released(), client.connect(repl.port) as gadget:
            gadget.request("spare", str(ample))
        free_blocks = inventory.take(repl).free_blocks
    if free_blocks < least:
        raise ProblemError(
            Message("gadget.full", "The gadget has no room to take the update."),
            "Run `mouthful flash --reinstall`, which needs none, and keeps the games.",
        )
