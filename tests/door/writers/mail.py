"""Each letter quotes the one before, and so all of them. Mail has no polls and no reactions."""

import textwrap
from base64 import encodebytes
from email.utils import format_datetime, formataddr
from functools import cache
from html import escape
from quopri import encodestring
from zlib import crc32

from tests.door.writers.chats import whatsapp_android_zip
from tests.door.writers.said import Said, quoted, spoken, timed

__all__ = [
    "mail_forwarded",
    "mail_gmail",
    "mail_html",
    "mail_outlook",
    "mail_pasted",
    "mail_with_a_chat",
    "mailbox",
]

ATTRIBUTIONS = [
    "În vin., {time:%d} iul. 2026 la {time:%H:%M}, {name} <{address}> a scris:",
    "On Fri, Jul {time:%d}, 2026 at {time:%I:%M %p} {name} <{address}> wrote:",
    "Am {time:%d.%m.%Y} um {time:%H:%M} schrieb {name}:",
    "{name} <{address}> ezt írta (időpont: 2026. júl. {time:%d}., P, {time:%H:%M}):",
    "Le {time:%d/%m/%Y} à {time:%H:%M}, {name} a écrit\u00a0:",
]
HEADINGS = [
    ("From", "Sent", "To", "Subject"),
    ("De la", "Trimis", "Către", "Subiect"),
    ("Lähettäjä", "Lähetetty", "Vastaanottaja", "Aihe"),
]


def address_of(name):
    return f"copil{crc32(name.encode()) % 1000}@example.org"


@cache
def _named(name):
    return formataddr((name, address_of(name)))


def part(kind, content, more=""):
    if isinstance(content, str):
        packing, packed = "quoted-printable", encodestring(content.encode())
    else:
        packing, packed = "base64", encodebytes(content)
    head = f"Content-Type: {kind}\nContent-Transfer-Encoding: {packing}\n{more}\n"
    return head.encode() + packed + b"\n"


def multipart(kind, *parts):
    boundary = f"=_{crc32(b''.join(parts))}".encode()
    head = b'Content-Type: multipart/%s;\n boundary="%s"\n\n' % (kind.encode(), boundary)
    return (
        head + b"".join(b"--%s\n%s\n" % (boundary, one) for one in parts) + b"--%s--\n" % boundary
    )


def attached(name, content):
    return part(
        "application/octet-stream", content, f'Content-Disposition: attachment; filename="{name}"\n'
    )


def plain(text):
    return part("text/plain; charset=utf-8", text)


def letter(time, sender, body, to=("Elena Arbitru",), subject="Re: partida"):
    head = (
        f"From: {_named(sender)}\nTo: {', '.join(map(_named, to))}\nSubject: {subject}\n"
        f"Date: {format_datetime(time)}\nMessage-ID: <{time.timestamp()}@example.org>\n"
        "MIME-Version: 1.0\n"
    )
    return head.encode() + body


def _attribution(at, time, name):
    return ATTRIBUTIONS[at % len(ATTRIBUTIONS)].format(
        time=time, name=name, address=address_of(name)
    )


def _with_marks(at, time, name, older, text):
    wrapped = textwrap.fill(_attribution(at, time, name), 72)
    return f"{text}\n\n{wrapped}\n\n{quoted(older)}"


def _with_headings(at, time, name, older, text):
    values = (f"{name} <{address_of(name)}>", f"{time:%d.%m.%Y %H:%M}", "Partener", "Re: Tur 1")
    heading = "\n".join(map("{}: {}".format, HEADINGS[at % len(HEADINGS)], values))
    return f"{text}\n\n{'_' * 32}\n{heading}\n\n{older}"


def _in_html(at, time, name, older, text):
    attribution = f'<div class="gmail_attr">{escape(_attribution(at, time, name))}<br></div>'
    return f'{text}<br><div class="gmail_quote">{attribution}<blockquote>{older}</blockquote></div>'


def _letters(said, answer, own=str, longest=1000):
    """The time, the sender and the body of each."""
    last = None
    for at, (time, one) in enumerate(timed(spoken(said))):
        body = answer(at, *last, own(one.text)) if at % longest else own(one.text)
        last = time, one.sender, body
        yield last


def _newest(*arguments):
    for last in _letters(*arguments):  # noqa: B007
        pass
    return last


def mail_gmail(said):
    time, sender, body = _newest(said, _with_marks)
    page = part("text/html; charset=utf-8", "<div>…</div>")
    return letter(time, sender, multipart("alternative", plain(body), page))


def mail_outlook(said):
    time, sender, body = _newest(said, _with_headings)
    return letter(time, sender, plain(body)).replace(b"\n", b"\r\n")


def mail_html(said):
    def own(text):
        return "".join(f"<div>{escape(line) or '<br>'}</div>" for line in text.split("\n"))

    time, sender, body = _newest(said, _in_html, own)
    return letter(time, sender, part("text/html; charset=utf-8", body.encode()))


def mail_pasted(said):
    time, sender, body = _newest(said, _with_marks)
    heading = f"De la: {sender} <{address_of(sender)}>\nTrimis: {time:%d.%m.%Y %H:%M}\n"
    return f"{heading}\n{body}".encode()


def _cover(said, *parts):
    *_, (time, last) = timed([*said, Said(said[-1].sender, "")])
    return letter(time, last.sender, multipart("mixed", plain("Bună ziua!"), *parts))


def mail_forwarded(said):
    return _cover(said, b"Content-Type: message/rfc822\n\n" + mail_gmail(said))


def mail_with_a_chat(said):
    return _cover(said, attached("Conversatie.zip", whatsapp_android_zip(said)))


def mailbox(said):
    """The newest first, as Google Takeout has them."""
    people = list(dict.fromkeys(one.sender for one in said))
    letters = [
        f"From {address_of(sender)} {time:%a %b %d %H:%M:%S %Y}\n".encode()
        + letter(time, sender, plain(body), [one for one in people if one != sender] or people)
        for time, sender, body in _letters(said, _with_marks, longest=6)
    ]
    return b"\n".join(reversed(letters))
