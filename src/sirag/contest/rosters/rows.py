"""Which rows of a list are children, and what each says of its child."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from sirag.contest.age_groups import ages_in, is_category
from sirag.contest.rosters.cells import age_in, email_in, names_in, phone_in, year_in
from sirag.contest.rosters.columns import NAME_COLUMNS, Columns, words_of
from sirag.contest.rosters.entrant import Entrant, doubt_about_year
from sirag.contest.rosters.lists import Listing, left_out
from sirag.contest.rosters.typed_cells import facts_in
from sirag.language import _

_FAR_BELOW = 50
_Fact = TypeVar("_Fact")
_READERS: dict[str, Callable[[str], object]] = {
    "born": year_in,
    "age": age_in,
    "email": email_in,
    "phone": phone_in,
}
_NOTHING = re.compile(r"[\W_]*|#n/?a|n/a|(?-i:NaN)|nu (?:are|am)|anonymous", re.IGNORECASE)
_NOTHING_OR_A_NAME = re.compile(r"nan?|null|none", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:(?:grand|in|nr|numar\w*) )?(?:sub ?)?total(?:ul|uri|s)?\b|count$|players$"
    r"|(?:nr|numar\w*|number) (?:de |of )?"
    r"(?:participan|copii|elevi|jucatori|inscri|sportivi|players)"
)
_ROLE = (
    r"(?:intocmit\w*|semnatur\w*|aprobat|avizat|verificat|director\w*|presedinte\w*|secretar\w*"
    r"|antrenor\w*|arbitr\w*|prof|profesor\w*|inv|insotitor\w*|coordonator\w*|coach|signature"
    r"|(?:va )?multum(?:esc|im)|cu (?:stima|respect|drag))"
)
_SIGNS = re.compile(rf"{_ROLE}(?: (?:de|{_ROLE}))*\b")
_ADULTS = re.compile(
    r"(?:(?:nume\w*|prenume\w*|si|lista) )*(?:antrenor|insotitor|profesor|parint|arbitr)\w*"
)
_OTHER_GROUP = re.compile(r"categori|category|grupa|group")
_HEADING = re.compile(
    r"(?:categori\w*|category|grupa|group|clasa|clasele|seria|sectiunea|nivel\w*|runda|etapa"
    r"|juniori\w*|junioare|seniori\w*|senioare|cadeti|baieti|fete|boys|girls|masculin|feminin"
    r"|incepatori|avansati|rezerv[ea]|copii|elevi|participanti|jucatori|inscrisi|retrasi"
    r"|club|clubul|scoala|liceul|colegiul|palatul|echipa|judetul|lista|tabel\w*|pagina"
    r"|obs|observatii|inscrieri\w*|prichindei|salut|buna (?:ziua|seara)|u)\b"
    r"|(?:data|nota|sub|peste|under)(?: ani)?$|ani$"
)


@dataclass(frozen=True)
class _Row:
    number: int
    filled: list[str]
    names: dict[str, str]
    facts: dict[str, list[str]]
    unheaded: list[str]
    """The cells that stand under no header."""

    @property
    def name(self) -> str:
        """Its words, without what was added in brackets."""
        return words_of(re.sub(r"\(.*", "", " ".join(self.names.values())))

    @property
    def has_facts(self) -> bool:
        return any(self.first(held, read) for held, read in _READERS.items())

    @property
    def text(self) -> str:
        return " ".join(self.filled)[:40]

    def first(self, held: str, read: Callable[[str], _Fact | None]) -> _Fact | None:
        return next(filter(None, map(read, self.facts.get(held, []))), None)


def children_in(listing: Listing, year: int, remarks: list[str]) -> Iterator[Entrant]:
    numbered = zip(listing.numbers, listing.rows, strict=True)
    rows = [_row(number, cells, listing) for number, cells in numbered if any(cells)]
    rows = [row for row in rows if not _is_blank_or_total(row)]
    has_details = 2 * sum(len(row.filled) > 1 for row in rows) >= len(rows)
    heading = next(filter(is_category, reversed(listing.headings)), "")
    for before, row in zip([None, *rows], rows, strict=False):
        if _ADULTS.fullmatch(row.name):
            remarks.append(_may_head_adults(row))
        elif _is_no_child(row, listing.columns) or (before and _is_footnote(before, row)):
            remarks.append(left_out(row.number, row.filled))
            if _is_category(row) or _OTHER_GROUP.match(words_of(row.text)):
                heading = row.text if _is_category(row) else ""
        else:
            if _is_doubtful(row, has_details):
                remarks.append(_to_check(row))
            yield _child(row, heading, year, remarks)


def _row(number: int, cells: list[str], listing: Listing) -> _Row:
    columns = listing.columns
    cells = ["" if _NOTHING.fullmatch(cell) else cell for cell in cells]
    places = sorted((columns[held][0], held) for held in NAME_COLUMNS if held in columns)
    names = {held: cells[at] for at, held in places if cells[at]}
    if all(_NOTHING_OR_A_NAME.fullmatch(name) and name != "Nan" for name in names.values()):
        names = {}
    kept = {at for at, held in places if held in names}
    cells = [
        "" if at not in kept and _NOTHING_OR_A_NAME.fullmatch(cell) else cell
        for at, cell in enumerate(cells)
    ]
    facts = {held: [cells[at] for at in columns[held] if cells[at]] for held in columns}
    headed = {at for at, cell in enumerate(listing.header) if cell}.union(*columns.values())
    # A first column often numbers the rows.
    headed |= {0} if cells[0].rstrip(".)").isdecimal() else set()
    unheaded = [cell for at, cell in enumerate(cells) if cell and at not in headed]
    row = _Row(number, list(filter(None, cells)), names, facts, unheaded)
    if listing.header:
        _put_in_place(row)
    return row


def _put_in_place(row: _Row) -> None:
    """Under a typed header, a line that lacks its year has its phone in the year's column."""
    places = [(held, row.facts.get(held, [])) for held in (*_READERS, "club")]
    for column, cells in [*places, ("", row.unheaded)]:
        misread = [cell for cell in cells if column not in _READERS or not _READERS[column](cell)]
        for cell in misread:
            found, rest = facts_in(cell, follows_a_name=False)
            if found and not rest and not any(_cannot_take(row, *one) for one in found):
                cells.remove(cell)
                for held, text in found:
                    row.facts.setdefault(held, []).append(text)


