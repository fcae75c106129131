"""Carrying out a plan, so that it may be broken off anywhere.

The marker exists from before the first change until after the last, and main.py starts nothing
while it does. A file takes its name only once its hash is right. Nothing under /data is touched.
"""

import base64
import hashlib
from collections.abc import Callable
from itertools import count

from mouthful.device.repl import Repl
from mouthful.flash.dialogue import Dialogue
from mouthful.flash.update_plan import Plan
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful.system.plurals import counted
from mouthful_core import paths

_INCOMING = paths.PROGRAM + "/incoming"
_CHUNK_BYTES = 3072


def apply(repl: Repl, plan: Plan, dialogue: Dialogue) -> None:
    """`repl` is the one through which the plan's inventory was taken."""
    try:
        if paths.PROGRAM in plan.new_folders:
            repl.run(f"os.mkdir({paths.PROGRAM!r})")
        if not plan.is_unfinished:
            repl.run(f"open({paths.UPDATING!r}, 'wb').close()")
        for path in plan.set_aside:
            dialogue.say(f"Kept {path} on the board as {_set_aside(repl, path)}.")
        for path in plan.stale:
            repl.run(f"os.remove({path!r})")
        for folder in plan.new_folders:
            if folder != paths.PROGRAM:
                repl.run(f"os.mkdir({folder!r})")
        if plan.writes:
            label = f"Writing {counted(len(plan.writes), 'file')}"
            with dialogue.bar(label, sum(map(len, plan.writes.values()))) as advance:
                for path, data in plan.writes.items():
                    write(repl, path, data, advance)
        for path in (*plan.superseded, paths.UPDATING):
            repl.run(f"os.remove({path!r})")
    except ProblemError as problem:
        raise _unfinished(problem.cause, problem.fix) from problem
    except KeyboardInterrupt as interrupt:
        raise _unfinished("Stopped.", "Run the command again.") from interrupt


def _unfinished(cause: str, fix: str) -> ProblemError:
    said = f"{cause} The update is unfinished, but no game is lost."
    return ProblemError(Message("gadget.unfinished", said), fix)


def _set_aside(repl: Repl, path: str) -> str:
    taken = repl.evaluate("os.listdir('/')")
    names = (f"{path}.bak{number or ''}" for number in count())
    spare = next(name for name in names if name[1:] not in taken)
    repl.run(f"os.rename({path!r}, {spare!r})")
    return spare


def write(
    repl: Repl, path: str, data: bytes, advance: Callable[[int], None] = lambda _: None
) -> None:
    """Replace one file, whole or not at all."""
    repl.run(f"incoming = open({_INCOMING!r}, 'wb')")
    for start in range(0, len(data), _CHUNK_BYTES):
        chunk = data[start : start + _CHUNK_BYTES]
        repl.run(f"incoming.write(a2b_base64({base64.b64encode(chunk)!r}))")
        advance(len(chunk))
    stored = repl.run(f"incoming.close()\nprint(digest({_INCOMING!r}))")
    if stored.strip() != hashlib.sha256(data).hexdigest():
        raise ProblemError(f"{path} arrived damaged.", "Try again, with another cable or USB port.")
    repl.run(f"os.rename({_INCOMING!r}, {path!r})")
