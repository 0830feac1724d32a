"""The browser's files as a phone gets them: in its language, and without what only people read.

The sources run as they are, in English. Comments, spacing and a catalogue that holds each
sentence twice would be half of a first visit, from a web space that compresses nothing.
"""

import json
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from sirag.browser.minifier import lean_script, lean_stylesheet
from sirag.language import LANGUAGES, catalogue_of

FOLDER = Path(__file__).parent

_QUOTED = r'("(?:[^"\\\n]|\\.)*")'
_SENTENCE = re.compile(rf"\b_\(\s*{_QUOTED}")
_PLURAL = re.compile(rf"\bngettext\(\s*{_QUOTED},\s*{_QUOTED}")
_IMPORT = re.compile(r'^(?:import|export) [^;]*? from "(\.[^"]+)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'@import ?"([^"]+)";')
_ICON = re.compile(r'(\w+):\s+"([^"]+)"')
# Numbers that take the first, second and third of Romanian's forms.
_ONE, _FEW, _MANY = 1, 2, 20


@cache
def assets() -> dict[str, bytes]:
    """By path under `version()`: `styles/board.css`, `ro/board/board.js`."""
    files = {f"styles/{path.name}": lean(path) for path in sorted(FOLDER.glob("styles/*.css"))}
    for path in sorted(FOLDER.rglob("*.js")):
        name = path.relative_to(FOLDER).as_posix()
        if not name.startswith("workers/"):
            module = lean(path)
            files |= {f"{code}/{name}": _translated(module, code) for code in LANGUAGES}
    fonts = {f"fonts/{path.name}": path.read_bytes() for path in sorted(FOLDER.glob("fonts/*"))}
    return {path: text.encode() for path, text in files.items()} | fonts


@cache
def version() -> str:
    """It changes with any file, so a phone may keep them all for good."""
    workers = "".join(map(lean, sorted(FOLDER.glob("workers/*.js"))))
    return sha256(b"".join(assets().values()) + workers.encode()).hexdigest()[:8]


@cache
def modules_needed_by(*names: str) -> tuple[str, ...]:
    """The modules and all that they import at once, for a page to ask for them together."""
    needed = list(names)
    for module in needed:
        for relative in _IMPORT.findall((FOLDER / module).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            needed += [imported] * (imported not in needed)
    return tuple(needed)


@cache
def icons() -> dict[str, str]:
    """The strokes of each, by its name."""
    return dict(_ICON.findall((FOLDER / "icons.js").read_text("utf-8")))


def lean(path: Path) -> str:
    source = path.read_text("utf-8")
    if path.suffix != ".css":
        return lean_script(source)
    return _STYLE_IMPORT.sub(lambda found: lean(path.with_name(found[1])), lean_stylesheet(source))


def _translated(module: str, language: str) -> str:
    catalogue = catalogue_of(language)

    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    def plural(call: re.Match[str]) -> str:
        english = json.loads(call[1]), json.loads(call[2])
        one, *others = (catalogue.ngettext(*english, count) for count in (_ONE, _FEW, _MANY))
        return f"ngettext({quoted(one)}, {quoted('|'.join(dict.fromkeys(others)))}"

    module = _SENTENCE.sub(
        lambda call: f"_({quoted(catalogue.gettext(json.loads(call[1])))}", module
    )
    return _PLURAL.sub(plural, module).replace('LANGUAGE="en"', f'LANGUAGE="{language}"')
