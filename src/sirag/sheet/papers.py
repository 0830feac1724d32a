"""A contest's other papers: packs of sheets, slips, standings and diplomas."""

import io
import zipfile
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from sirag.language import _
from sirag.notation import Record
from sirag.sheet.drawing import Letterhead, draw_sheets
from sirag.sheet.typesetting import qr_code, typeset

_Item = TypeVar("_Item")
_Progress = Callable[[float], None]
_Sheet = tuple[Record, Letterhead]
_PAGES_AT_ONCE = 20
# Typst remembers the layout of its last ten documents, at 3 MB a sheet.
_SHEETS_AT_ONCE = 3
_SLIPS_ON_A_PAGE = 6


class Slip(NamedTuple):
    contest: str
    name: str
    link: str
    lines: list[str]


class Diploma(NamedTuple):
    name: str
    merit: str
    contest: str
    detail: str
    day: str
    arbiter: str
    organiser: str


def sheet_pack(sheets: Sequence[_Sheet], progress: _Progress) -> bytes:
    """Two copies of each sheet, one for each player, each on a leaf of its own."""
    draw = partial(draw_sheets, copies=2, whole_leaves=True)
    return in_parts(sheets, _SHEETS_AT_ONCE, draw, progress)


def own_sheets(sheets: Sequence[_Sheet]) -> bytes:
    """One player's, each with a continuation page, because they may have no way to get another."""
    return draw_sheets(sheets, spare_page=True, whole_leaves=len(sheets) > 1)


def zip_of_own_sheets(files: Sequence[tuple[str, Sequence[_Sheet]]], progress: _Progress) -> bytes:
    return zip_of(files, own_sheets, progress)


def zip_of(
    files: Sequence[tuple[str, _Item]], draw: Callable[[_Item], bytes], progress: _Progress
) -> bytes:
    """Each file is a PDF's name and what is drawn in it. Namesakes are numbered."""
    packed, uses = io.BytesIO(), Counter[str]()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for done, (name, item) in enumerate(files, start=1):
            uses[name] += 1
            numbered = name.replace(".pdf", f" ({uses[name]}).pdf") if uses[name] > 1 else name
            archive.writestr(numbered, draw(item))
            progress(done / len(files))
    return packed.getvalue()


def slips(all_slips: Sequence[Slip], progress: _Progress) -> bytes:
    def draw(part: Sequence[Slip]) -> bytes:
        coded = [slip._asdict() | {"qr": slip.link and qr_code(slip.link)} for slip in part]
        advice = _("Scan the code to play. It is yours alone: don't show it to anyone.")
        return typeset("slips", {"slips": coded, "advice": advice})

    return in_parts(all_slips, _PAGES_AT_ONCE * _SLIPS_ON_A_PAGE, draw, progress)


def diplomas(all_diplomas: Sequence[Diploma], logo: bytes, progress: _Progress) -> bytes:
    def draw(part: Sequence[Diploma]) -> bytes:
        labels = {"title": _("Diploma"), "to": _("awarded to"), "arbiter": _("Arbiter")}
        labels["organiser"] = _("For the organiser")
        data = {"diplomas": [one._asdict() for one in part], **labels}
        return typeset("diplomas", data, logo=logo)

    return in_parts(all_diplomas, 5 * _PAGES_AT_ONCE, draw, progress)


def tables(contest: str, day: str, found: Sequence[object], note: str = "") -> bytes:
    """Each table is a title, a header and rows."""
    data = {"title": _("Standings"), "contest": contest, "day": day, "tables": found}
    return typeset("tables", data | {"note": note})


def in_parts(
    items: Sequence[_Item], size: int, draw: Callable[[Sequence[_Item]], bytes], progress: _Progress
) -> bytes:
    """In parts, so that there is progress to show and memory stays small."""
    if len(items) <= size:
        return draw(items)
    from pypdf import PdfReader, PdfWriter

    writer, pdf = PdfWriter(), io.BytesIO()
    for at in range(0, len(items), size):
        part = PdfReader(io.BytesIO(draw(items[at : at + size])))
        for page in part.pages:
            writer.add_page(page)
        # Or the writer keeps every part alive, in case more of it is added.
        writer.reset_translation(part)
        progress(at / len(items))
    writer.write(pdf)
    return pdf.getvalue()