def _cannot_take(row: _Row, held: str, text: str) -> bool:
    return bool(row.first(held, _READERS[held])) or not _READERS[held](text)


def _is_blank_or_total(row: _Row) -> bool:
    """A row that was numbered in advance is blank too."""
    if not row.names and all(re.fullmatch(r"\d{1,3}\.?", cell) for cell in row.filled):
        return True
    return bool(_TOTAL.match(row.name or words_of(row.filled[0])))


def _is_no_child(row: _Row, columns: Columns) -> bool:
    has_letters = any(map(str.isalpha, "".join(row.names.values())))
    if not has_letters or _SIGNS.match(row.name) or _SIGNS.fullmatch(words_of(row.filled[0])):
        return True
    if len(row.filled) == 1 and _is_note(row.filled[0], columns):
        return True
    return _is_category(row) or (bool(_HEADING.match(row.name)) and not row.has_facts)


def _is_category(row: _Row) -> bool:
    return is_category(row.text) and (len(row.filled) == 1 or not row.names)


def _is_note(cell: str, columns: Columns) -> bool:
    most_words = 1 if "given" in columns and "family" in columns else 5
    is_sentence = len(cell.split()) > most_words or cell.startswith(("#", "*"))
    return cell.endswith(":") or (len(columns) > 1 and (is_sentence or ":" in cell))


def _is_footnote(before: _Row, row: _Row) -> bool:
    """A stray word far under the list, or the name under a bare “Întocmit,”."""
    if row.number > before.number + _FAR_BELOW and " " not in row.text:
        return True
    is_signed = all(_SIGNS.fullmatch(words_of(cell)) for cell in before.filled)
    return is_signed and row.number == before.number + 1 and not row.first("born", year_in)


def _is_doubtful(row: _Row, list_has_details: bool) -> bool:
    given, family = names_in(row.names)
    is_odd = not family or bool(re.search(r"[\d:(,/&]| și ", f"{given} {family}"))
    is_bare = list_has_details and len(row.filled) == 1
    return is_odd or is_bare or bool(_HEADING.match(row.name))


def _to_check(row: _Row) -> str:
    return _("Row %(row)d: check that “%(value)s” is a player.", row=row.number, value=row.text)


def _may_head_adults(row: _Row) -> str:
    return _(
        "Row %(row)d: check that the names under “%(value)s” are players.",
        row=row.number,
        value=row.text,
    )


def _child(row: _Row, heading: str, year: int, remarks: list[str]) -> Entrant:
    remarks += [
        _("Row %(row)d: “%(value)s” was not understood.", row=row.number, value=cell[:40])
        for cell in _not_understood(row)
    ]
    born = row.first("born", year_in)
    if not born and (age := row.first("age", age_in)):
        born = year - age
        remarks.append(_years_from_ages(year))
    if born and (doubt := doubt_about_year(born, year)):
        remarks.append(_("Row %(row)d: %(doubt)s", row=row.number, doubt=doubt))
    return Entrant(
        *names_in(row.names),
        born,
        row.first("club", str),
        row.first("email", email_in),
        row.first("phone", phone_in),
        _deciding_category(row, heading, born, year, remarks),
    )


def _years_from_ages(year: int) -> str:
    return _(
        "Years of birth were worked out from the ages, as %(year)d minus the age. "
        "A child whose birthday is still to come was born a year earlier.",
        year=year,
    )


def _deciding_category(
    row: _Row, heading: str, born: int | None, year: int, remarks: list[str]
) -> str | None:
    """None where the year of birth says as much."""
    cells = [cell for held in ("category", "age") for cell in row.facts.get(held, [])]
    category = next(filter(is_category, cells), "")
    if not born:
        for cell in [] if category or heading else row.facts.get("category", []):
            remarks.append(_("The category “%(value)s” names no ages.", value=cell[:40]))
        return category or heading or None
    ages = ages_in(category, year)
    if not ages or ages[0] <= year - born <= ages[1]:
        return None
    remarks.append(
        _(
            "Row %(row)d: a child born in %(born)d is not of the age of “%(value)s”; "
            "the category counts.",
            row=row.number,
            born=born,
            value=category,
        )
    )
    return category


def _not_understood(row: _Row) -> list[str]:
    """A mistyped contact is named even where another column has a good one."""
    cells = [(cell, held) for held in _READERS for cell in row.facts.get(held, [])]
    understood = {cell: held for cell, held in cells if _READERS[held](cell)}
    return row.unheaded + [
        cell
        for cell, held in cells
        if cell not in understood
        and not (held == "age" and is_category(cell))
        and (held not in understood.values() or re.search(r"@|(?:\d\D?){6}", cell))
    ]
