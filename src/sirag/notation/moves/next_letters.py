"""Reads the letters for the next turn out of whatever follows a move."""

import re

from sirag.notation.claim import Certainty, Letters
from sirag.notation.moves.grammar import UNIT, compiled
from sirag.notation.moves.phrases import CALLS, IN_JEST, phrase
from sirag.rules.tiles import JOKER, RACK_SIZE

_TOTAL = compiled(rf"[(/ ]*\b(?:total(?:ul)?|tot)[ :=]*\d+{UNIT}?\)?|^ ?[/(] ?\d+{UNIT}?\)?")
_AND_DRAWN = compiled(r",? (?:si |and )?(?:am luat|iau|luate|trag|draw|drew):? ")
_ONLY_DRAWN = re.compile(r"(?i:(?:si )?(?:am luat|iau|trag):? )([A-Z?*]{1,7})[ .!]*")
_LEAD_IN = compiled(
    r"(?:(?:acum |mai )?am(?: ramas cu)?|(?:imi |mi-au )?ram(?:an|ase?)(?: cu)?|rest|"
    r"litere(?:le)?(?: mele| ramase)?|letters|i have|i keep)[ :]+"
)
_TILES = r"[A-Za-z?*]"
_SPACED = (
    r"(?:[A-Z?*](?:[ ,-]{1,2}[A-Z?*](?![A-Za-z])){1,8}|[A-Za-z?*](?: [a-z?*](?![A-Za-z])){1,8})"
)
_GROUP = rf"(?:{_SPACED}|{_TILES}{{1,10}}(?!{_TILES}))"
_LETTERS = re.compile(rf"(?:{_GROUP} ?)?\+ ?{_GROUP}|{_GROUP}(?: ?\+)?")
_MORE = re.compile(rf"[ ,/]{{1,3}}{_GROUP}")
_ANOTHER_JOKER = compiled(r" si (?:un )?joker|\(joker\)|joker|jolly|[🙂😊😀😃❓_#]")
_DRAWN_BELOW = re.compile(r"\+\n|(?<=[A-Z?])\n\+?(?=[A-Z?]{1,7}$)", re.MULTILINE)
_A_CORRECTION = re.compile(r"^\* ?(?![A-Za-z]{6}$)[A-Za-z]{2,15}$")
_PUNCTUATION = " .,:;=|/(\"'_-"


def are_below(tail: str) -> bool:
    """Whether the letters, if there are any, stand on the line after the move."""
    return not _TOTAL.sub("", tail).partition("\n")[0].lstrip(_PUNCTUATION)


def read_letters(tail: str, bold: bool) -> tuple[Letters, str]:
    """The letters at the start of `tail`, and the rest of their line.

    `bold` says that a star was opened before, so a last one may close it instead of being a joker.
    """
    if drawn := _ONLY_DRAWN.fullmatch(tail.lstrip(_PUNCTUATION).rstrip()):
        return Letters((_tiles(drawn[1]),), Certainty.SURE, are_only_drawn=True), ""
    letters, rest = _as_typed(tail, bold)
    # A smiley may or may not be a joker, and the next line the letters drawn.
    respelt = _DRAWN_BELOW.sub("+", _ANOTHER_JOKER.sub(JOKER, tail))
    if respelt == tail:
        return letters, rest
    other, _rest = _as_typed(respelt, bold)
    certainty = letters.certainty if letters.readings else Certainty.FAINT
    return letters._replace(readings=letters.readings + other.readings, certainty=certainty), rest


def _as_typed(tail: str, bold: bool) -> tuple[Letters, str]:
    line, _, below = _TOTAL.sub("", tail).partition("\n")
    line = line.lstrip(_PUNCTUATION)
    on_next_line = not line
    if on_next_line:
        line = _A_CORRECTION.sub("", below.partition("\n")[0])
    line = _AND_DRAWN.sub("+", line)
    lead_in = _LEAD_IN.match(line)
    match = (lead_in and _LETTERS.match(line, lead_in.end())) or _LETTERS.match(line)
    if not match:
        return Letters(), "" if on_next_line else line
    typed, rest = match[0], line[match.end() :]
    readings = [_tiles(typed)]
    end = match.end()
    while len(readings) < RACK_SIZE and (more := _MORE.match(line, end)):
        readings.append(readings[-1] + _tiles(more[0]))
        end = more.end()
    if len(readings[-1]) <= RACK_SIZE + 1 and line[match.start() :].isupper() and "+" not in typed:
        # In capitals with no plus: CU ETMAN.
        readings.reverse()
        rest = line[end:]
    if typed[:2] in ("p ", "P "):
        # It may be the score's: `30p s+cuiist`.
        readings.append(_tiles(typed[1:]))
    if lead_in:
        readings.append(_tiles(line[: match.end()]))
    if typed.startswith("*") and typed.endswith("*"):
        readings.append(_tiles(typed[1:-1]))
    if (bold and typed.endswith("*")) or (typed.endswith("?") and len(readings[0]) > RACK_SIZE):
        readings.append(_tiles(typed[:-1]))
    certainty = _certainty(typed, rest, on_next_line)
    if certainty is Certainty.FAINT:
        rest = line
    return Letters(tuple(readings), certainty, "+" in typed), "" if on_next_line else rest


def _tiles(typed: str) -> str:
    return re.sub(r"[^A-Z?]", "", typed.upper().replace("*", JOKER))


def _certainty(typed: str, rest: str, on_next_line: bool) -> Certainty:
    if "+" in typed:
        return Certainty.SURE
    if typed.upper() in CALLS or not typed.strip("?*") or rest.startswith("!"):
        return Certainty.FAINT
    if phrase(IN_JEST).fullmatch(typed.lower()):
        return Certainty.FAINT
    is_last = not any(map(str.isalnum, rest))
    if typed.isupper():
        return Certainty.SURE if is_last and not on_next_line else Certainty.LIKELY
    return Certainty.LIKELY if is_last else Certainty.FAINT
