"""WhatsApp, and other chats as text."""

import io

from PIL import Image

from tests.door.writers.said import quoted, timed, zipped

__all__ = [
    "markdown_chat",
    "telegram_pasted",
    "whatsapp_american",
    "whatsapp_android",
    "whatsapp_android_zip",
    "whatsapp_iphone",
    "whatsapp_iphone_zip",
    "whatsapp_pasted",
]


def _american(time):
    return f"{time.month}/{time.day}/{time:%y}, {time.hour % 12 or 12}:{time:%M}\u202f{time:%p} - "


def _whatsapp(said, header, words=("SONDAJ", "OPȚIUNE", "voturi"), can_paste=True):
    """An export keeps no replies and no reactions; people quote by pasting, or with `>`."""
    lines, sent = [], {}
    for time, one in timed(said):
        text = one.text
        if one.is_reaction:
            continue
        if one.poll:
            options = (f"{words[1]}: {answer} (0 {words[2]})" for answer in one.poll)
            text = "\n".join([f"{words[0]}:", text, *options])
        elif one.quote in sent and can_paste and len(lines) % 3:
            copy = sent[one.quote]
            text = f"{text}\n{copy}" if len(lines) % 3 == 1 else f"{copy}\n{text}"
        elif one.quote:
            text = f"{quoted(one.quote)}\n{text}"
        lines.append(f"{header(time)}{one.sender}: {text}\n")
        if not (one.poll or one.quote):
            sent[one.text] = f"[{time:%d.%m, %H:%M}] {one.sender}: {one.text}"
    return "".join(lines).encode()


def whatsapp_android(said):
    notice = "28.07.2026, 09:00 - Mesajele și apelurile sunt criptate integral.\n".encode()
    return notice + _whatsapp(said, "{:%d.%m.%Y, %H:%M} - ".format)


def whatsapp_american(said):
    return _whatsapp(said, _american, ("POLL", "OPTION", "votes"), can_paste=False)


def whatsapp_iphone(said):
    words = ("\u200eSONDAJ", "\u200eOPȚIUNE", "voturi")
    return _whatsapp(said, "[{:%d.%m.%Y, %H:%M:%S}] ".format, words).replace(b"\n", b"\r\n")


def whatsapp_pasted(said):
    return _whatsapp(said, "[{:%H:%M, %d.%m.%Y}] ".format, can_paste=False)


def _snapshot():
    jpeg = io.BytesIO()
    Image.new("RGB", (80, 60), "green").save(jpeg, "JPEG")
    return jpeg.getvalue()


def whatsapp_android_zip(said):
    chat = {"Conversație WhatsApp cu Ana.txt": whatsapp_android(said)}
    return zipped(chat | {"IMG-20260728-WA0001.jpg": _snapshot(), "teme.txt": "ex. 4, pag. 9"})


def whatsapp_iphone_zip(said):
    return zipped({"_chat.txt": whatsapp_iphone(said), "__MACOSX/._chat.txt": b"\0\5\x16\7"})


def telegram_pasted(said):
    def text(one):
        if one.poll:
            return "\n".join([f"[ Poll : {one.text} ]", *(f"- {answer}" for answer in one.poll)])
        return f"[In reply to {one.sender}]\n{one.text}" if one.quote else one.text

    parts = (
        f"{one.sender}, [{time:%d.%m.%Y %H:%M}]\n{text(one)}\n\n"
        for time, one in timed(said)
        if one.text
    )
    return "".join(parts).encode()


def markdown_chat(said):
    """As Signal's chats are saved."""
    parts = (
        f"[{time:%Y-%m-%d %H:%M:%S}] {one.sender}: "
        + (f"\n\n{quoted(one.quote)}\n\n" if one.quote else "")
        + f"{one.text}  \n"
        for time, one in timed(said)
        if one.text and not one.poll
    )
    return "".join(parts).encode()
