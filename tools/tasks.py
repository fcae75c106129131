"""The Makefile's targets. Each first sets up .venv, so this needs only the standard library.

python tools/tasks.py TARGET [ARGUMENT...]
"""

# So that an older Python gets as far as being told that it is too old.
from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
STUBS = VENV / "stubs"

_OLDEST_PYTHON = (3, 11)
_STUBS_PACKAGE = "micropython-rp2-rpi-pico-stubs==1.29.0.post1"
_PICTURE_TOOLS = ("draw_wiring", "make_reference", "record_play", "report_picture")


def run(program: str, *arguments: str | Path, folder: Path | None = ROOT) -> None:
    if status := subprocess.call([PROGRAMS / program, *arguments], cwd=folder):
        sys.exit(status)


def install(*arguments: str | Path) -> None:
    pip = ("-m", "pip", "--disable-pip-version-check", "install", "--quiet")
    if subprocess.call([PROGRAMS / "python", *pip, *arguments], cwd=ROOT):
        sys.exit("pip failed, for the reason above. Check the network connection, and try again.")


def set_up(for_developing: bool) -> None:
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit("Mouthful needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12 ...")
    # The path is in it because an environment stops working when its folder is moved.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / ("developing.stamp" if for_developing else "using.stamp")
    stamps = [stamp, VENV / "developing.stamp"]
    if any(each.exists() and each.read_text("ascii") == wanted for each in stamps):
        return
    print("Setting up .venv, which takes a minute or two.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Python cannot make an environment. On Debian or Ubuntu, install python3-venv.")
    install("--editable", ".[dev]" if for_developing else ".")
    stamp.write_text(wanted, "ascii")
    print(f"The `mouthful` command is {PROGRAMS / 'mouthful'}", flush=True)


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
    run("mypy")
    if not STUBS.exists():
        install("--target", STUBS, _STUBS_PACKAGE)
    run("mypy", "--config-file", "firmware/mypy.ini")


def pictures() -> None:
    for tool in _PICTURE_TOOLS:
        run("python", "-m", f"tools.{tool}")


def main(target: str = "", *arguments: str) -> None:
    for_users = {
        "play": lambda: run("mouthful", "sim", *arguments, folder=None),
        "flash": lambda: run("mouthful", "flash", *arguments, folder=None),
        "demo": demo,
    }
    for_developers = {
        "test": lambda: run("pytest", "-n", "auto", "-q", "-rs", *arguments),
        "test-chip": lambda: run("pytest", "-m", "chip", "-n", "auto", "-v", "-rsP", *arguments),
        "lint": lint,
        "bench": lambda: run("python", "-m", "tools.bench", *arguments),
        "pictures": pictures,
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
