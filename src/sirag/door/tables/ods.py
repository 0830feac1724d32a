"""LibreOffice's spreadsheets.

Calamine knows nothing of their merged, hidden or struck cells, and makes room for every cell up to
the farthest. odfpy gives only the tree that is walked here.
"""

from collections.abc import Iterable, Iterator, Set
from xml.etree.ElementTree import Element

from sirag.door.tables.values import Run, cell_of, text_of
from sirag.grids import Cell, Grid

_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_ROWS, _COLUMNS = "number-rows-repeated", "number-columns-repeated"


def ods_grids(*parts: Element) -> list[Grid]:
    """From the trees of its content and its styles, whose names have no namespace."""
    styles = [style for part in parts for style in part.iter("style")]
    struck = _struck_styles(styles)
    hiding = {
        style.get("name")
        for style in styles
        if style.find("table-properties[@display='false']") is not None
    }
    return [
        _grid(table, struck, is_hidden=table.get("style-name") in hiding)
        for part in parts
        for table in part.iter("table")
    ]


def _struck_styles(styles: list[Element]) -> set[str]:
    lines = {
        style.get("name", ""): line
        for style in styles
        for looks in style.iterfind("text-properties")
        if (line := looks.get("text-line-through-style"))
    }
    return {
        name
        for style in styles
        if (name := style.get("name", ""))
        and lines.get(name, lines.get(style.get("parent-style-name", ""), "none")) != "none"
    }


def _grid(table: Element, struck: Set[str], is_hidden: bool) -> Grid:
    columns = {at: one for run, one in _placed(table.iter("table-column"), _COLUMNS) for at in run}
    column_styles = {at: one.get("default-cell-style-name", "") for at, one in columns.items()}
    cells: list[Cell] = []
    hidden_rows: set[int] = set()
    heights: dict[tuple[int, int], int] = {}
    comments: list[tuple[int, str]] = []
    for rows, row in _placed(table.iter("table-row"), _ROWS):
        comments += ((rows.start, _said_in(one)) for one in row.iter("annotation"))
        filled = []
        for run, cell in _placed(row, _COLUMNS):
            for at in run if len(cell) or cell.get("value-type") else ():
                style = cell.get("style-name") or column_styles.get(at)
                filled.append(cell_of(rows.start, at, _runs(cell, style in struck, struck)))
                if height := cell.get("number-rows-spanned"):
                    heights[rows.start, at] = int(height)
        if filled := [cell for cell in filled if cell.text or cell.struck]:
            cells += (cell._replace(row=number) for number in rows for cell in filled)
            hidden_rows.update(rows if _is_hidden(row) else ())
    hidden_columns = {at for at, column in columns.items() if _is_hidden(column)}
    title = table.get("name", "")
    return Grid(cells, title, is_hidden, hidden_rows, hidden_columns, heights, comments=comments)


def _said_in(annotation: Element) -> str:
    return " ".join("".join(line.itertext()) for line in annotation.iter("p"))


def _placed(elements: Iterable[Element], repeats: str) -> Iterator[tuple[range, Element]]:
    """One element stands for a run of equal rows, columns or cells."""
    start = 0
    for element in elements:
        end = start + int(element.get(repeats, 1))
        yield range(start, end), element
        start = end


def _is_hidden(row_or_column: Element) -> bool:
    return row_or_column.get("visibility", "visible") != "visible"


def _runs(cell: Element, is_struck: bool, struck: Set[str]) -> Iterator[Run]:
    if day := cell.get("date-value"):
        yield day[:10], is_struck
    elif number := cell.get("value"):
        yield text_of(float(number)), is_struck
    else:
        for paragraph in cell.iterfind("p"):
            yield from _typed_runs(paragraph, is_struck, struck)
            yield "\n", False


def _typed_runs(element: Element, is_struck: bool, struck: Set[str]) -> Iterator[Run]:
    is_struck = is_struck or element.get("style-name") in struck
    yield _SPACES.get(element.tag) or element.text or "", is_struck
    for inner in element:
        yield from _typed_runs(inner, is_struck, struck)
        yield inner.tail or "", is_struck
