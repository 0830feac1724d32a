"""Runs a Typst template on data. The data goes in as JSON, so people's text stays text."""

import json
import threading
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


def typeset(template: str, data: object, form: Format = "pdf") -> bytes:
    """A template must make a single page of a PNG or an SVG."""
    inputs = {"data": json.dumps(data), "format": form, "language": language()}
    with _busy:
        output = _compiler().compile(
            input=_TEMPLATES / f"{template}.typ",
            format=form,
            ppi=_PIXELS_PER_INCH,
            sys_inputs=inputs,
            pdf_tags=False,
        )
    assert isinstance(output, bytes)
    return output
