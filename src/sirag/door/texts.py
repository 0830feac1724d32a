"""Tells what a text is, and hands it to its reader."""

import re
from dataclasses import replace

from sirag.door.chats import sms
from sirag.door.chats.asides import visible, without_asides
from sirag.door.chats.fields import is_json, parsed_json
from sirag.door.chats.layouts import read_chat, read_named_lines
from sirag.door.chats.messenger import messenger_json, messenger_page
from sirag.door.chats.telegram import telegram_json, telegram_page
from sirag.door.choosing import holds_moves
from sirag.door.cues import has_move
from sirag.door.documents import Block
from sirag.door.documents.blocks import blocks_of
from sirag.door.documents.lines import text_of, without_bars
from sirag.door.documents.trees import html_tree, xml_tree
from sirag.door.limits import MOST_TEXT_MEGABYTES, refuse_many_lines
from sirag.door.mail.bodies import body_of, read_letters, read_pasted_mail
from sirag.door.mail.letters import Letter
from sirag.door.refusals import Unrelated, UnrelatedKind
from sirag.grids import Grid
from sirag.language import Unusable, _
from sirag.notation.formats.game_file_reader import read_game_file
from sirag.notation.headings import Headings
from sirag.notation.message import Message
from sirag.notation.source import Container, Source
from sirag.notation.typed_sheets import lines_in, sheet_in_text, wrong_totals_in
from sirag.sizes import refuse_above

_GCG = re.compile(r"^#player1 ", re.MULTILINE)
_XML = re.compile(r"\s*+<(?:\?xml|!--|!DOCTYPE|[\w:]+(?:\s++[\w:]+=|>\s*+<))")
_COMMENT = re.compile(r"^[^\S\n]{0,8}#(?!\d|sirag)[^\n]*", re.MULTILINE)
_LONGEST_QUOTE = 80
_MOST_OMISSIONS = 10
_PASTED_GAME_FILE = re.compile(r"ir: [^\n]{100,120}\nA: ")


def read_text(text: str) -> list[Source]:
    """A source for each conversation in it."""
    if _GCG.search(text, 0, 1000):
        raise Unusable(_("This is a GCG file, which is for other programs; give the game file."))
    if is_json(text):
        export = parsed_json(text)
        if chats := telegram_json(export) or messenger_json(export) or sms.sms_json(export):
            return list(map(finished, chats))
        raise UnrelatedKind(_("a JSON file with no chat of Telegram, Messenger or Instagram"))
    if _XML.match(text):
        root = xml_tree(sms.as_valid_xml(text))
        if chats := sms.sms_xml(root):
            return list(map(finished, chats))
        raise UnrelatedKind(_("an XML file with no text messages"))
    return list(map(finished, sms.sms_csv(text))) or [_typed(text)]


def _typed(text: str) -> Source:
    """Among moves that have no `#`, one that has it may have been put aside, as in a program."""
    hidden = [found for found in _COMMENT.finditer(text) if has_move(found[0])]
    if not hidden or not has_move(rest := _COMMENT.sub(_unless_a_move, text)):
        return _lines(text, Container.TEXT)
    source = _lines(rest, Container.TEXT)
    remark = _(
        "A line that starts with # was not read: “%(line)s”. If it was played, take the # away.",
        line=" ".join(hidden[-1][0][:_LONGEST_QUOTE].split()),
    )
    return replace(source, remarks=[*source.remarks, remark])


def _unless_a_move(comment: re.Match[str]) -> str:
    return "" if has_move(comment[0]) else comment[0]


def read_page(html: str) -> Source | list[Block]:
    """An exported chat, or else the page as a document."""
    page = html_tree(html)
    chat = telegram_page(page) or messenger_page(page)
    return finished(chat) if chat else blocks_of(page)


def read_mail(letters: list[Letter]) -> list[Source]:
    """A source for each pair of correspondents."""
    texts = [body.text for letter in letters for body in letter.bodies]
    refuse_above(MOST_TEXT_MEGABYTES, sum(map(len, texts)))
    refuse_many_lines(*texts)
    bodies = [(letter, body_of(letter)) for letter in letters]
    # WhatsApp can send a chat as the letter itself.
    if len(bodies) == 1 and (chat := read_chat(bodies[0][1])) and holds_moves(chat):
        return [finished(replace(chat, has_lines=False))]
    sources = read_letters(bodies)
    if not any(one.text.strip() for source in sources for one in source.messages):
        raise Unrelated(_("This e-mail has no text that can be read; paste its text."))
    return list(map(finished, sources))


def read_sheet(grid: Grid, container: Container) -> Source:
    """A game typed in a table. Its lines are the table's rows."""
    messages = [Message(row + 1, "", visible(text)) for row, text in lines_in(grid)]
    remarks = [*grid.omissions()[:_MOST_OMISSIONS], *wrong_totals_in(grid)]
    return finished(Source(container, messages, remarks=remarks, title=grid.title))


def read_document(blocks: list[Block]) -> list[Source]:
    tables = {at: one for at, one in enumerate(blocks) if isinstance(one, Grid)}
    chats_in = {at: sms.sms_table(table.as_lists()) for at, table in tables.items()}
    chats = [chat for found in chats_in.values() for chat in found]
    if any(has_move(one.text) for chat in chats for one in chat.messages):
        rest = text_of(one for at, one in enumerate(blocks) if not chats_in.get(at))
        return [*map(finished, chats), _lines(rest, Container.DOCUMENT)]
    if not (text := text_of(blocks)).strip():
        raise Unusable(_("This document has no text; if it holds a picture, give the picture."))
    source = read_game_file(text) or _lines(text, Container.DOCUMENT)
    omissions = [remark for table in tables.values() for remark in table.omissions()]
    totals = [remark for table in tables.values() for remark in wrong_totals_in(table)]
    return [replace(source, remarks=[*source.remarks, *omissions[:_MOST_OMISSIONS], *totals])]


def _lines(text: str, otherwise: Container) -> Source:
    refuse_many_lines(text)
    text = visible(text)
    source = read_chat(text) or read_named_lines(text) or read_pasted_mail(text)
    if not source and otherwise is Container.TEXT and (sheet := sheet_in_text(text)):
        return read_sheet(sheet, otherwise)
    return finished(source or Source(otherwise, [Message(1, "", text)]))


def finished(source: Source) -> Source:
    """With a game file's labelled lines, and all that is nobody's own word, out of the texts."""
    headings, messages = Headings(), []
    for one in source.messages:
        text = one.text if source.has_lines else visible(one.text)
        if not one.sender or ("\nA: " in text and _PASTED_GAME_FILE.search(text)):
            text = without_bars(headings.take_from(text, one.line))
        messages.append(one if text is one.text else one._replace(text=text))
    return replace(source, messages=without_asides(messages), headings=headings)
