"""Runs a Typst template on data. The data goes in as JSON, so people's text stays text."""

import json
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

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


def typeset(template: str, data: Mapping[str, object], form: Format = "pdf") -> bytes:
    """A template must make a single page of a PNG or an SVG."""
    # A file, because any change to `sys.inputs` makes Typst forget all that it has laid out.
    files = {
        "main.typ": f'#include "{template}.typ"'.encode(),
        "data.json": json.dumps({**data, "format": form, "language": language()}).encode(),
    }
    with _busy:
        # Typst's stubs leave out the dictionary of files that its manual describes.
        output = _compiler().compile(  # type: ignore[type-var]
            files, format=form, ppi=_PIXELS_PER_INCH, pdf_tags=False
        )
    assert isinstance(output, bytes)
    return output
