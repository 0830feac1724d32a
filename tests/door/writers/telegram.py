import json
import re
from html import escape

from tests.door.writers.said import in_parts, timed, zipped

__all__ = ["telegram_html", "telegram_html_zip", "telegram_json", "telegram_json_of_all_chats"]

_WORD = re.compile(r"\b([A-Z]{3,8})(?= \d)")


def entries_of(said):
    entries, by_text, people = [], {}, {}
    for number, (time, one) in enumerate(timed(said), start=100):
        answered = by_text.get(one.quote)
        if one.is_reaction:
            if answered:
                answered["reactions"] = [{"type": "emoji", "count": 1, "emoji": "👍"}]
            continue
        pieces = [
            {"type": "bold", "text": piece} if at % 2 else piece
            for at, piece in enumerate(_WORD.split(one.text))
        ]
        entry = {
            "id": number,
            "type": "message",
            "date": f"{time:%Y-%m-%dT%H:%M:%S}",
            "date_unixtime": str(int(time.timestamp())),
            "from": one.sender,
            "from_id": f"user{people.setdefault(one.sender, len(people) + 1)}",
        }
        if one.poll:
            answers = [{"text": answer, "voters": 0, "chosen": False} for answer in one.poll]
            entry["poll"], pieces = {"question": one.text, "answers": answers}, [""]
        elif answered and number % 2:
            entry["reply_to_message_id"] = answered["id"]
        elif one.quote:
            pieces = [{"type": "blockquote", "text": one.quote}, "\n", *pieces]
        entry["text"] = pieces if len(pieces) > 1 else pieces[0]
        entries.append(entry)
        by_text[one.text] = entry
    return entries


def _chat(name, said):
    return {"name": name, "type": "personal_chat", "id": 7, "messages": entries_of(said)}


def telegram_json(said):
    return json.dumps(_chat("Partida", said), ensure_ascii=False, indent=1).encode()


def telegram_json_of_all_chats(said):
    other = [said[0]._replace(sender="Mama", text="Vii la 5? Suntem pe A2", quote="", poll=())]
    chats = {"about": "…", "list": [_chat("Partida", said), _chat("Mama", other)]}
    return json.dumps({"about": "…", "chats": chats}, ensure_ascii=False, indent=1).encode()


def _piece(piece):
    if isinstance(piece, str):
        return escape(piece).replace("\n", "<br>")
    tag = "strong" if piece["type"] == "bold" else "blockquote"
    return f"<{tag}>{_piece(piece['text'])}</{tag}>"


def _box(entry, is_joined):
    day, hour = entry["date"].split("T")
    stamp = f"{'.'.join(reversed(day.split('-')))} {hour} UTC+02:00"
    parts = [f'<div class="pull_right date details" title="{stamp}">\n{hour[:5]}\n</div>']
    if not is_joined:
        parts.append(f'<div class="from_name">\n{escape(entry["from"])} \n</div>')
    if answered := entry.get("reply_to_message_id"):
        link = f'<a href="#go_to_message{answered}" onclick="return GoToMessage({answered})">'
        parts.append(f'<div class="reply_to details">\nIn reply to {link}this message</a>\n</div>')
    if poll := entry.get("poll"):
        answers = (
            f'<div class="answer">\n- {escape(one["text"])}\n</div>' for one in poll["answers"]
        )
        parts.append(
            '<div class="media_wrap clearfix">\n<div class="media_poll">\n'
            f'<div class="question bold">\n{escape(poll["question"])}\n</div>{"".join(answers)}'
            "</div>\n</div>"
        )
    else:
        pieces = entry["text"] if isinstance(entry["text"], list) else [entry["text"]]
        parts.append(f'<div class="text">\n{"".join(map(_piece, pieces))}\n</div>')
    if "reactions" in entry:
        parts.append('<span class="reactions"><span class="reaction">👍 1</span></span>')
    picture = '<div class="pull_left userpic_wrap"><div class="initials">H4</div></div>'
    return (
        f'<div class="message default clearfix{" joined" * is_joined}" id="message{entry["id"]}">\n'
        f'{"" if is_joined else picture}\n<div class="body">\n{"".join(parts)}\n</div>\n</div>\n'
    )


def page(entries, next_page=""):
    senders = [None, *(entry["from"] for entry in entries)]
    boxes = (_box(one, one["from"] == last) for one, last in zip(entries, senders, strict=False))
    link = f'<a class="pagination block_link" href="{next_page}">Next messages</a>'
    return (
        '<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8"/>\n<title>Exported Data</title>\n'
        '</head>\n<body onload="CheckLocation();">\n<div class="history">\n'
        '<div class="message service" id="message-1"><div class="body details">28 July 2026</div>'
        f"</div>\n{''.join(boxes)}{link if next_page else ''}</div>\n</body>\n</html>\n"
    ).encode()


def telegram_html(said):
    return page(entries_of(said))


def telegram_html_zip(said):
    parts = in_parts(entries_of(said), count=11)
    names = [f"messages{number if number > 1 else ''}.html" for number in range(1, len(parts) + 1)]
    pages = map(page, parts, [*names[1:], ""])
    files = {f"ChatExport/{name}": one for name, one in zip(names, pages, strict=True)}
    return zipped(files | {"ChatExport/css/style.css": "body {}"})
