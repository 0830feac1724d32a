"""Messages copied one under another, with no names."""

from html import escape

from tests.door.writers.said import quoted, zipped

__all__ = ["open_document", "plain_text", "rich_text", "web_page", "word"]


def _paragraphs(said):
    for one in said:
        if one.is_reaction:
            yield f"A apreciat „{one.quote}”"
        elif not one.poll:
            yield f"{quoted(one.quote)}\n{one.text}" if one.quote else one.text
        yield ""


def plain_text(said):
    return "\n".join(_paragraphs(said)).encode()


def word_paragraph(text):
    """Word cuts a text into runs wherever the typist paused."""
    runs = (escape(one).replace("\n", "</w:t><w:br/><w:t>") for one in (text[:9], text[9:]) if one)
    tabbed = (run.replace("\t", "</w:t><w:tab/><w:t>") for run in runs)
    return f"<w:p>{''.join(f'<w:r><w:t>{run}</w:t></w:r>' for run in tabbed)}</w:p>"


def word_table(rows):
    cells = ("".join(f"<w:tc>{word_paragraph(str(one))}</w:tc>" for one in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def word_file(body, **parts):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document} | parts)


def word(said):
    return word_file("".join(map(word_paragraph, _paragraphs(said))))


def open_document(said):
    texts = (escape(one).replace("\n", "<text:line-break/>") for one in _paragraphs(said))
    body = "".join(f"<text:p>{text}</text:p>" for text in texts).replace("\t", "<text:tab/>")
    spaces = 'xmlns:office="urn:office" xmlns:text="urn:text"'
    content = f"<office:document {spaces}><office:text>{body}</office:text></office:document>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def rich_text(said):
    def spelled(text):
        signs = {"\n": r"\line ", "\t": r"\tab ", "\\": r"\\", "{": r"\{", "}": r"\}"}
        units = memoryview(text.encode("utf-16")).cast("h")[1:]
        return "".join(
            signs.get(chr(unit), chr(unit)) if 0 < unit < 128 else rf"\u{unit}?" for unit in units
        )

    body = "".join(f"{spelled(one)}\\par\n" for one in _paragraphs(said))
    return (r"{\rtf1\ansi\ansicpg1250{\fonttbl{\f0 Calibri;}}\pard\f0\fs22 " + body + "}").encode()


def web_page(said):
    texts = (escape(one).replace("\n", "<br>") or "&nbsp;" for one in _paragraphs(said))
    return f"<html><body>{''.join(f'<p>{text}' for text in texts)}</body></html>".encode()
