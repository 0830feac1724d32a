"""A name, a year, an age, an address or a phone from a cell of a roster."""

import re
from datetime import date, timedelta

from sirag.contest.phone_numbers import first_phone
from sirag.contest.rosters.markup import without_markup
from sirag.rules.tiles import plain
from sirag.text import tidy

EMAIL = re.compile(r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_EXCEL_DAY_0 = date(1899, 12, 30)
_LAST_YEAR = 2050
_YEAR, _MONTH, _DAY = r"(19\d\d|20[0-4]\d)", r"(?:0[1-9]|1[0-2])", r"(?:[0-2]\d|3[01])"
# No month is 19 or 20, so eight digits fit only one of the last two.
_DATES = (_YEAR, rf"(?:[0-3]?\d{_MONTH}|{_MONTH}{_DAY}){_YEAR}", rf"{_YEAR}{_MONTH}{_DAY}")


def unwrapped(cell: str) -> str:
    """Spreadsheets keep a leading zero by writing `'0700…` or `="0700…"`."""
    return tidy(without_markup(re.sub(r"""^(?:'(?=[\d+])|="(.*)"$)""", r"\1", cell.strip())))


def names_in(cells: dict[str, str]) -> tuple[str, str]:
    """Given and family, from the cells under the name's columns."""
    cells = {held: re.sub(r"^(?:\d+[.)] ?|\d+ |[•–-] )", "", cell) for held, cell in cells.items()}
    given, family = cells.get("given", ""), cells.get("family", "")
    whole = cells.get("family_first") or cells.get("given_first")
    if whole and not (given and family):
        if "," in whole.strip(","):
            family, _comma, given = whole.partition(",")
        elif "family_first" in cells:
            family, _space, given = whole.partition(" ")
        else:
            given, _space, family = whole.rpartition(" ")
    given, family = _cased(given.strip(" ,;")), _cased(family.strip(" ,;"))
    return (given, family) if given else (family, "")


def _cased(name: str) -> str:
    is_a_name = re.sub(r"[ '’.-]", "", name).isalpha()
    return name.title() if is_a_name and (name.isupper() or name.islower()) else name


def year_in(text: str) -> int | None:
    text = _unformatted(text)
    if serial := re.fullmatch(r"([2-5]\d{4})(?:[.,]\d+)?", text):
        return (_EXCEL_DAY_0 + timedelta(days=int(serial[1]))).year
    if years := {year for form in _DATES for year in re.findall(rf"(?<!\d){form}(?!\d)", text)}:
        return int(years.pop()) if len(years) == 1 else None
    if short := re.match(r"\d\d?[ ./-]\w{1,10}\.?[ ./-](\d\d)(?!\d)", text):
        return 2000 + int(short[1]) - 100 * (2000 + int(short[1]) > _LAST_YEAR)
    return None


def age_in(text: str) -> int | None:
    age = re.fullmatch(r"(\d\d?)(?:[.,]\d+)?(?: ?(?:de )?(?:ani?|years?|y)\b.*)?", text, re.I)
    return int(age[1]) or None if age else None


def email_in(text: str) -> str | None:
    return next(iter(EMAIL.findall(text[:500].lower())), None)


def phone_in(text: str) -> str | None:
    return first_phone(_unformatted(EMAIL.sub(";", text[:500])))


def _unformatted(text: str) -> str:
    """A whole number that a spreadsheet showed as `2,015.00` or, losing no digit, `2.015E+03`."""
    text = plain(text)
    power = re.fullmatch(r"(\d)[.,](\d+)[Ee]\+?(\d\d?)", text)
    if power and len(power[2]) >= int(power[3]):
        return power[1] + power[2][: int(power[3])]
    number = re.fullmatch(r"([1-9]\d{0,2}(?:[ .,'’]?\d{3})+)(?:[.,]00?)?", text)
    return re.sub(r"\D", "", number[1]) if number else text
