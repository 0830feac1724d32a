"""A contest's bulletin on A4, and as one picture for a chat."""

from typing import Any, TypedDict

from sirag.language import _, ngettext
from sirag.sheet.typesetting import typeset

Cells = tuple[str, list[str], list[list[str]]]
"""A table's title, header and rows."""

# A chat shrinks a taller picture until its names can't be read.
_ROWS_IN_A_PICTURE, _FEWEST_ROWS_A_GROUP, _WINNERS_IN_A_PICTURE = 12, 3, 3


class Printed(TypedDict):
    contest: str
    organiser: str
    status: str
    note: str
    places: list[Cells]
    standings: list[Cells]
    clubs: Cells
    prizes: list[dict[str, Any]]
    rounds: list[dict[str, Any]]


def pdf(bulletin: Printed, logo: bytes) -> bytes:
    labels = {"title": _("Bulletin"), "prizes_title": _("Special prizes")}
    return typeset("bulletin", {**bulletin, **labels}, logo=logo)


def picture(bulletin: Printed, logo: bytes) -> bytes:
    """The first places of each age group, and the prizes."""
    room = max(_FEWEST_ROWS_A_GROUP, _ROWS_IN_A_PICTURE // max(1, len(bulletin["places"])))
    groups = []
    for title, header, rows in bulletin["places"]:
        # The last child takes no more room than “and 1 more”.
        first = first_places(rows, room + (len(rows) == room + 1))
        more = _more(len(rows) - len(first))
        groups.append({"title": title, "wins": header[-1], "rows": first, "more": more})
    prizes = []
    for prize in bulletin["prizes"]:
        named = prize["winners"][:_WINNERS_IN_A_PICTURE]
        prizes.append(prize | {"winners": named, "more": _more(len(prize["winners"]) - len(named))})
    heading = {key: bulletin[key] for key in ("contest", "organiser", "status")}
    return typeset("bulletin_picture", heading | {"groups": groups, "prizes": prizes}, "png", logo)


def first_places(rows: list[list[str]], room: int) -> list[list[str]]:
    """Of children who share a place, all are shown or none, unless it is the first."""
    placed = [row for row in rows if row[0].isdecimal()]
    cut_place = placed[room][0] if len(placed) > room else None
    return [row for row in placed[:room] if row[0] != cut_place] or placed[:room]


def _more(count: int) -> str:
    return ngettext("and %(num)d more", "and %(num)d more", count) if count else ""
