"""The lines with which mail programs, in any language, announce an older letter."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sirag.notation.containers.message import sender_named
from sirag.notation.headings import label_of

_ADDRESS = re.compile(r"\w@[\w-]+\.\w")
_CLOCK = re.compile(r"\d[:.]\d\d\b")
_YEAR = re.compile(r"\b20\d\d\b|\d[./]\d\d?[./]\d\d\b")
_VERB = re.compile(
    r"\b(?:a\s+scris|wrote|a\s+écrit|schrieb|ha\s+scritto|escribió|escreveu|schreef|skrev"
    r"|ezt\s+írta|írta|napisał\S*|pisze|написал\S*|пишет)(?![^\W\d])",
    re.IGNORECASE,
)
_UP_TO_THE_TIME = re.compile(
    r"^.*\d(?:\s?[ap]\.?\s?m\b\.?|\s[A-Z]{3,4}(?=,)|\sUhr)?[,\s]+", re.IGNORECASE
)
_OPENS_WITH_A_DAY = re.compile(r"\s*(?:[ÎI]n|Pe|La|On|Le|Am|Il|El|Em|Op|Den)\b|.{0,40}\d:\d\d,? ")
_RUN_ON = re.compile(r"(?<=\S)\s{2,8}(?=(?:On|Pe|În) )")
_RULE = re.compile(r"\s*+[-_]{2,}+(?:[^-_]{3,60}+[-_]{2,}+)?\s*+")
_FIELD = re.compile(r"\s*+\*?([^\W\d][^\d:*]{0,23}?)\s?[:：]\*?\s*(.*)")
_FROM = re.compile(r"From|De la|Expeditor|Von|Feladó|Da|De|Van|Od|От", re.IGNORECASE)
_KNOWN_FIELD = re.compile(
    r"Sent|Date|To|Cc|Bcc|Subject|Reply-To|Importance|Trimis|Dat[aă]|C[aă]tre|Subiect", re.I
)
_PART_OF_A_MOVE = re.compile(r"[sșş]ir|pozi|cuv|punct|liter|mutare|depunere|tur|scor", re.I)
_LONGEST_LINE = 600
_MOST_FIELDS = 8


class Announcement(NamedTuple):
    sender: str
    stamp: str
    lines: int
    is_heading: bool = False
    """Whether it is a block of `From:` and the like, under which a letter stands unquoted."""
    own_words: str = ""
    """What stands before it on its line."""


def announcement_in(lines: Sequence[str], is_quote_next: Sequence[bool]) -> Announcement | None:
    """At the first of these lines. For each, it is given whether a deeper quote follows it."""
    if len(lines[0]) > _LONGEST_LINE or label_of(lines[0].partition(":")[0]):
        return None
    return _heading(lines) or _attribution(lines, is_quote_next)


def name_in(written: str) -> str:
    """`Ana <ana@example.org>`, or the address alone."""
    name, _bracket, address = written.replace("[mailto:", "<").partition("<")
    name = sender_named(name).strip("\"' ,*")
    return (name or sender_named(address).strip("> ")).partition("@")[0]


def _heading(lines: Sequence[str]) -> Announcement | None:
    # Yahoo runs the rule and all the fields into one line.
    rule = _RULE.match(lines[0])
    first = _FIELD.match(lines[0], rule.end() if rule else 0)
    if not first or _PART_OF_A_MOVE.match(first[1]):
        return None
    is_known, values = bool(_FROM.fullmatch(first[1])), [first[2]]
    for line in lines[1:_MOST_FIELDS]:
        field = _FIELD.match(line[:_LONGEST_LINE])
        is_field = field and not (_PART_OF_A_MOVE.match(field[1]) or label_of(field[1]))
        if field and is_field and (_KNOWN_FIELD.fullmatch(field[1]) or len(values) < 5):
            values.append(field[2])
        elif _ADDRESS.search(line) and not line.rstrip().endswith(":"):
            values.append(line)
        else:
            break
    later = values[1:] or [first[2].partition(">")[2]]
    stamp = next((one for one in later if _YEAR.search(one) and _CLOCK.search(one)), "")
    has_address = bool(_ADDRESS.search(first[2]))
    # A name and a colon are also how people copy a chat.
    if (is_known and (has_address or stamp or first[1] in ("From", "De la"))) or (
        stamp and (has_address or (len(values) > 2 and not _CLOCK.search(first[2])))
    ):
        return Announcement(name_in(first[2]), _without_names(stamp), len(values), True)
    return None


def _attribution(lines: Sequence[str], is_quote_next: Sequence[bool]) -> Announcement | None:
    """`În 3 iul. 2026 la 18:05, Ana <ana@example.org> a scris:`, wrapped over up to three lines."""
    run_on = _RUN_ON.search(lines[0])
    own_words = lines[0][: run_on.start()] if run_on else ""
    said = lines[0][len(own_words) :]
    for count in range(1, min(3, len(lines)) + 1):
        if count > 1:
            if not (lines[count - 1].strip() and _may_open(said)):
                return None
            said += ("" if said.endswith("<") else " ") + lines[count - 1][:_LONGEST_LINE].strip()
        if said.rstrip().endswith((":", "：")):
            break
    else:
        return None
    has_day, has_verb = bool(_YEAR.search(said)), bool(_VERB.search(said))
    has_address = bool(_ADDRESS.search(said))
    signs = has_day + has_verb + has_address + is_quote_next[count - 1]
    if signs < 2 or not (has_verb or has_address or _CLOCK.search(said)):
        return None
    return Announcement(_who_wrote(said), _without_names(said), count, own_words=own_words)


def _may_open(line: str) -> bool:
    has_time = _YEAR.search(line) and _CLOCK.search(line)
    return bool((has_time and _OPENS_WITH_A_DAY.match(line)) or ("<" in line and "@" in line))


def _who_wrote(said: str) -> str:
    who, bracket, address = _VERB.sub("", said).rstrip(":： ").partition("<")
    who = _UP_TO_THE_TIME.sub("", who.partition("(")[0] + " ")
    return name_in(who + bracket + address)


def _without_names(said: str) -> str:
    """Up to the hour: Maia and Iulia are no months."""
    clock = re.search(r"\d:\d\d(?::\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\b)?", said)
    return said[: clock.end()].rpartition(">")[2] if clock else ""
