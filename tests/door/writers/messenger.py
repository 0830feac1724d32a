import json
from html import escape

from tests.door.writers.said import in_parts, timed, zipped

__all__ = [
    "instagram_html",
    "messenger_encrypted_json",
    "messenger_html",
    "messenger_json",
    "messenger_json_zip",
]

_MONTHS = ["ian", "feb", "mar", "apr", "mai", "iun", "iul", "aug", "sept", "oct", "nov", "dec"]


def _rows(said):
    """A reply keeps nothing of what it answers, and a poll is told of in sentences."""
    rows, by_text = [], {}
    for time, one in timed(said):
        if one.poll:
            told = [f"{one.sender} a creat un sondaj: {one.text}"]
            told += [f'{one.sender} voted for "{answer}" in the poll.' for answer in one.poll]
            rows += [(time, one.sender, " ".join(text.split()), []) for text in told]
        elif one.is_reaction:
            by_text.get(one.quote, []).append(one.sender)
            rows.append((time, one.sender, "Liked a message", []))
        else:
            by_text[one.text] = []
            rows.append((time, one.sender, one.text, by_text[one.text]))
    return rows


def _garbled(text):
    return text.encode().decode("latin-1")


def _json(rows):
    messages = [
        {
            "sender_name": _garbled(sender),
            "timestamp_ms": int(time.timestamp() * 1000),
            "content": _garbled(text),
            "reactions": [{"reaction": _garbled("❤"), "actor": _garbled(one)} for one in fans],
        }
        for time, sender, text, fans in reversed(rows)
    ]
    return json.dumps({"participants": [], "messages": messages, "title": "P"}, indent=2).encode()


def messenger_json(said):
    return _json(_rows(said))


def messenger_json_zip(said):
    inbox = "your_facebook_activity/messages/inbox"
    rows = _rows(said)
    parts = enumerate(reversed(in_parts(rows, count=11)), start=1)
    files = {f"{inbox}/partida_1/message_{number}.json": _json(part) for number, part in parts}
    files[f"{inbox}/mama_2/message_1.json"] = _json([(rows[-1][0], "Mama", "Vii la 5?", [])])
    return zipped(files | {"your_facebook_activity/messages/autofill_information.json": "{}"})


def messenger_encrypted_json(said):
    messages = [
        {
            "isUnsent": False,
            "media": [],
            "reactions": [{"actor": one, "reaction": "❤"} for one in fans],
            "senderName": sender,
            "text": text,
            "timestamp": int(time.timestamp() * 1000),
            "type": "text",
        }
        for time, sender, text, fans in _rows(said)
    ]
    export = {"participants": [], "threadName": "P", "messages": messages}
    return json.dumps(export, ensure_ascii=False, indent=2).encode()


def _page(said, box):
    boxes = (
        box.format(
            sender=escape(sender),
            body=f"<div><div></div><div>{escape(text)}</div><div></div><div><ul class='_a6-q'>"
            + "".join(f"<li><span>❤{escape(one)}</span></li>" for one in fans)
            + "</ul></div></div>",
            day=f"{_MONTHS[time.month - 1]}. {time:%d, %Y} {time.hour % 12 or 12}:{time:%M}",
            time=time,
        )
        for time, sender, text, fans in reversed(_rows(said))
    )
    return (
        '<html><head><meta charset="UTF-8" /><style>._a6-p>div{white-space:pre-wrap}</style>'
        f'<title>P</title></head><body><main class="_a706">{"".join(boxes)}</main></body></html>'
    ).encode()


def messenger_html(said):
    return _page(
        said,
        '<section class="_a6-g"><h2 class="_2ph_ _a6-h _a6-i">{sender}</h2>'
        '<div class="_2ph_ _a6-p">{body}</div><footer class="_3-94 _a6-o">'
        '<div class="_a72d">{day}:{time:%S %p}</div></footer></section>',
    )


def instagram_html(said):
    return _page(
        said,
        '<div class="pam _3-95 _2ph- _a6-g uiBoxWhite noborder">'
        '<div class="_3-95 _2pim _a6-h _a6-i">{sender}</div><div class="_3-95 _a6-p">{body}</div>'
        '<div class="_3-94 _a6-o">{day} {time:%p}</div></div>',
    )
