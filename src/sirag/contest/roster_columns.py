"""What each column of a roster holds, from its header or else from its cells."""

import re

from sirag.contest.spreadsheets import Table
from sirag.rules.tiles import plain

Columns = dict[str, int]
NAME_COLUMNS = ("given", "family", "family_first", "given_first")

_GIVEN, _FAMILY = r"(?:pre ?nume\w*|first|given|fore ?name)", r"(?:nume(?:le)?\b|last|family|sur)"
# The first that matches a header decides.
_HEADERS = {
    "email": r"mail",
    "phone": r"\btel|phone|mobil|whatsapp",
    "other": r"parint|parent|tutor|guardian|mam[ae]|\btat|antren|coach|profesor|utilizator|\bloc"
    r"|place|acord|concurs|\buser",
    "born": r"na[s ]?ter|nascut|birth|born|\b[dy]ob\b|^an(?:ul)?$|^year$",
    "club": r"club|echip|team",
    "school": r"scoal|school",
    "family_first": rf"\b{_FAMILY}.*\b{_GIVEN}|nume\w* (?:complet|intreg)",
    "given_first": rf"\b{_GIVEN}.*\b(?:nume(?:le)?\b|last|family|surname)|full ?name",
    "given": rf"\b{_GIVEN}|nume\w* mic|botez",
    "family": r"famil|last ?name|surname",
    "nume": r"\bnume(?:le)?\b|^(?:elev|copil|jucator|participant|concurent|sportiv)(?:ul|i)?$",
    "name": r"\bname\b|^player$",
}
_LONGEST_HEADER = 70


def columns_named(row: list[str]) -> Columns:
    """Empty unless the row is a header with a column for the name."""
    columns = _named(row)
    return columns if set(columns) & set(NAME_COLUMNS) else {}


def _named(row: list[str]) -> Columns:
    columns: Columns = {}
    for at, cell in enumerate(row):
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(cell[: _LONGEST_HEADER + 1]))
        header = " ".join(re.findall(r"[a-z]+", spaced.lower()))
        if header and len(cell) <= _LONGEST_HEADER and "@" not in cell:
            held = (held for held, pattern in _HEADERS.items() if re.search(pattern, header))
            columns.setdefault(next(held, "other"), at)
    columns.pop("other", None)
    if "school" in columns:
        columns.setdefault("club", columns.pop("school"))
    # A bare “name” is whichever part has no column of its own, or else the whole.
    for bare, whole in (("nume", "family_first"), ("name", "given_first")):
        if bare in columns:
            part = "family" if "given" in columns else "given" if "family" in columns else whole
            columns.setdefault(part, columns.pop(bare))
    return columns


def columns_guessed(table: Table) -> Columns:
    """For a list typed with no header. Empty unless its first text is a whole name."""
    if any(len(_named(row)) > 1 for row in table[:20]):
        return {}
    looks = {
        "email": r"\S+@\S+",
        "born": r"(?:\d\d?[./-]\d\d?[./-])?(?:19|20)\d\d(?:-\d\d-\d\d)?",
        "phone": r"\+?[\d .()-]{9,}",
        "number": r"\d{1,4}\.?",
        "family_first": r"(?:\d{1,4}[.)] )?[^\W\d][^\s\d:!?]*(?: [^\s\d:!?]+){1,4}",
        "club": r".*",
    }
    columns: Columns = {}
    for at in range(max(map(len, table), default=0)):
        cells = [row[at].strip() for row in table if at < len(row) and row[at].strip()]
        for held, pattern in looks.items():
            alike = sum(bool(re.fullmatch(pattern, cell[:200])) for cell in cells)
            if held not in columns and cells and alike > 0.7 * len(cells):
                columns[held] = at
                break
    columns.pop("number", None)
    is_first = columns.get("family_first", 999) < columns.get("club", 999)
    return columns if is_first else {}
