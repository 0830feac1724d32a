"""The lines with which mail programs, in any language, announce an older letter."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sirag.door.cues import has_move
from sirag.notation.headings import label_of
from sirag.notation.message import sender_named

_ADDRESS = re.compile(r"\w@[\w-]+\.\w")
_MAILBOX = re.compile(r"(?:^|<|mailto:)[^\s<>@]{1,64}@\w")
_CLOCK = re.compile(r"\d[:.]\d\d\b")
_YEAR = re.compile(r"\d(?:(?<=\b2)0\d\d|[./]\d\d?[./]\d\d)\b")
VERB = re.compile(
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
_USUAL_FIELDS, _MOST_FIELDS = 5, 8


class Announcement(NamedTuple):
    sender: str
    stamp: str
    lines: int
    is_heading: bool = False
    """Whether it is a block of `From:` and the like, under which a letter stands unquoted."""
    own_words: str = ""
    """What stands before it on its line."""


def may_announce(lines: Sequence[str]) -> bool:
    """A quick look at a line and the few below it, since most lines with a colon are talk."""
    first = lines[0]
    if "@" in first or first.lstrip(" *").startswith(("From", "De la")):
        return True
    if first.rstrip().endswith((":", "：")) and VERB.search(first):
        return True
    return bool(_YEAR.search("\n".join(lines)))


def announcement_in(
    lines: Sequence[str], is_quote_after: Callable[[int], bool]
) -> Announcement | None:
    """At the first of these lines. It can be asked whether a deeper quote follows any."""
    if len(lines[0]) > _LONGEST_LINE or label_of(lines[0].partition(":")[0]):
        return None
    return _heading(lines) or _attribution(lines, is_quote_after)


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
    values = [first[2], *_further_values(first[1], lines[1:_MOST_FIELDS])]
    later = values[1:] or [first[2].partition(">")[2]]
    stamp = next((one for one in later if _YEAR.search(one) and _CLOCK.search(one)), "")
    has_address = bool(_MAILBOX.search(first[2]))
    if _FROM.fullmatch(first[1]):
        is_heading = has_address or stamp or first[1] in ("From", "De la")
    else:
        # A name and a colon are also how people copy a chat.
        is_a_name = len(values) > 2 and not any(map(str.isdigit, first[2]))
        is_heading = stamp and (has_address or is_a_name) and not any(map(has_move, values[:3]))
    if is_heading:
        return Announcement(name_in(first[2]), _without_names(stamp), len(values), True)
    return None


def _further_values(first_label: str, lines: Sequence[str]) -> Iterator[str]:
    labels = {first_label}
    for line in lines:
        field = _FIELD.match(line[:_LONGEST_LINE])
        if field and field[1] not in labels and _may_be_a_field(field[1], len(labels)):
            labels.add(field[1])
            yield field[2]
        elif not field and _ADDRESS.search(line) and not line.rstrip().endswith(":"):
            yield line  # A long list of receivers goes on.
        else:
            return


def _may_be_a_field(label: str, fields_above: int) -> bool:
    if _PART_OF_A_MOVE.match(label) or label_of(label):
        return False
    return fields_above < _USUAL_FIELDS or bool(_KNOWN_FIELD.fullmatch(label))


def _attribution(
    lines: Sequence[str], is_quote_after: Callable[[int], bool]
) -> Announcement | None:
    """`În 3 iul. 2026 la 18:05, Ana <ana@example.org> a scris:`, wrapped over up to three lines."""
    run_on = "  " in lines[0] and _RUN_ON.search(lines[0])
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
    signs, sender, stamp = _attributed(said)
    if signs > 1 or (signs and is_quote_after(count - 1)):
        return Announcement(sender, stamp, count, own_words=own_words)
    return None


# In a mailbox each comes again in every later letter.
@lru_cache(maxsize=1024)
def _attributed(said: str) -> tuple[int, str, str]:
    """How many signs of being an attribution a line has, and the sender and time that it gives."""
    has_day, stamp = bool(_YEAR.search(said)), _without_names(said)
    signs = bool(VERB.search(said)) + bool(_ADDRESS.search(said))
    return signs + (has_day and bool(signs or stamp)), _who_wrote(said), stamp


def _may_open(line: str) -> bool:
    return ("<" in line and "@" in line) or bool(
        _OPENS_WITH_A_DAY.match(line) and _YEAR.search(line) and _CLOCK.search(line)
    )


def _who_wrote(said: str) -> str:
    who, bracket, address = VERB.sub("", said).rstrip(":： ").partition("<")
    who = _UP_TO_THE_TIME.sub("", who.partition("(")[0] + " ")
    return name_in(who + bracket + address)


def _without_names(said: str) -> str:
    """Up to the hour: Maia and Iulia are no months."""
    clock = re.search(r"\d:\d\d(?::\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\b)?", said)
    return said[: clock.end()].rpartition(">")[2] if clock else ""
