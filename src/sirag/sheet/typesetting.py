"""Runs a Typst template on data. The data goes in as JSON, so people's text stays text."""

import json
import re
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from unicodedata import normalize

from sirag.language import language

# Both libraries are large, and most processes never draw a sheet.
if TYPE_CHECKING:
    import typst

Format = Literal["pdf", "png", "svg"]
MEDIA_TYPES: dict[Format, str] = {
    "pdf": "application/pdf",
    "png": "image/png",
    "svg": "image/svg+xml",
}

_TEMPLATES = Path(__file__).with_name("templates")
_PIXELS_PER_INCH = 150
_FANCY_LETTER = re.compile(r"[\U0001d400-\U0001d7ff\uff21-\uff3a\uff41-\uff5a]")
_EMOJI = re.compile(
    r" ?[\u200d\u20e3\u2300-\u2bff\u3030\u303d\ud800-\uf8ff\ufe00-\ufe0f\U00010000-\U0010ffff]"
)
# A compiler keeps its inputs between calls, so it serves one thread at a time.
_busy = threading.Lock()


@cache
def _compiler() -> "typst.Compiler":
    import typst

    return typst.Compiler(root=_TEMPLATES, font_paths=typst.Fonts(include_system_fonts=False))


def qr_code(content: bytes | str) -> str:
    """As SVG, with no margin."""
    import zxingcpp

    code = zxingcpp.create_barcode(content, zxingcpp.BarcodeFormat.QRCode, ec_level="M")
    return zxingcpp.write_barcode_to_svg(code, add_quiet_zones=False)


def printable(text: str) -> str:
    """Typst's own fonts would print boxes for emoji, and for the fancy letters of nicknames."""
    return _EMOJI.sub("", _FANCY_LETTER.sub(lambda found: normalize("NFKC", found[0]), text))


def typeset(
    template: str, data: Mapping[str, object], form: Format = "pdf", logo: bytes = b""
) -> bytes:
    """A template must make a single page of a PNG or an SVG. The logo is a JPEG."""
    shared = {"format": form, "language": language(), "has_logo": bool(logo)}
    text = json.dumps({**data, **shared}, ensure_ascii=False)
    # A file, because any change to `sys.inputs` makes Typst forget all that it has laid out.
    files = {
        "main.typ": f'#include "{template}.typ"'.encode(),
        "data.json": printable(text).encode(),
        # Typst takes only text this way.
        "logo.json": json.dumps(list(logo)).encode(),
    }
    with _busy:
        # Typst's stubs leave out the dictionary of files that its manual describes.
        output = _compiler().compile(  # type: ignore[type-var]
            files, format=form, ppi=_PIXELS_PER_INCH, pdf_tags=False
        )
    assert isinstance(output, bytes)
    return output
