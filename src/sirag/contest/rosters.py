"""The players in a spreadsheet, as people save it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from sirag.contest.phones import international
from sirag.contest.roster_columns import NAME_COLUMNS, Columns, columns_guessed, columns_named
from sirag.contest.spreadsheets import MOST_ROWS, Table, is_workbook, tables_in
from sirag.language import Unusable, _
from sirag.rules.tiles import plain
from sirag.text import tidy

_NOTHING = re.compile(r"[\W_]*|#?n/?a|null|none|nan|nu are", re.IGNORECASE)
_TOTAL = re.compile(r"\W*(?:grand |sub)?total\b", re.IGNORECASE)
_EMAIL = re.compile(r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_EXCEL_DAY_0 = date(1899, 12, 30)
_LAST_YEAR = 2050
_FACTS = ("born", "club", "email", "phone")


@dataclass(frozen=True)
class Entrant:
    given: str
    family: str
    born: int | None = None
    club: str | None = None
    email: str | None = None
    phone: str | None = None

    @property
    def name_key(self) -> tuple[str, ...]:
        """The same for a name with or without diacritics, in either order."""
        return tuple(
            sorted(re.split(r"[ -]+", plain(f"{self.given} {self.family}").lower().strip()))
        )

    def is_same_child(self, namesake: "Entrant") -> bool:
        in_both = {fact for fact in _FACTS if getattr(self, fact) and getattr(namesake, fact)}
        differing = in_both & set(self.changes_in(namesake))
        shares_a_contact = bool({"email", "phone"} & (in_both - differing))
        # One fact may have been corrected; a year or two facts make another child.
        return shares_a_contact or not ("born" in differing or len(differing) > 1)

    def changes_in(self, later: "Entrant") -> dict[str, Any]:
        """What a later row of the same child adds or corrects."""
        facts = ((fact, getattr(later, fact)) for fact in _FACTS)
        return {fact: value for fact, value in facts if value and value != getattr(self, fact)}


@dataclass
class Roster:
    players: list[Entrant] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """What was left out or guessed."""


def read_roster(data: bytes) -> Roster:
    tables = tables_in(data)
    headed = [(table, *header) for table in tables if (header := _header(table))]
    if not is_workbook(data):
        headed = sorted(headed, key=lambda one: -len(one[2]))[:1]
    roster = Roster()
    if not headed and tables and (guessed := columns_guessed(tables[0])):
        headed = [(tables[0], 0, guessed)]
        roster.remarks.append(_("With no header, each name was read as family name first."))
    namesakes: dict[tuple[str, ...], list[int]] = {}
    for table, first_row, columns in headed:
        if any(map(any, table[MOST_ROWS:])):
            raise Unusable(_("A roster has at most %(most)d rows.", most=MOST_ROWS))
        for entrant in _entrants(table, first_row, columns, roster.remarks):
            places = namesakes.setdefault(entrant.name_key, [])
            at = next((at for at in places if roster.players[at].is_same_child(entrant)), None)
            if places and (at is None or roster.players[at].changes_in(entrant)):
                roster.remarks.append(_namesake_remark(entrant, is_merged=at is not None))
            if at is None:
                places.append(len(roster.players))
                roster.players.append(entrant)
            else:
                roster.players[at] = replace(
                    roster.players[at], **roster.players[at].changes_in(entrant)
                )
    if not roster.players:
        raise Unusable(_("No players were found: list them under a header such as Prenume, Nume."))
    return roster


def _namesake_remark(entrant: Entrant, is_merged: bool) -> str:
    name = f"{entrant.given} {entrant.family}".strip()
    if is_merged:
        return _(
            "%(name)s appears twice, and was taken for one child; the later row counts.", name=name
        )
    return _("%(name)s appears twice, and was taken for two children.", name=name)


def _header(table: Table) -> tuple[int, Columns] | None:
    """The row below it, and its columns. A title may name a column too, but fewer."""
    headers = [(at + 1, columns_named(row)) for at, row in enumerate(table[:60])]
    below, columns = max(headers, key=lambda header: len(header[1]), default=(0, {}))
    return (below, columns) if columns else None


def _entrants(table: Table, first: int, columns: Columns, remarks: list[str]) -> Iterator[Entrant]:
    for number, row in enumerate(table[first:], start=first + 1):
        row = ["" if _NOTHING.fullmatch(cell) else cell for cell in map(_unwrapped, row)]
        if len(again := columns_named(row)) >= min(2, len(columns)):
            columns = again
            continue
        filled = list(filter(None, row))
        cells = {held: row[at] for held, at in columns.items() if at < len(row) and row[at]}
        if not cells or _TOTAL.match(filled[0]):
            continue
        is_note = len(filled) == 1 and _is_note(filled[0], columns)
        if is_note or not set(cells) & set(NAME_COLUMNS):
            remarks.append(_("Row %(row)d names no player, and was left out.", row=number))
            continue
        born = _year(cells.get("born", ""))
        email = next(iter(_EMAIL.findall(cells.get("email", "")[:500].lower())), None)
        phone = _phone(cells.get("phone", ""))
        remarks += [
            _("Row %(row)d: “%(value)s” was not understood.", row=number, value=cells[held][:40])
            for held, read in (("born", born), ("email", email), ("phone", phone))
            if held in cells and not read
        ]
        yield Entrant(*_names(cells), born, cells.get("club"), email, phone)


def _unwrapped(cell: str) -> str:
    """Spreadsheets keep a leading zero by writing `'0700…` or `="0700…"`."""
    return tidy(re.sub(r"""^(?:'(?=[\d+])|="(.*)"$)""", r"\1", cell.strip()))


def _is_note(cell: str, columns: Columns) -> bool:
    most_words = 1 if "given" in columns and "family" in columns else 5
    is_sentence = len(cell.split()) > most_words or cell.startswith(("#", "*"))
    return len(columns) > 1 and (is_sentence or ":" in cell or cell.isdigit())


def _names(cells: dict[str, str]) -> tuple[str, str]:
    given, family = cells.get("given", ""), cells.get("family", "")
    whole = cells.get("family_first") or cells.get("given_first")
    if whole and not (given and family):
        whole = re.sub(r"^\d+[.)] ", "", whole)
        if "," in whole:
            family, _comma, given = whole.partition(",")
        elif "family_first" in cells:
            family, _space, given = whole.partition(" ")
        else:
            given, _space, family = whole.rpartition(" ")
    given, family = _cased(given.strip()), _cased(family.strip())
    return (given, family) if given else (family, "")


def _cased(name: str) -> str:
    is_a_name = re.sub(r"[ '’.-]", "", name).isalpha()
    return name.title() if is_a_name and (name.isupper() or name.islower()) else name


def _year(text: str) -> int | None:
    text = _unformatted(text)
    if serial := re.fullmatch(r"([2-5]\d{4})(?:[.,]\d+)?", text):
        return (_EXCEL_DAY_0 + timedelta(days=int(serial[1]))).year
    if year := re.search(r"(?<!\d)(19\d\d|20[0-4]\d)(?:\d{4})?(?!\d)", text):
        return int(year[1])
    if short := re.fullmatch(r"\d\d?[ ./-]\w{1,10}\.?[ ./-](\d\d)", text):
        return 2000 + int(short[1]) - 100 * (2000 + int(short[1]) > _LAST_YEAR)
    return None


def _phone(text: str) -> str | None:
    """The first number in the cell."""
    return international(_unformatted(re.split(r";|[,/] | sau ", text)[0]))


def _unformatted(text: str) -> str:
    """A whole number that a spreadsheet showed as `2,015.00` or, losing no digit, `2.015E+03`."""
    text = plain(text)
    power = re.fullmatch(r"(\d)[.,](\d+)[Ee]\+?(\d\d?)", text)
    if power and len(power[2]) >= int(power[3]):
        return power[1] + power[2][: int(power[3])]
    number = re.fullmatch(r"([1-9]\d{0,2}(?:[ .,'’]?\d{3})+)(?:[.,]00?)?", text)
    return re.sub(r"\D", "", number[1]) if number else text
