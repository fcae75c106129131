"""The workbook library is compiled, so the site takes the wheel that is built for its Pyodide."""

import subprocess
import sys
import zipfile
from pathlib import Path

from mouthful.system.errors import ProblemError
from tools.needs import UnmetNeedError
from tools.npm import is_pinned
from tools.site.contents import Files

_VERSION = "0.12.0"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_SHA256 = "5ecb19e9637f41008c670023bf54615478f03dc78a356f096ed91fca21ddb603"
_KEPT = Path(sys.prefix) / f"python_calamine-{_VERSION}-cp314-cp314-{_PLATFORM}.whl"


def files() -> Files:
    if not is_pinned(_KEPT, _SHA256):
        _download()
    with zipfile.ZipFile(_KEPT) as wheel:
        names = (name for name in wheel.namelist() if name.endswith((".py", ".so")))
        return {name: wheel.read(name) for name in names}


def _download() -> None:
    _KEPT.unlink(missing_ok=True)
    wanted = ("--platform", _PLATFORM, "--python-version", "3.14", f"python-calamine=={_VERSION}")
    pip = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", sys.prefix)
    done = subprocess.run([*pip, *wanted], capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise UnmetNeedError(
            f"pip cannot get python-calamine for Pyodide: {cause}.",
            "Check the network, and try again.",
        )
    if not is_pinned(_KEPT, _SHA256):
        raise ProblemError(
            f"What pip gave is not the pinned python-calamine {_VERSION}: its SHA-256 differs.",
            "Check which index pip is set to use.",
        )
