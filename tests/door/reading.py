"""What the tests of the readers share."""

from sirag.door.sources import read_source
from sirag.referee import check
from tests.door.writers import Said
from tests.samples import MESSAGES, STRING

WITHDRAWN = "Tur 1. G5 TIP 15. RVOI+ESO"
OPENING = [Said("Ana", f"Șir: {STRING}"), Said("Ana", MESSAGES[0]), Said("Bogdan", MESSAGES[1])]


def moves(given):
    """Those of a file that is read without a finding or a remark."""
    source = read_source(given)
    report = check(source)
    assert (report.findings, list(source.remarks)) == ([], [])
    return list(map(str, report.record.game.turns))


def said(given):
    return [
        (one.sender, one.text.strip()) for one in read_source(given).messages if one.text.strip()
    ]


def last(given):
    message = read_source(given).messages[-1]
    return message.text.strip(), message.quote, message.mark
