"""The phone is the first sender's. With more than two people, the conversation is a group."""

import csv
import io
import json
from xml.sax.saxutils import quoteattr

from tests.door.writers.said import timed, zipped

__all__ = ["sms_csv", "sms_json_zip", "sms_xml"]


def texts(said):
    """A reaction travels as a text of its own."""
    for at, (time, one) in enumerate(timed(said)):
        tapback = ("A apreciat „{}”", "Loved “{}”", "👍 to “{}”")[at % 3].format(one.quote)
        if not one.poll:
            yield time, one.sender, tapback if one.is_reaction else one.text


def _attribute(text):
    """SMS Backup & Restore writes an emoji in two halves."""
    return "".join(
        one
        if ord(one) < 0x10000
        else f"&#{0xD7C0 + (ord(one) >> 10)};&#{0xDC00 + (ord(one) & 0x3FF)};"
        for one in quoteattr(text)
    )


def sms_xml(said):
    me, *others = dict.fromkeys(one.sender for one in said)
    numbers = {name: f"+4070000000{at}" for at, name in enumerate([me, *others])}
    entries = ['<sms address="1234" date="1785000000000" type="1" body="Cod: A4 7Z" />']
    for time, sender, text in texts(said):
        when, way = f'date="{int(time.timestamp() * 1000)}"', 2 if sender == me else 1
        if len(others) > 1:
            entries.append(
                f'<mms {when} msg_box="{way}" address="{"~".join(map(numbers.get, others))}">'
                f'<parts><part ct="text/plain" text={_attribute(text)} /></parts>'
                f'<addrs><addr address="{numbers[sender]}" type="137" /></addrs></mms>'
            )
        else:
            number = "0700 000 001" if sender == me else "+40700000001"
            entries.append(
                f'<sms protocol="0" address="{number}" {when} type="{way}" subject="null" '
                f"body={_attribute(text)} contact_name={_attribute(''.join(others))} />"
            )
    return (
        "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\n<!--File Created By…-->\n"
        f'<smses count="{len(entries)}">\n' + "\n".join(entries) + "\n</smses>"
    ).encode()


def sms_json_zip(said):
    me = said[0].sender
    rows = (
        {
            "address": "+40700000001",
            "date": str(int(time.timestamp() * 1000)),
            "type": "2" if sender == me else "1",
            "body": text,
            **({} if sender == me else {"__display_name": sender}),
        }
        for time, sender, text in texts(said)
    )
    return zipped({"messages.ndjson": "\n".join(reversed(list(map(json.dumps, rows))))})


def sms_csv(said):
    """As iMazing saves an iPhone's."""
    me, table = said[0].sender, io.StringIO()
    rows = csv.writer(table)
    rows.writerow(["Chat Session", "Message Date", "Service", "Type", "Sender Name", "Text"])
    for time, sender, text in texts(said):
        way = ("Outgoing", "") if sender == me else ("Incoming", sender)
        rows.writerow(["Partida", f"{time:%Y-%m-%d %H:%M:%S}", "SMS", *way, text])
    return table.getvalue().encode("utf-8-sig")
