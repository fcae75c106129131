"""Real MicroPython for the tests: the unix port, from PATH or else from conda-forge."""

import functools
import shutil
import subprocess
import sys
from pathlib import Path

from tools import conda_forge
from tools.needs import UnmetNeedError, require_unix

_HOME = Path(sys.prefix) / "micropython"
_PACKAGE = "micropython=1.29"
_NEEDS = "import framebuf, hashlib, select, vfs; vfs.VfsLfs2"
_INSTALL_TIMEOUT_S = 60


def micropython() -> Path:
    """The interpreter's path. Installing it takes seconds, once."""
    require_unix("unix port of MicroPython")
    found = _found_or_failure()
    if isinstance(found, Path):
        return found
    raise UnmetNeedError(
        f"MicroPython's unix port is not on PATH, and did not come from conda-forge: {found}.",
        "Check the network, or put a `micropython` that has framebuf and littlefs on PATH.",
    )


@functools.cache
def _found_or_failure() -> Path | str:
    """A failure is returned so that it is cached too: dozens of tests ask."""
    on_path = shutil.which("micropython")
    if on_path and subprocess.run([on_path, "-c", _NEEDS], capture_output=True).returncode == 0:
        return Path(on_path)
    failure = conda_forge.install(_PACKAGE, _HOME, _INSTALL_TIMEOUT_S)
    return failure or _HOME / "bin" / "micropython"
