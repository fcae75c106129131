"""The Makefile's targets. Each first sets up .venv, so this needs only the standard library.

python tools/tasks.py TARGET [ARGUMENT...]
"""

# So that an older Python gets as far as being told that it is too old.
from __future__ import annotations

import hashlib
import itertools
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from subprocess import PIPE, STDOUT

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
CONSTRAINTS = "constraints.txt"
STUBS = VENV / "stubs"

_OLDEST_PYTHON = (3, 11)
_COMPILED_PACKAGE = "littlefs-python"
_PURE_PACKAGE = "mpremote"
_NO_WHEEL = re.compile(
    r"ERROR: (?:No matching distribution found for|Failed building wheel for|Failed to build) "
    r"'?(?!file:)([\w.-]+).*"
)
_STUBS_PACKAGE = "micropython-rp2-rpi-pico-stubs==1.29.0.post1"
# The slow tests stand together, and one core would be left with them all.
_ON_ALL_CORES = ("-n", "auto", "--dist", "worksteal")
_PICTURE_TOOLS = (
    "draw_wiring",
    "make_reference",
    "make_labels",
    "record_play",
    "phone_picture",
    "report_picture",
    "guide_pictures",
)


def run(program: str, *arguments: str | Path, folder: Path | None = ROOT) -> None:
    if status := subprocess.call([PROGRAMS / program, *arguments], cwd=folder):
        sys.exit(status)


def install(*arguments: str | Path) -> str | None:
    """Returns the name of a package that has no wheel for .venv's Python, if that stops it."""
    installing = _pip("install", "--quiet", *arguments)
    if installing.returncode == 0:
        return None
    # pip says the same of a package that it cannot reach, so ask for one that suits any Python.
    if _pip("index", "versions", "--retries=0", "--timeout=15", _PURE_PACKAGE).returncode:
        cause = "pip cannot reach the package index. Check the network connection, and try again."
    elif lacking := _NO_WHEEL.search(installing.stdout):
        print(lacking[0], flush=True)
        return lacking[1]
    else:
        cause = "pip failed, for the reason above."
    sys.exit(installing.stdout + cause)


def _pip(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    pip = (PROGRAMS / "python", "-m", "pip", "--disable-pip-version-check", *arguments)
    return subprocess.run(pip, cwd=ROOT, stdout=PIPE, stderr=STDOUT, text=True, errors="replace")


def set_up(for_developing: bool) -> None:
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit("Mouthful needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12 ...")
    # The path is in it because an environment stops working when its folder is moved.
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS)]
    wanted = hashlib.sha256(b"".join([*inputs, bytes(ROOT)])).hexdigest()
    stamp = VENV / ("developing.stamp" if for_developing else "using.stamp")
    stamps = [stamp, VENV / "developing.stamp"]
    if any(each.exists() and each.read_text("ascii") == wanted for each in stamps):
        return
    print("Setting up .venv, which takes a minute or two.", flush=True)
    _install_project([".[dev]", "--constraint", CONSTRAINTS] if for_developing else ["."])
    stamp.write_text(wanted, "ascii")
    print(f"The `mouthful` command is {PROGRAMS / 'mouthful'}", flush=True)


def _install_project(project: list[str]) -> None:
    """From wheels on the newest Python that has them, and only failing that with a compiler."""
    for python in itertools.chain([[sys.executable]], _older_pythons()):
        version = _make_environment(python)
        lacking = install("--only-binary", _COMPILED_PACKAGE, "--editable", *project)
        if not lacking:
            return
        print(f"{lacking} has no wheel for Python {version}. Looking for another way.", flush=True)
    version = _make_environment([sys.executable])
    if lacking := install("--editable", *project):
        sys.exit(
            f"{lacking} has no wheel for Python {version} on this computer, and could not be "
            "compiled. Wheels come late for a new Python: install an older one beside it, 3.11 "
            "or later, or else a C compiler and Python's headers. Then try again."
        )


def _older_pythons() -> Iterator[list[str]]:
    """Commands that start them, newest first. `py` is Windows' launcher."""
    for minor in reversed(range(_OLDEST_PYTHON[1], sys.version_info[1])):
        for python in ([f"python3.{minor}"], ["py", f"-3.{minor}"]):
            if _version_of(python):
                yield python
                break


def _version_of(python: list[str]) -> str:
    """Empty if it is absent, or cannot make an environment."""
    question = "import ensurepip, platform; print(platform.python_version())"
    try:
        answer = subprocess.run([*python, "-c", question], capture_output=True, text=True)
    except OSError:
        return ""
    return "" if answer.returncode else answer.stdout.strip()


def _make_environment(python: list[str]) -> str:
    """Returns its version of Python."""
    version = _version_of(python)
    # venv would leave another Python's links in place.
    clear = [] if version == _version_of([str(PROGRAMS / "python")]) else ["--clear"]
    if not version or subprocess.call([*python, "-m", "venv", *clear, VENV]):
        sys.exit("Python cannot make an environment. On Debian or Ubuntu, install python3-venv.")
    return version


def demo() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MOUTHFUL_HOME"] = scratch
        script = ROOT / "tools" / "demo.txt"
        # From the scratch folder, so that no mouthful.toml changes the game.
        run("mouthful", "sim", "--script", script, "--seed", "1", "--pull", folder=Path(scratch))
        print(flush=True)
        run("mouthful", "show", "last")


def lint() -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("python", "-m", "tools.lint_javascript")
    run("lint-imports", "--no-cache", "--no-logo")
    run("mypy")
    if not STUBS.exists() and (lacking := install("--target", STUBS, _STUBS_PACKAGE)):
        sys.exit(f"pip cannot find {lacking}.")
    run("mypy", "--config-file", "firmware/mypy.ini")


def test(markers: str, *arguments: str) -> None:
    run("pytest", "-m", markers, *_ON_ALL_CORES, "-q", "-rfEs", *arguments)


def pictures(*tools: str) -> None:
    for tool in tools or _PICTURE_TOOLS:
        run("python", "-m", f"tools.{tool}")


def main(target: str = "", *arguments: str) -> None:
    for_users: dict[str, Callable[[], object]] = {
        "play": lambda: run("mouthful", "sim", *arguments, folder=None),
        "flash": lambda: run("mouthful", "flash", *arguments, folder=None),
        "demo": demo,
    }
    for_developers: dict[str, Callable[[], object]] = {
        "test": lambda: test("not chip and not slow", *arguments),
        "test-all": lambda: test("not chip", "--hypothesis-profile=full", *arguments),
        "test-chip": lambda: run("pytest", "-m", "chip", "-n", "auto", "-v", "-rfEsP", *arguments),
        "lint": lint,
        "bench": lambda: run("python", "-m", "tools.bench", *arguments),
        "site": lambda: run("python", "-m", "tools.site", *arguments),
        "pictures": lambda: pictures(*arguments),
        "board": lambda: run("python", "-m", "hardware.board", *arguments),
        "case": lambda: run("python", "-m", "hardware.case", *arguments),
    }
    tasks = {**for_users, **for_developers}
    if target not in tasks:
        sys.exit(f"{__doc__}\nThe targets are: {', '.join(tasks)}")
    set_up(target in for_developers)
    tasks[target]()


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
