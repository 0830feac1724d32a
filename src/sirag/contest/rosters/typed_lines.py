"""A list with no header, read cell by cell: each line may hold other things, in any order."""

import re
from collections import Counter
from typing import NamedTuple

from sirag.contest.age_groups import is_category
from sirag.contest.rosters.columns import Columns
from sirag.contest.rosters.sheets import Table
from sirag.contest.rosters.typed_cells import Fact, facts_in

_HELD = ("family_first", "born", "age", "category", "club", "email", "phone")
COLUMNS: Columns = {held: [at] for at, held in enumerate(_HELD)}
"""After these, a row has what was not understood."""

_SEPARATOR = re.compile(r"[,;|\t]| [-–—/]+ ")
_NUMBERING = re.compile(
    r"^(?:(?!19\d\d|20\d\d)\d{1,4}(?:[.)]+(?!\d)| (?!ani\b)(?=[^\W\d])|$)|[•·–-](?!\d)) ?"
)
_CHAT_ORNAMENTS = re.compile("[*\u2600-\u27bf\ufe0f\U0001f000-\U0001ffff]")
_LABEL = re.compile(
    r"^(?:(?:pre)?nume[\w ]{0,20}|name|club(?:ul)?|[șs]coala|elev(?:ul|a)?|copil(?:ul)?): ?", re.I
)
_WORD = r"[^\W\d_](?:[^\W\d_]|['’.-])*"
_NAME = re.compile(rf"{_WORD}(?:,? {_WORD}){{0,4}}")
_CLUB = re.compile(r"(?!.*(?:@|\d{5})|(?i:cl(?:asa|s)?\b)).*[^\W\d].*(?<=..)")
_PARTICLES = {"de", "van", "von", "der", "da", "di", "del", "al", "el", "și", "si"}


class _Line(NamedTuple):
    whole: str
    texts: list[str]
    facts: list[Fact]
    width: int

    @property
    def starts_with_two_names(self) -> bool:
        return len(self.texts) > 1 and all(map(_is_name, self.texts[:2]))


def typed_rows(table: Table) -> Table:
    """Laid out by `COLUMNS`; empty unless the lines are mostly children."""
    lines = _with_names_first(list(map(_line, table)))
    written = [line for line in lines if line.whole]
    apart = [one for one in written if one.starts_with_two_names and " " not in one.texts[0]]
    # Where most lines are “Pop;Ana”, one like “Pop Ionescu;Ana” has no club either.
    widths = Counter(line.width for line in apart)
    usual = {width for width, count in widths.items() if 2 * count >= len(written)}
    rows = [_laid_out(line, line.width in usual) for line in lines]
    named = [row for row in rows if " " in row[0]]
    # Two words with a comma, and nothing else, could be anything.
    is_too_little = len(written) == 1 and apart and not written[0].facts
    is_a_list = 2 * len(named) >= len(written) or 4 * sum(map(has_details, named)) >= len(written)
    return rows if named and is_a_list and not is_too_little else []


def _with_names_first(lines: list[_Line]) -> list[_Line]:
    """A first text that keeps coming back, before whole names that don't, is the club."""
    pairs = [line.texts[:2] for line in lines if len(line.texts) > 1]
    firsts, seconds = ({pair[at] for pair in pairs} for at in (0, 1))
    are_names = all(" " in text and _is_name(text) for text in seconds)
    if not (are_names and 2 * len(firsts) <= len(seconds)):
        return lines
    return [line._replace(texts=[*line.texts[1::-1], *line.texts[2:]]) for line in lines]


def has_details(row: list[str]) -> bool:
    """Whether a typed row has a name, and something that only a person has."""
    return bool(row[0]) and any(
        row[_HELD.index(held)] for held in ("born", "age", "email", "phone")
    )


def _line(row: list[str]) -> _Line:
    whole = " ".join(filter(None, row))
    cells = [_CHAT_ORNAMENTS.sub("", cell) for cell in row if cell]
    if len(cells) == 1:
        cells = _SEPARATOR.split(cells[0])
    cells = [_NUMBERING.sub("", cell.strip()) for cell in cells[:1]] + cells[1:]
    texts: list[str] = []
    facts: list[Fact] = []
    for cell in cells:
        found, rest = facts_in(_LABEL.sub("", cell.strip()), follows_a_name=bool(texts))
        facts += found
        for text in rest:
            if (texts or facts) and is_category(text):
                facts.append(("category", text))
            else:
                texts.append(text)
    return _Line(whole, texts, facts, len(cells))


def _is_name(text: str) -> bool:
    """“Bună ziua” is none: whoever gives one word a capital gives one to each."""
    words = [word for word in text.split() if word not in _PARTICLES]
    is_sentence = len(words) > 1 and words[0].istitle() and " ".join(words[1:]).islower()
    return bool(_NAME.fullmatch(text)) and not is_sentence


def _laid_out(line: _Line, names_stand_apart: bool) -> list[str]:
    texts = line.texts
    if line.starts_with_two_names and (names_stand_apart or " " not in texts[0]):
        texts = [f"{texts[0]}, {texts[1]}", *texts[2:]]
    elif not (texts and (_is_name(texts[0]) or (line.facts and _NAME.fullmatch(texts[0])))):
        return [*[""] * len(_HELD), line.whole]
    cells, left = {"family_first": texts[0]}, texts[1:]
    if club := next(filter(_CLUB.fullmatch, left), None):
        cells["club"] = club
        left.remove(club)
    for held, text in line.facts:
        if held in cells:
            left.append(text)
        cells.setdefault(held, text)
    return [*(cells.get(held, "") for held in _HELD), "; ".join(left)]
