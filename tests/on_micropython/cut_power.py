"""Play a game once, noting each program and erase. Then boot from the flash as each left it.

Each is tried whole and torn. Prints the number of cuts, or fails.
"""

import io
import json
import os

import machine
from harness import Harness

SAFE_AFTER_MS = 500

harness = Harness()
flash = harness.flash
growth = []  # (when, the log's length then)


def read(path):
    with open(path, "rb") as file:
        return file.read()


def logs():
    folders = ("/data/games/", "/data/playing/")
    return {name: read(folder + name) for folder in folders for name in os.listdir(folder)}


def note_growth():
    log = harness.gadget.storage.log_store.log
    if log and (not growth or growth[-1][1] != log.length):
        growth.append((machine.clock.virtual_ms, log.length))


def cards_in(log):
    """The texts of those that were dealt, and of those that stand dropped."""
    from mouthful_core import events, replay

    stream, archive = io.BytesIO(log), []
    recent = replay.Replay(stream, archive).referee.recent_events() if log else []
    return [
        [replay.card_words(stream, place)[1] for code, _, place in archive + recent if code == kind]
        for kind in (events.DEAL, events.DROP)
    ]


def check_party(read, drops):
    """The seats, the tally and the dropped cards agree with the log."""
    from mouthful_core import cards
    from mouthful_gadget.storage.dropped_cards import Dropped

    game, storage, match = read.referee.game, harness.gadget.storage, harness.gadget.director.match
    teams = [[read.people[each] for each in game.seated(side)] for side in range(len(game.scores))]
    assert not match or match.teams() == teams
    winners = [name or "ABCDE"[side] for side in game.winners for name in teams[side]]
    standings = storage.tally().standings(game.winners, False)
    on_top = {name: wins + draws for _, name, (wins, draws, _) in standings if wins + draws}
    assert on_top == dict.fromkeys(winners, 1), standings
    # The latest drop may be one whose undoing was only half saved.
    dropped = Dropped(storage.documents)
    for text in drops[:-1]:
        assert dropped.has(cards.pack(0, 1, "", (text,)))


def check_boot(cut_ms):
    from mouthful_core.replay import Replay

    flash.journal = []
    harness.mount()
    found = logs()
    kept = found.pop(game_id, b"")
    assert found == earlier, "an earlier game changed"
    assert kept == whole[: len(kept)], "the log is not a beginning of itself"
    owed = max([length for at_ms, length in growth if at_ms <= cut_ms - SAFE_AFTER_MS] or [0])
    assert len(kept) >= owed, "a move older than 0.5 s is missing"

    # Before the gadget starts, since loading a game's rules would empty the code of its Home.
    replayed, (dealt_before, drops) = kept and Replay(io.BytesIO(kept)), cards_in(kept)
    harness.power_on()
    match, expected = harness.gadget.director.match, replayed and replayed.referee.game
    assert bool(match) == bool(expected and not expected.winners)
    if match:
        assert match.game.scores == expected.scores
    if kept:
        check_party(replayed, drops)
    # It must be able to write, too.
    harness.perform(harness.job["afterwards"])
    gadget = harness.gadget
    assert not gadget.storage.documents.damaged, gadget.storage.documents.damaged
    assert not gadget.storage.log_store.is_failing
    assert "crash" not in os.listdir("/data"), read("/data/crash")
    if gadget.storage.settings.values["cards"] == "mix":
        dealt = cards_in(read(gadget.storage.log_store.log.path))[0]
        dealt += [] if match else dealt_before
        assert len(set(dealt)) == len(dealt), "a card came round again"
    assert (
        Replay(io.BytesIO(read(gadget.storage.log_store.log.path))).length
        == gadget.storage.log_store.log.length
    )
    flash.take_back(flash.journal)


harness.power_on()
earlier = logs()
flash.journal = writes = []
harness.after_step = note_growth
harness.perform(harness.job["actions"])
harness.after_step = lambda: None
((game_id, whole),) = [item for item in logs().items() if item[0] not in earlier]
assert game_id in os.listdir("/data/games"), "the game did not finish"
flash.take_back(writes)

for number, (at_ms, address, before, after) in enumerate(writes):
    # Torn: a beginning is done, and the next bytes have only some of their bits.
    done = (number * 7919) % len(after)
    ragged = bytes(
        old & 0x55 | new & 0xAA for old, new in zip(before[done : done + 8], after[done:])
    )
    for state in (after[:done] + ragged, after):
        flash.overwrite(address, state)
        check_boot(at_ms)
print(json.dumps({"cuts": 2 * len(writes), "dropped": len(cards_in(whole)[1])}))
