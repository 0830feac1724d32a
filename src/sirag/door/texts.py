"""Tells what a text is, and hands it to its reader."""

import re
from dataclasses import replace

from sirag.door.chats import sms
from sirag.door.chats.asides import visible, without_asides
from sirag.door.chats.fields import is_json, parsed_json
from sirag.door.chats.layouts import read_chat, read_named_lines
from sirag.door.chats.messenger import messenger_json, messenger_page
from sirag.door.chats.telegram import telegram_json, telegram_page
from sirag.door.cues import has_move
from sirag.door.documents import Block
from sirag.door.documents.blocks import blocks_of
from sirag.door.documents.lines import text_of, without_bars
from sirag.door.documents.trees import html_tree, is_html, xml_tree
from sirag.door.limits import refuse_many_lines
from sirag.door.mail.bodies import read_pasted_mail
from sirag.grids import Grid
from sirag.language import Unusable, _
from sirag.notation.formats.game_file_reader import read_game_file
from sirag.notation.headings import Headings
from sirag.notation.message import Message
from sirag.notation.source import Container, Source
from sirag.notation.typed_sheets import lines_in, sheet_in_text

_GCG = re.compile(r"^#player1 ", re.MULTILINE)
_XML = re.compile(r"\s*+<(?:\?xml|!--|!DOCTYPE|[\w:]+(?:\s++[\w:]+=|>\s*+<))")
_PASTED_GAME_FILE = re.compile(r"ir: [^\n]{100,120}\nA: ")


class OtherKind(Unusable):
    """A file of a kind that holds no game."""

    @classmethod
    def named(cls, kind: str) -> "OtherKind":
        return cls(
            _("This is %(kind)s, which Sirag doesn't read; give the messages as text.", kind=kind)
        )


def read_text(text: str) -> list[Source]:
    """A source for each conversation in it."""
    if game_file := read_game_file(text):
        return [game_file]
    if _GCG.search(text, 0, 1000):
        raise Unusable(_("This is a GCG file, which is for other programs; give the game file."))
    if is_json(text):
        export = parsed_json(text)
        if chats := telegram_json(export) or messenger_json(export) or sms.sms_json(export):
            return list(map(finished, chats))
        raise OtherKind.named(_("a JSON file with no chat of Telegram, Messenger or Instagram"))
    if is_html(text):
        page = html_tree(text)
        chat = telegram_page(page) or messenger_page(page)
        return [finished(chat)] if chat else read_document(blocks_of(page))
    if _XML.match(text):
        root = xml_tree(sms.as_valid_xml(text))
        if chats := sms.sms_xml(root):
            return list(map(finished, chats))
        raise OtherKind.named(_("an XML file with no text messages"))
    return list(map(finished, sms.sms_csv(text))) or [_lines(text, Container.TEXT)]


def read_sheet(grid: Grid, container: Container) -> Source:
    """A game typed in a table. Its lines are the table's rows."""
    messages = [Message(row + 1, "", visible(text)) for row, text in lines_in(grid)]
    return finished(Source(container, messages, remarks=grid.omissions(), title=grid.title))


def read_document(blocks: list[Block]) -> list[Source]:
    tables = (block for block in blocks if isinstance(block, list))
    chats = [chat for table in tables for chat in sms.sms_table(table)]
    if any(has_move(one.text) for chat in chats for one in chat.messages):
        rest = text_of(one for one in blocks if not (isinstance(one, list) and sms.sms_table(one)))
        return [*map(finished, chats), _lines(rest, Container.DOCUMENT)]
    if not (text := text_of(blocks)).strip():
        raise Unusable(_("This document has no text; if it holds a picture, give the picture."))
    return [read_game_file(text) or _lines(text, Container.DOCUMENT)]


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
