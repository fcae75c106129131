"""The `mouthful` command as a whole process, at a real terminal."""

import os
import re
import select
import subprocess
import time

from tools.needs import require_unix
from tools.running_command import MOUTHFUL, PATIENCE_S

_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def at_terminal(*words, dialogue=(), status=0, columns=80, **variables):
    """All that it shows. `dialogue` has each question to wait for, with its answer."""
    require_unix("pty")
    import termios

    unset = ("NO_COLOR", "COLUMNS", "LINES")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= {"TERM": "xterm", "PYTHONUTF8": "1"} | variables
    keyboard, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, columns))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    process = subprocess.Popen([*MOUTHFUL, *map(str, words)], env=environment, **streams)
    shown, answered, waiting = b"", 0, list(dialogue)
    deadline_s = time.monotonic() + PATIENCE_S
    try:
        while (has_ended := process.poll() is not None) or time.monotonic() < deadline_s:
            if select.select([keyboard], [], [], 0.05)[0]:
                shown += os.read(keyboard, 4096)
            elif has_ended:
                break
            if waiting and waiting[0][0].encode() in shown[answered:]:
                os.write(keyboard, f"{waiting.pop(0)[1]}\n".encode())
                answered = len(shown)
        assert (process.poll(), waiting) == (status, []), shown
    finally:
        process.kill()
        os.close(keyboard)
        os.close(terminal)
    return shown.decode().replace("\r\n", "\n")


def plain(shown):
    return _ESCAPE.sub("", shown)


def has_colour(shown):
    return bool(re.search(r"\x1b\[(\d+;)*[349][0-8][;m]", shown))
