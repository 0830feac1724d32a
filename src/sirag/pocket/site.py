"""The app's files: as a folder that any host will serve, and as a running Sirag gives them."""

import io
import json
import stat
import time
import zipfile
from dataclasses import dataclass
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from sirag.browser.assets import FOLDER, assets, lean, modules_needed_by, version
from sirag.language import Unusable, _, language
from sirag.pocket.word_files import graph_name, word_files
from sirag.saving import write_whole
from sirag.words import WordList, shelf

_HERE = Path(__file__).parent
_ICONS = ("icon.svg", "icon-192.png", "icon-512.png")
_PAGE, _WORKER = "index.html", "worker.js"
# It holds JSON, under the one ending that a host of the app is sure to serve.
BUNDLE = "bundle.js"
_BUNDLED = (".js", ".css")
_OUR_MARK = b'<div id="pocket"'
_FOR_ADULTS = "desk/"
_SERVER_CARRIER = "carriers/server"


@dataclass(frozen=True)
class Site:
    """What differs between a web space and a running Sirag."""

    is_server: bool
    home: str
    folder: str
    """Where the files lie, seen from the page."""
    manifest: str
    carrier: str
    """That of new games, which the page asks for at once."""
    page_paths: str
    former_caches: tuple[str, ...]
    """`workers/offline.js` explains these two."""
    workers: tuple[str, ...]


# All its addresses are relative, so any folder of any host will do.
POCKET = Site(
    is_server=False,
    home="./",
    folder="",
    manifest="manifest.json",
    carrier="carriers/link.js",
    page_paths=r"|index\.html",
    former_caches=(),
    workers=("offline.js",),
)
SERVER = Site(
    is_server=True,
    home="/",
    folder="/pocket/",
    manifest="/manifest.webmanifest",
    carrier="carriers/server.js",
    page_paths=r"|pocket/|pocket/index\.html|[gp]/\w+/",
    former_caches=("pages", "files "),
    workers=("offline.js", "notices.js"),
)


def word_file_name() -> str:
    return graph_name(shelf.built_in())


@cache
def built_in_files() -> dict[str, bytes]:
    return word_files(shelf.built_in())


def site_files(words: WordList | None = None) -> dict[str, bytes]:
    """All but the word files, which are slow to make. The page and its worker come last."""
    words = words or shelf.built_in()
    own = {
        "manifest.json": manifest(POCKET),
        _PAGE: page(POCKET, words, graph_name(words)),
        _WORKER: worker(POCKET, words),
    }
    return _app_files(POCKET) | {f"{version()}/{BUNDLE}": bundle(POCKET)} | own


@cache
def bundle(site: Site) -> bytes:
    """Every script and stylesheet, so that a phone needs one request to keep them, not 500."""
    files = _app_files(site).items()
    texts = {path: data.decode() for path, data in files if path.endswith(_BUNDLED)}
    return json.dumps(texts, ensure_ascii=False).encode()


def icon_files() -> dict[str, bytes]:
    return {name: (FOLDER / "icons" / name).read_bytes() for name in _ICONS}


def word_notices() -> dict[str, bytes]:
    """The word list's credits and licence, which go wherever it does."""
    names = ("README.md", "MPL-1.1.txt")
    return {f"words/{name}": (shelf.DATA / name).read_bytes() for name in names}


def page(site: Site, words: WordList, graph: str) -> bytes:
    """`words` are for games by link, practice and the puzzle, and `graph` is their address."""
    scripts = f"{site.folder}{version()}/{language()}/"
    first = ["app/start.js", "app/main.js", site.carrier]
    start, *modules = (scripts + name for name in modules_needed_by(*first))
    facts = {
        "language": language(),
        "kind": "data-server" if site.is_server else "data-pocket",
        "folder": site.folder,
        "version": version(),
        "manifest": site.manifest,
        "words": graph,
        "list_name": escape(words.title) if words.strict else "",
        "start": start,
        "modules": "".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        "description": escape(_("Scrabble with your friends, one move a day")),
        "needs": escape(
            _("Șirag needs JavaScript, and Chrome 89, Safari 14.1 or a newer browser.")
        ),
    }
    return Template((_HERE / _PAGE).read_text("utf-8")).substitute(facts).encode()


def worker(site: Site, words: WordList) -> bytes:
    """The service worker's script, after its settings."""
    left_out = (*_BUNDLED, ".md", ".txt", "512.png")
    used = (path for path in _app_files(site) if not path.endswith(left_out))
    # A browser takes a worker anew only if its script has changed. A server's page has no language
    # of its own, and a pocket's begins in the one that it was written in.
    edition = [version(), graph_name(words), *[language()] * (not site.is_server)]
    settings = {
        "VERSION": version(),
        "EDITION": " ".join(edition),
        "BUNDLE": BUNDLE,
        "FOLDER": site.folder,
        "FILES": [site.folder + path for path in used],
        "PAGE": site.home if site.is_server else _PAGE,
        "PAGE_PATHS": site.page_paths,
        "FORMER_CACHES": site.former_caches,
    }
    scripts = (lean(FOLDER / "workers" / name) for name in site.workers)
    return "\n".join([f"Object.assign(self, {json.dumps(settings)});", *scripts]).encode()


def manifest(site: Site) -> bytes:
    icons = [
        {"src": f"{site.folder}icon-{size}.png", "sizes": f"{size}x{size}"} for size in (192, 512)
    ]
    content = {
        "name": "Șirag",
        "description": _("Correspondence Scrabble"),
        "lang": language(),
        "start_url": site.home,
        "display": "standalone",
        "background_color": "#fdf7ea",
        "theme_color": "#fdf7ea",
        "icons": icons,
    }
    return json.dumps(content).encode()


def write_site(folder: Path, words: WordList | None = None) -> Path:
    """An older pocket in the folder is brought up to date. Gives the page's path."""
    index = folder / _PAGE
    if index.exists() and _OUR_MARK not in index.read_bytes():
        raise Unusable(_("%(file)s already exists; choose another name.", file=index))
    files = _all_files(words or shelf.built_in())
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    # A list that she no longer chooses to publish must not go up with the folder.
    for former in folder.glob("words-*.bin"):
        if former.name not in files:
            former.unlink()
    return index


def zipped(words: WordList) -> bytes:
    """The folder `sirag`, for someone who has no terminal."""
    return _zip_of("sirag", _all_files(words))


def zipped_with(folder: str, pages: dict[str, bytes], app: str) -> bytes:
    """A folder of other pages, which open games in the pocket that lies in its folder `app`."""
    pocket = {f"{app}/{name}": data for name, data in _all_files(shelf.built_in()).items()}
    return _zip_of(folder, pocket | pages)


def _zip_of(folder: str, files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(f"{folder}/{name}", time.localtime()[:6])
            # By default only their owner could read them, and a web server is someone else.
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _all_files(words: WordList) -> dict[str, bytes]:
    graphs = word_files(words) if words.strict else built_in_files()
    return graphs | word_notices() | site_files(words)


def _app_files(site: Site) -> dict[str, bytes]:
    unused = (_FOR_ADULTS,) if site.is_server else (_FOR_ADULTS, _SERVER_CARRIER)
    files = {
        f"{version()}/{path}": data
        for path, data in assets().items()
        if not path.partition("/")[2].startswith(unused)
    }
    return files | icon_files()
