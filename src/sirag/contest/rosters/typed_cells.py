"""What a cell holds, told by its looks alone."""

import re

from sirag.contest.age_groups import is_category
from sirag.contest.rosters.cells import EMAIL

Fact = tuple[str, str]
"""What it is and its text, such as `("born", "2015")`."""

_YEAR = r"(?:19\d\d|20[0-4]\d)"
_MONTH = r"(?:ian|jan|feb|mar|apr|ma[iy]|[ij]u[nl]|aug|sep|oct|no[iv]|dec)[a-z]*\.?"
_BORN = (
    rf"\d\d?[./-]\d\d?[./-](?:\d\d){{1,2}}(?![./-]?\d)|{_YEAR}(?:[./-]\d\d?){{2}}"
    rf"|\d\d? {_MONTH} \d{{4}}|{_YEAR}(?! ?[-–] ?20\d\d)"
)
_AGE = r"\d\d? ?(?:de )?(?:ani|years(?: old)?)\b"
# A Romanian number is taken as soon as it is whole, for a year may follow it.
_PHONE = (
    r"(?:\(?(?:\+|00)40\)? ?|0)?[237](?:[ ./-]?\d){8}(?!\d)"
    r"|(?:\((?=[+0]))?\+?\d(?:[ ()./–-]{0,2}\d){7,}"
)
_FACT = re.compile(
    rf"(?P<email>{EMAIL.pattern})|(?<!\d)(?<!\d[–-])"
    rf"(?:(?P<born>{_BORN})(?!\d)|(?P<age>{_AGE})|(?P<phone>{_PHONE}))",
    re.IGNORECASE,
)
_SAYS = (
    r"\b(?:n[aă]scut[aă]?|nasc|n|anul|an|data|na[sș]terii|[iî]n|la|pe|din|born|v[aâ]rsta|age"
    r"|tel(?:efon)?|nr|mobil|phone|whatsapp|e-?mail|mail|contact|mam(?:a|ei)|tata|bunica"
    r"|p[aă]rinte)\b"
)
_ONLY_SAYS = re.compile(rf"(?:{_SAYS}\W*)+", re.IGNORECASE)
# After a name, “din” leads to a year, while “Din” is more of the name.
_ENDS_IN_SAYS = re.compile(rf"(?<=[ (])(?:{_SAYS}[.:]* ?|(?i:{_SAYS})[.:]+ ?){{1,4}}$")
_AROUND = " ,;:|/()–—-"
# As in “Univers 2000”: no child is that old.
_CLUBS_YEAR = re.compile(r"19\d\d|200[0-5]")


def facts_in(cell: str, follows_a_name: bool) -> tuple[list[Fact], list[str]]:
    """And the texts between them, without words such as “tel.”."""
    if follows_a_name and re.fullmatch(r"\d\d?", cell):
        return [("age", cell)], []
    if follows_a_name and is_category(cell):
        return [], [cell]
    facts, texts, start = [], [], 0
    for found in _FACT.finditer(cell):
        before = _own_words(cell[start : found.start()])
        if not (follows_a_name and before and _CLUBS_YEAR.fullmatch(found[0])):
            facts.append((found.lastgroup or "", found[0]))
            texts.append(before)
            start = found.end()
    texts.append(_own_words(cell[start:].rstrip(".")) if facts else cell)
    if facts or not follows_a_name:
        parts = (part for text in texts for part in re.split(r" [-–—] |\(", text))
        texts = [part.strip(_AROUND) for part in parts]
    return facts, [text for text in texts if re.search(r"\w", text)]


def _own_words(text: str) -> str:
    text = text.lstrip(_AROUND)
    return "" if _ONLY_SAYS.fullmatch(text) else _ENDS_IN_SAYS.sub("", text).strip(_AROUND)
