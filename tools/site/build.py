"""Laying the site out. All but three small files have addresses that change with their contents."""

import gzip
import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from mouthful import languages
from mouthful.languages.templates import templates_in
from mouthful.system import safe_writes
from mouthful.web import browser
from mouthful.web.page.assets import STATIC, TEMPLATES
from mouthful.web.page.words import page_words
from mouthful.web.server import access_control
from tools.site import contents, icons, pyodide
from tools.site.contents import Files
from tools.site.images import Image
from tools.site.packs import fingerprint, packs

_BROWSER = Path(browser.__path__[0])
_IMAGES = "images"
_ICON_SIDES = (192, 512)
# Python is WebAssembly here, and the scoreboard is in a frame.
_POLICY = access_control.POLICY.replace("script-src", "script-src 'wasm-unsafe-eval'").replace(
    "frame-src", "frame-src 'self'"
)


def build(folder: Path, images: Sequence[Image] = ()) -> None:
    """Whatever `folder` held is replaced."""
    with tempfile.TemporaryDirectory() as scratch:
        runtime = pyodide.PACKAGE.unpack(Path(scratch))
        files = laid_out(_assets(runtime), packs(runtime, Path(scratch, "sources")), images)
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        safe_writes.write(folder / name, data)


def gzipped_mb(folder: Path) -> float:
    """Of all that a visit fetches. A blank board's image comes only when it is asked for."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.parent.name != _IMAGES)
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def laid_out(assets: Files, packed: Files, images: Sequence[Image] = ()) -> Files:
    """A pack has its own address, so that an update does not fetch Pyodide again."""
    folder = f"page-{fingerprint(assets)}/"
    files = {folder + name: data for name, data in assets.items()}
    listed = {}
    for name, data in packed.items():
        # Not .gz, which some hosts would have the browser unpack.
        path = f"packs/{name}-{fingerprint({name: data})}.bin"
        files[path], listed[name] = data, {"url": f"../{path}", "bytes": len(data)}
    on_request, offered = _laid_out_images(images)

    splash_words = {
        code: page_words(languages.load(code), "curtain.") for code in languages.codes()
    }
    site = {"packs": listed, "images": offered, "splash_words": list(splash_words.items())}
    index = _rendered("index.html", assets=folder, site=site, opens_saved_games=True)
    top = {"index.html": index, "manifest.json": _manifest(folder)}
    worker = _rendered("service-worker.js", assets=sorted(files), edition=fingerprint(top))
    return files | on_request | top | {"service-worker.js": worker}


def _laid_out_images(images: Sequence[Image]) -> tuple[Files, list[dict[str, object]]]:
    """Returns their files, and what the page is told of each."""
    files: Files = {}
    offered: list[dict[str, object]] = []
    for image in images:
        name, data = f"mouthful-{image.board.option}", gzip.compress(image.data, 6, mtime=0)
        path = f"{_IMAGES}/{name}-{fingerprint({name: data})}.bin"
        files[path] = data
        about = {"title": image.title, "drive": image.board.chip.drive_label, "file": f"{name}.uf2"}
        offered.append({**about, "url": f"../{path}", "bytes": len(data)})
    return files, offered


def _rendered(name: str, **values: object) -> bytes:
    english = languages.load(languages.ENGLISH)
    template = templates_in([_BROWSER / "templates", TEMPLATES], english).get_template(name)
    return template.render(policy=_POLICY, words=page_words(english), **values).encode()


def _assets(runtime: Path) -> Files:
    """The tab's transport.js and feed.js take the place of the server's."""
    paths = (*STATIC.glob("[!.]*"), *(_BROWSER / "static").glob("[!.]*"))
    about = json.loads((runtime / "pyodide-lock.json").read_bytes())["info"]
    return {
        **{path.name: path.read_bytes() for path in paths},
        "scoreboard.html": _rendered("scoreboard.html"),
        **{f"icon-{side}.png": icons.icon_png(side) for side in _ICON_SIDES},
        # Not every host knows that .mjs is a script.
        "pyodide.js": (runtime / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (runtime / "pyodide.asm.mjs").read_bytes(),
        "pyodide-lock.js": f"export default {json.dumps({'info': about, 'packages': {}})}".encode(),
        "licences.txt": contents.licences(),
    }


def _manifest(folder: str) -> bytes:
    manifest = {
        "name": "Mouthful",
        "start_url": "./",
        "display": "standalone",
        "background_color": icons.NIGHT,
        "theme_color": icons.NIGHT,
        "icons": [
            {
                "src": f"{folder}icon-{side}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for side in _ICON_SIDES
        ],
    }
    return json.dumps(manifest, indent=1).encode()
