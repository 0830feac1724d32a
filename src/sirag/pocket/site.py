"""The pocket's files. All addresses in them are relative, so any folder of any host will do."""

import io
import json
import stat
import time
import zipfile
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from sirag.browser.assets import FOLDER, assets, lean, modules_needed_by, version
from sirag.files import write_whole
from sirag.language import Unusable, _, language
from sirag.pocket.word_graph import word_graph
from sirag.words import shelf

_HERE = Path(__file__).parent
_ICONS = ("icon.svg", "icon-192.png", "icon-512.png")
_PAGE, _WORKER = "index.html", "worker.js"
_OUR_MARK = b'<div id="pocket"'


def word_file_name() -> str:
    return f"words-{shelf.built_in().digest[:8]}.bin"


@cache
def word_file() -> bytes:
    return word_graph(shelf.built_in())


def site_files() -> dict[str, bytes]:
    """All but the word file, which is slow to make. The page and its worker come last."""
    own = {path: data for path, data in assets().items() if "server" not in path}
    files = {f"{version()}/{path}": data for path, data in own.items()}
    files |= {name: (FOLDER / "icons" / name).read_bytes() for name in _ICONS}
    files["manifest.json"] = _manifest()
    kept = [path for path in files if not path.endswith(".png")]
    edition = f"{version()}/{language()} {word_file_name()}"
    return files | {_PAGE: _page(), _WORKER: worker("pocket.js", edition, kept)}


def word_notices() -> dict[str, bytes]:
    """The word list's credits and licence, which go wherever it does."""
    names = ("README.md", "MPL-1.1.txt")
    return {f"words/{name}": (shelf.DATA / name).read_bytes() for name in names}


def worker(name: str, cache_name: str, files: list[str]) -> bytes:
    """A service worker's script, with the files that it keeps."""
    settings = f"self.VERSION = {json.dumps(cache_name)};\nself.FILES = {json.dumps(files)};\n"
    return (settings + lean(FOLDER / "workers" / name)).encode()


def write_site(folder: Path) -> Path:
    """An older pocket in the folder is brought up to date. Gives the page's path."""
    page = folder / _PAGE
    if page.exists() and _OUR_MARK not in page.read_bytes():
        raise Unusable(_("%(file)s already exists; choose another name.", file=page))
    for name, data in _all_files(word_file()).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    return page


def zipped(words: bytes) -> bytes:
    """The folder `sirag`, for someone who has no terminal. `words` is the word file."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in _all_files(words).items():
            member = zipfile.ZipInfo(f"sirag/{name}", time.localtime()[:6])
            # By default only their owner could read them, and a web server is someone else.
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _all_files(words: bytes) -> dict[str, bytes]:
    return {word_file_name(): words} | word_notices() | site_files()


def _page() -> bytes:
    modules = (f"{version()}/{language()}/{name}" for name in modules_needed_by("pocket/main.js"))
    facts = {
        "language": language(),
        "version": version(),
        "words": word_file_name(),
        "modules": "".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        "description": escape(_("Scrabble with a friend, one link at a time")),
        "needs": escape(
            _("Șirag needs JavaScript, and Chrome 89, Safari 14.1 or a newer browser.")
        ),
    }
    return Template((_HERE / _PAGE).read_text("utf-8")).substitute(facts).encode()


def _manifest() -> bytes:
    manifest = {
        "name": "Șirag",
        "lang": language(),
        "start_url": "./",
        "display": "standalone",
        "background_color": "#fdf7ea",
        "theme_color": "#fdf7ea",
        "icons": [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}"} for size in (192, 512)],
    }
    return json.dumps(manifest).encode()
