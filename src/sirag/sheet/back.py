"""What the back of a sheet teaches; `templates/back.typ` draws the pictures."""

from typing import Any

from sirag.contest.pace import ALERT_AFTER, REMIND_AFTER
from sirag.language import _, ngettext

# The rulebook's own example: red's first move.
_EXAMPLE = {
    "string": "INETCUVRIVOTIPETMANES",
    "placed": [0, 1, 2, 3, 6],
    "position": "H4",
    "word": "VENIT",
    "score": "40",
    "letters": "CU+ETMAN",
    "message": "Tur 1. H4 VENIT 40. CU+ETMAN",
}


def back() -> dict[str, Any]:
    return {
        "title": _("How to play"),
        "example": _EXAMPLE,
        "steps": [
            (
                _("Underline your letters."),
                _("Red has the first 7 of the string, and starts. Blue has the next 7."),
            ),
            (
                _("Put your word on the grid."),
                _("H4 runs across from row H, column 4. 4H runs down. Circle a joker."),
            ),
            (
                _("Strike out what you placed, and underline as many new letters."),
                _("Take them in order, and skip none."),
            ),
            (
                _("Write the row, in capitals."),
                _("Last come the letters that you kept + those that you took."),
            ),
            (
                _("Send your partner the message."),
                _("Do the same steps for your partner's move, so that both sheets agree."),
            ),
        ],
        "rules": [
            (_days(REMIND_AFTER), _("with no move? Call your partner.")),
            (_days(ALERT_AFTER), _("with no answer at all? Call the arbiter.")),
            (_("Off to camp?"), _("Tell your partner first, and play faster afterwards.")),
            (_("Finished?"), _("Both confirm the scores. Send the arbiter a photo of the front.")),
        ],
        "scratch": _("Scratch grid"),
        "scratch_advice": _("Try your words here, in pencil."),
        "sums": _("Room for adding up"),
        "mistakes": _(
            "A move that was sent changes only if your partner agrees. "
            "Cross a wrong row out with one line, and write it again below."
        ),
    }


def _days(count: int) -> str:
    return ngettext("%(num)d day", "%(num)d days", count)
