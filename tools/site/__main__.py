"""Write the simulator as a static web site."""

import argparse
import sys
from pathlib import Path

from mouthful.system.errors import ProblemError
from tools.site.build import build, gzipped_mb

_ROOT = Path(__file__).parents[2]
_FOLDER = Path("build", "site")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        build(_ROOT / _FOLDER)
    except ProblemError as problem:
        sys.exit(str(problem))
    print(f"Wrote {_FOLDER}, {gzipped_mb(_ROOT / _FOLDER):.1f} MB gzipped. To try it, run")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {_FOLDER}")


if __name__ == "__main__":
    main()
