"""What each column of a roster holds, from its header or else from its cells."""

import re
from collections.abc import Iterable
from functools import lru_cache

from sirag.contest.rosters.sheets import Table
from sirag.rules.tiles import plain

Columns = dict[str, list[int]]
NAME_COLUMNS = ("given", "family", "family_first", "given_first")
NAME_HEADERS = (*NAME_COLUMNS, "nume", "name", "child")

_GIVEN = r"(?:pre ?nume\w*|(?:first|given|fore) ?names?\b|first\b)"
_FAMILY = r"(?:nume(?:le)?|(?:last|family|sur) ?names?|last|family)\b"
_CHILD = r"(?:elev|copil|jucator|participant|concurent|sportiv)"
_STAFF = r"antren|coach|profesor|\bprof\b|teacher|invatato|diriginte|indrumato|coordonato|insotito"
_ADULT = (
    rf"{_STAFF}|parint|parent|tutor|guardian|\bmam(?:a|ei)\b|\btat(?:a|al|alui)\b|mother|father"
    r"|reprezentant|persoan\w* (?:de )?contact|contact (?:person|name)|nume\w* (?:de )?contact"
)
_PHONE = r"\btel(?:ef\w*|f)?\b|phone|mobil|whats ?app|\bgsm\b|\bcell\b"
# Google's forms save the sender's address as the user's name.
_MAIL = r"e ?mail|\bg?mail|(?:adres|post)\w* electronic|^user ?name$|^nume de utilizator$"
# The first that matches a header decides.
_HEADERS = {
    "contact": rf"(?:{_PHONE}).*(?:{_MAIL})|(?:{_MAIL}).*(?:{_PHONE})"
    r"|^(?:date (?:de )?)?contacte?\b(?! person| name)",
    "email": _MAIL,
    "phone": rf"{_PHONE}|\b(?:nr|numar\w*) (?:de )?contact|contact (?:no|number)",
    "adult": rf"^(?!club|scoal)(?:(?!{_CHILD}).)*(?:{_ADULT})",
    "category": r"^(?:categori[ae]|category|cat|grupa|grupe|group|age group)\b(?! de (?:cl|whats))",
    "age_or_born": r"v[ai]rsta.*na[s ]?ter|na[s ]?ter.*v[ai]rsta",
    "age": r"^(?:varsta|virsta|age)\b|^ani(?: impliniti)?$"
    r"|\b(?:cati ani|ce varsta) a[ir]",
    "other": r"utilizator|\buser|acord|^(?:nr|no|crt)(?: crt)?$|^nume\w* concurs"
    r"|^marcaj|time ?stamp|semnatur|signature|^(?:id|(?:start|completion) time)$"
    r"|\bmembr[ua]\b|\bmember\b|^(?:ani|years|de cand)\b"
    r"|^(?!.*\b(?:data|date|an|anul|year)\b)(?=.*(?:na[s ]?ter|birth)).*(?:\bloc|place|judet|oras)",
    "born": r"na[s ]?ter|nascut|birth|\bborn\b|\b[dy] ?o ?b\b|^(?:an|anul|year)$"
    r"|^(?:an|anul|data|d) n(?:ast)?$",
    "family_first": rf"\b{_FAMILY}.*\b{_GIVEN}|nume\w* (?:complet|intreg)",
    "given_first": rf"\b{_GIVEN}.*\b{_FAMILY}|full ?name|^name (?:and )?surname",
    "club": r"club|echip|team",
    "school": r"scoal|scolii|school|unitat\w* (?:de invatamant|scolara)",
    "place": r"\bloc(?:ul|ului|alitat\w*)?\b|\bplace\b|\boras|\bjudet",
    "given": rf"\b{_GIVEN}|^given$|nume\w* (?:mic|de botez)",
    "family": r"\bfamil(?:ie|iei|y)\b|last ?name|surname|^last$",
    "nume": r"\bnume(?:le)?\b",
    "name": r"\bname\b|^player$",
    "child": rf"^{_CHILD}(?:ul|i|ii)?$|^(?:copii|participanti|concurenti)i?$",
}
_TWO_IN_ONE = {"contact": ("email", "phone"), "age_or_born": ("age", "born")}
_LONGEST_HEADER = 70
_LABELLED_NAME = re.compile(r"(?:\d+[.)] ?)?(?i:(?:pre)?nume[\w ]*|name): ?[A-ZĂÂÎȘȚ]")


def words_of(cell: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(cell[:200]))
    return " ".join(re.findall(r"[a-z]+", spaced.lower()))


def held_under(cell: str) -> str:
    """What a column under this header holds; empty if the cell is no known header."""
    if "@" in cell or not any(map(str.isalpha, cell)) or _LABELLED_NAME.match(cell):
        return ""
    held = _held_under(cell[:200])
    # A long text about names is a title; a form's question about contacts may be as long.
    return held if len(cell) <= _LONGEST_HEADER or held in ("contact", "email", "phone") else ""


@lru_cache(maxsize=1024)
def _held_under(cell: str) -> str:
    header = re.sub(r"initiala tatalui", "", words_of(cell))
    return next((held for held, pattern in _HEADERS.items() if re.search(pattern, header)), "")


def columns_named(row: list[str], places: Iterable[int] | None = None) -> Columns:
    """Empty unless the row is a header with a column for the name."""
    columns = _named(row, range(len(row)) if places is None else places)
    return columns if set(columns) & set(NAME_COLUMNS) else {}


def _named(row: list[str], places: Iterable[int]) -> Columns:
    columns: Columns = {}
    for at in places:
        held = held_under(row[at])
        for one in _TWO_IN_ONE.get(held, (held,)):
            columns.setdefault(one, []).append(at)
    for unused in ("", "other", "adult", "place"):
        columns.pop(unused, None)
    if "school" in columns:
        columns.setdefault("club", columns.pop("school"))
    # A coach's address is no stand-in for one that a family left empty.
    for held in {"email", "phone"} & set(columns):
        own = [at for at in columns[held] if not re.search(_STAFF, words_of(row[at]))]
        columns[held] = own or columns[held]
    return _with_bare_names_placed(columns)


def _with_bare_names_placed(columns: Columns) -> Columns:
    """A bare “name” is whichever part has no column of its own, or else the whole."""
    for bare, whole in (
        ("nume", "family_first"),
        ("name", "given_first"),
        ("child", "family_first"),
    ):
        if bare in columns:
            part = "family" if "given" in columns else "given" if "family" in columns else whole
            columns.setdefault(part, columns.pop(bare))
    return columns


def names_in_full(columns: Columns) -> bool:
    held = set(columns)
    return bool({"family_first", "given_first"} & held) or {"given", "family"} <= held


def has_other_header(table: Table) -> bool:
    """Such as “Club, An”, which leaves no column for a name."""
    return any(
        len(_named(row, range(len(row)))) > 1 and not re.search(r"[\d@]", "".join(row))
        for row in table[:20]
    )
