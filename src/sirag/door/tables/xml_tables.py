"""The XML that school and club programs export, often named `.xls`. No library reads it."""

from collections.abc import Iterator, Set
from xml.etree.ElementTree import Element

from sirag.door.tables.values import Run, cell_of
from sirag.grids import Cell, Grid


def excel_xml_grids(workbook: Element) -> list[Grid]:
    struck = {
        style.get("ID", "")
        for style in workbook.iter("Style")
        if style.find("Font[@StrikeThrough='1']") is not None
    }
    return [_grid(sheet, struck) for sheet in workbook.iter("Worksheet")]


def _grid(sheet: Element, struck: Set[str]) -> Grid:
    cells: list[Cell] = []
    heights: dict[tuple[int, int], int] = {}
    comments: list[tuple[int, str]] = []
    for rows, row in _placed(sheet.iter("Row"), "Span"):
        comments += ((rows.start, "".join(one.itertext())) for one in row.iter("Comment"))
        for columns, cell in _placed(row.iter("Cell"), "MergeAcross"):
            if (data := cell.find("Data")) is not None:
                is_struck = cell.get("StyleID", row.get("StyleID")) in struck
                cells.append(cell_of(rows.start, columns.start, _runs(data, is_struck)))
                if below := cell.get("MergeDown"):
                    heights[rows.start, columns.start] = 1 + int(below)
    return Grid(
        cells,
        sheet.get("Name", ""),
        is_hidden=sheet.findtext("WorksheetOptions/Visible", "").endswith("Hidden"),
        hidden_rows=_hidden(sheet.iter("Row")),
        hidden_columns=_hidden(sheet.iter("Column")),
        heights=heights,
        comments=comments,
    )


def _placed(elements: Iterator[Element], further: str) -> Iterator[tuple[range, Element]]:
    """Rows, columns and cells follow each other, unless one gives its own number."""
    end = 0
    for element in elements:
        start = int(element.get("Index", end + 1)) - 1
        end = start + 1 + int(element.get(further, 0))
        yield range(start, end), element


def _hidden(elements: Iterator[Element]) -> set[int]:
    return {at for run, one in _placed(elements, "Span") if one.get("Hidden") == "1" for at in run}


def _runs(element: Element, is_struck: bool) -> Iterator[Run]:
    is_struck = is_struck or element.tag == "S"
    yield (element.text or "").removesuffix("T00:00:00.000"), is_struck
    for inner in element:
        yield from _runs(inner, is_struck)
        yield inner.tail or "", is_struck


def records_grid(root: Element) -> Grid:
    """`<elev><nume>Pop</nume>…</elev>` or `<elev nume="Pop"…/>`: the tags are the header."""
    records = [
        dict(record.items()) | {field.tag: field.text or "" for field in record}
        for record in max(root.iter(), key=_records_in)
    ]
    header = list(dict.fromkeys(name for record in records for name in record))
    return Grid.of_rows([header, *([one.get(name, "") for name in header] for one in records)])


def _records_in(element: Element) -> int:
    return sum(bool(len(one) or one.keys()) and not any(map(len, one)) for one in element)
