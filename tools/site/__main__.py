"""Write the simulator as a static web site."""

import argparse
import sys
from pathlib import Path

from mouthful.system.errors import ProblemError
from tools.site import images
from tools.site.build import build, gzipped_mb

_ROOT = Path(__file__).parents[2]
_FOLDER = Path("build", "site")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--images", action="store_true", help="offer each board's UF2, downloading MicroPython"
    )
    parser.add_argument(
        "--micropython",
        type=Path,
        action="append",
        default=[],
        metavar="F",
        help="offer the UF2 of each board that takes this MicroPython; may be repeated",
    )
    arguments = parser.parse_args()
    try:
        ready = images.built(arguments.micropython, arguments.images, print)
        build(_ROOT / _FOLDER, ready)
    except ProblemError as problem:
        sys.exit(str(problem))
    print(f"For a blank board it offers: {', '.join(each.title for each in ready) or 'nothing'}.")
    print(f"Wrote {_FOLDER}, {gzipped_mb(_ROOT / _FOLDER):.1f} MB gzipped. To try it, run")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {_FOLDER}")


if __name__ == "__main__":
    main()
