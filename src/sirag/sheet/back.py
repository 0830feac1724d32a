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
    "values": [8, 1, 1, 1, 1],
    "sum": "(8×2 + 1+1+1+1) × 2 = 40",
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
                _("H4 runs across from row H, column 4. 4H runs down."),
            ),
            (
                _("Add up the points."),
                _("First multiply the letters, then the word. Their points are under the grid."),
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
        "rules": _rules(),
        "pace": [
            (_days(REMIND_AFTER), _("with no move? Call your partner.")),
            (_days(ALERT_AFTER), _("with no answer at all? Call the arbiter.")),
            (_("Off to camp?"), _("Tell your partner first, and play faster afterwards.")),
            (_("Finished?"), _("Both confirm the scores. Send the arbiter a photo of the front.")),
        ],
        "scratch": _("Scratch grid"),
        "scratch_advice": _("Try your words here, in pencil."),
        "sums": _("Room for adding up"),
    }


def _rules() -> list[tuple[str, str]]:
    return [
        (
            _("Where a word goes."),
            _(
                "The first word passes over H8. Each later one touches the letters on the grid. "
                "Your new letters stand in one line, with no gap."
            ),
        ),
        (
            _("What counts."),
            _(
                "Every new word that you make, with all its letters. A square with ×2 or ×3 "
                "counts only under a new letter."
            ),
        ),
        (_("All 7 letters at once?"), _("Add 50 points, after multiplying.")),
        (_("The joker (?)"), _("stands for any letter, and is worth 0. Circle it on the grid.")),
        (_("Letters are never exchanged."), _("If you find no word, write PAS and 0 points.")),
        (
            _("The end."),
            _(
                "The string is used up, and someone places their last letter. The points of the "
                "partner's letters come off the partner's score, and go to the one who finished. "
                "Six passes in a row also end the game: each loses the points of their own letters."
            ),
        ),
        (
            _("A mistake?"),
            _(
                "A move that was sent changes only if your partner agrees. "
                "Cross a wrong row out with one line, and write it again below."
            ),
        ),
        (
            _("The check code"),
            _(
                "sums up the string and the printed moves. If your partner's sheet has the same "
                "one, you began alike. You never have to work it out."
            ),
        ),
    ]


def _days(count: int) -> str:
    return ngettext("%(num)d day", "%(num)d days", count)
