"""Tables as each program saves them. A cell may be marked, or be a tuple of runs of text."""

import io
from itertools import groupby

import xlsxwriter

from tests.door.writers import zipped
from tests.door.writers.documents import word_file, word_paragraph

OPEN_SPREADSHEET = "application/vnd.oasis.opendocument.spreadsheet"


class Struck(str):
    pass


class Hidden(str):
    """Hides its row."""


class Merged(str):
    def __new__(cls, text, height):
        cell = super().__new__(cls, text)
        cell.height = height
        return cell


def placed(rows, top=0, left=0):
    return {
        (top + y, left + x): cell
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell != ""
    }


def _rows(cells):
    for row, places in groupby(sorted(cells), key=lambda place: place[0]):
        yield row, {column: cells[row, column] for _row, column in places}


def _is_hidden(row):
    return any(isinstance(cell, Hidden) for cell in row.values())


def _marked(cell, struck, standing="{}"):
    runs = cell if isinstance(cell, tuple) else [cell]
    return "".join((struck if isinstance(run, Struck) else standing).format(run) for run in runs)


def xlsx(*sheets, hidden=(), hidden_column=None, **options):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "dd.mm.yy", **options}) as book:
        struck = book.add_format({"font_strikeout": True})
        for at, cells in enumerate(sheets):
            sheet = book.add_worksheet()
            for (row, column), cell in sorted(cells.items()):
                if isinstance(cell, Merged):
                    sheet.merge_range(row, column, row + cell.height - 1, column, cell)
                elif isinstance(cell, tuple):
                    sheet.write_rich_string(row, column, struck, *cell)
                else:
                    sheet.write(row, column, cell, struck if isinstance(cell, Struck) else None)
                if isinstance(cell, Hidden):
                    sheet.set_row(row, options={"hidden": True})
            if hidden_column:
                sheet.set_column(hidden_column, hidden_column, options={"hidden": True})
            if at in hidden:
                sheet.hide()
    return data.getvalue()


def ods(cells, hidden_column=None):
    content, below = "", 0
    if hidden_column:
        content += f'<t:table-column t:number-columns-repeated="{hidden_column}"/>'
        content += '<t:table-column t:visibility="collapse"/>'
    for number, row in _rows(cells):
        content += f'<t:table-row t:number-rows-repeated="{number - below}"/>'
        content += '<t:table-row t:visibility="collapse">' if _is_hidden(row) else "<t:table-row>"
        after, below = 0, number + 1
        for column, cell in row.items():
            looks = f' t:number-rows-spanned="{cell.height}"' if isinstance(cell, Merged) else ""
            looks += ' t:style-name="s"' if isinstance(cell, Struck) else ""
            runs = '<span t:style-name="s">{}</span>' if isinstance(cell, tuple) else "{}"
            content += f'<t:table-cell t:number-columns-repeated="{column - after}"/>'
            content += f"<t:table-cell{looks}><annotation><p>?</p></annotation>"
            content += f"<p>{_marked(cell, runs)}</p></t:table-cell>"
            after = column + 1
        content += "</t:table-row>"
    style = '<style name="s"><text-properties text-line-through-style="solid"/></style>'
    document = f'<d xmlns:t="urn:table">{style}<t:table>{content}</t:table></d>'
    return zipped({"mimetype": OPEN_SPREADSHEET, "content.xml": document})


def excel_xml(cells, hidden_column=None):
    content = f'<Column ss:Index="{hidden_column + 1}" ss:Hidden="1"/>' if hidden_column else ""
    for number, row in _rows(cells):
        content += f'<Row ss:Index="{number + 1}" ss:Hidden="{int(_is_hidden(row))}">'
        for column, cell in row.items():
            looks = f' ss:MergeDown="{cell.height - 1}"' if isinstance(cell, Merged) else ""
            looks += ' ss:StyleID="s"' if isinstance(cell, Struck) else ""
            text = _marked(cell, "<S>{}</S>" if isinstance(cell, tuple) else "{}")
            content += f'<Cell ss:Index="{column + 1}"{looks}><Data>{text}</Data></Cell>'
        content += "</Row>"
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    return (
        f'<?xml version="1.0"?><Workbook xmlns="{space}" xmlns:ss="{space}">'
        '<Styles><Style ss:ID="s"><Font ss:StrikeThrough="1"/></Style></Styles>'
        f"<Worksheet><Table>{content}</Table></Worksheet></Workbook>"
    ).encode()


def as_rows(cells):
    height, width = (max(place[way] for place in cells) + 1 for way in (0, 1))
    return [[cells.get((y, x), "") for x in range(width)] for y in range(height)]


def csv(cells, delimiter=";"):
    return "\r\n".join(delimiter.join(map(str, row)) for row in as_rows(cells)).encode()


def docx(*blocks):
    parts = (word_paragraph(one) if isinstance(one, str) else _word_table(one) for one in blocks)
    return word_file("".join(parts))


def _word_table(rows):
    content, covered = "", set()
    for y, row in enumerate(rows):
        content += "<w:tr>"
        for x, cell in enumerate(row):
            merge = "<w:vMerge/>" if (y, x) in covered else ""
            if isinstance(cell, Merged):
                merge = '<w:vMerge w:val="restart"/>'
                covered |= {(y + below, x) for below in range(cell.height)}
            struck = "<w:r><w:rPr><w:strike/></w:rPr><w:t>{}</w:t></w:r>"
            runs = _marked(cell, struck, "<w:r><w:t>{}</w:t></w:r>")
            content += f"<w:tc><w:tcPr>{merge}</w:tcPr><w:p>{runs}</w:p></w:tc>"
        content += "</w:tr>"
    return f"<w:tbl>{content}</w:tbl>"
