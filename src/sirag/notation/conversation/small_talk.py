"""What a line of talk is, as far as its words tell: harmless, about the game, or not known.

No list can hold all the ways to take a move back or to pass. So the lists hold what is harmless,
and a clause is harmless only if all its words are in them.
"""

import re
from collections.abc import Callable, Collection
from enum import Enum
from functools import cache

from sirag.notation.conversation import small_talk_words as lists
from sirag.notation.moves.phrases import SMALL_WORDS, phrase, spoken
from sirag.notation.normalising import normalised

_CLAUSE_END = re.compile(r"[^a-z0-9 ]+|\b(?:ca|ci|dar|insa|deci|but)\b")
# `17:30`, `3-1`, `5%`
_TIME_OR_MATCH = re.compile(r"\b\d\d?[:.]\d\d\b|\b\d ?- ?\d\b|\d+%")
# `L R D`
_BETWEEN_TILES = re.compile(r"(?<=\b[A-Z]),? (?=[A-Z]\b)")
_A_REPORT = re.compile(r"(?:s |mi )?(?:a|am|au) (?:mai )?\w+(?:[aiu]t|ost)\b")
_A_SQUARE = re.compile(r"[a-o](?:1[0-5]|[1-9])|(?:1[0-5]|[1-9])[a-o]")
_STOP_SIGN = re.compile("[❌❎✖🚫⛔🛑🙅👎↩🔙⏪⏭⏩🗑🏳]")
_SET_PHRASES = (
    r"nu (?:i|e) nimic|nici ?o (?:problema|graba)|no problem|nu stiu$|nu te supara|imi pare rau"
    r"|nu pot sa cred|ce (?:mai )?faci|si (?:eu|tie|mie)$|la fel$|la multi ani|cu placere"
    r"|jos palaria|be right back|cat e scorul|ce (?:mutare|cuvant|litere|de puncte)(?: am)?$"
    r"|am (?:notat|vazut|primit|inteles)|^(?:puteam|as fi putut|era sa|i could have) .*"
    r"|(?:trimit|trimis|atasat|atasez) (?:partida|fisa|conversatia|jocul)(?: noastra)?"
    r"|^tur \d+$|(?:vb|vorbim|vedem|auzim) (?:pe )?la [0-9]+"
    r"|alta data|stai sa (?=fac|trimit|vezi)|stai (?:linistit|calm)a?|cu (?:stima|drag)"
    r"|^(?:trimis de pe|sent from|begin forwarded) .*"
)


class Speaker(Enum):
    """With the phrases that are harmless only from them: on turn, `e rândul tău` is a pass."""

    WAITING = (
        r"(?:randul?|tura|mutarea) (?:tau|ta)|your (?:turn|move)|astept|te bat|poti$"
        r"|asta e mutarea mea|ai (?:vazut|primit) mutarea(?: mea)?|nu am gasit altceva"
    )
    ON_TURN = (
        r"(?:stai sa )?ma (?:mai )?(?:gandesc|uit)|stai sa|revin|raspund|iti (?:scriu|trimit)"
        r"|mut (?=maine|diseara|azi|imediat)|nu pot (?:azi|acum)|poate (?=maine|diseara)"
        r"|numai (?:vocale|consoane)"
    )


class Outcome(Enum):
    """With the ways to say it of oneself."""

    WON = "am (?:castigat|invins)|te am batut|ai pierdut"
    LOST = "ai (?:castigat|invins)|m ai batut|am pierdut"
    DREW = "egal|egalitate|remiza"


def _undoubled(word: str) -> str:
    return re.sub(r"([a-z])\1", r"\1", word)


def _one_of(listed: str) -> Callable[[str], bool]:
    words = _undoubled(listed).split()
    whole, stems = frozenset(words), tuple(word[:-1] for word in words if word.endswith("*"))
    return lambda word: word in whole or word.startswith(stems)


_is_a_courtesy = _one_of(lists.COURTESIES + lists.PRAISE)
_is_praise = _one_of(lists.PRAISE)
_is_a_link = _one_of(lists.LINKS)
_is_a_topic = _one_of(lists.TOPICS)
_is_chatter = _one_of(lists.CHATTER)
_is_a_second_thought = _one_of(lists.SECOND_THOUGHTS)
_is_part_of_a_move = _one_of(lists.PARTS_OF_A_MOVE)
_is_a_pointer = _one_of(lists.POINTERS)
_is_a_denial = _one_of(lists.DENIALS)
_points_back = _one_of("l aia acolo")


class Clause:
    def __init__(self, said: str) -> None:
        self.typed = said.split()
        self.words = _undoubled(said).split()

    def __str__(self) -> str:
        return " ".join(self.words)

    def has(self, is_such: Callable[[str], bool]) -> bool:
        return any(map(is_such, self.words))

    @property
    def has_a_topic(self) -> bool:
        return self.has(_is_a_topic)

    @property
    def is_harmless(self) -> bool:
        """`mersi mult`, `ce cuvânt tare`, `nu prea am semnal`."""
        rest = [word for word in self.words if not (_is_a_courtesy(word) or _is_a_link(word))]
        if self.has_a_topic:
            kinds = (_is_a_topic, _is_chatter, _is_a_denial, str.isdigit, _A_SQUARE.fullmatch)
            return all(any(is_such(word) for is_such in kinds) for word in rest)
        if self.has(_is_praise):
            return all(word.startswith(("cuvant", "mutare")) for word in rest)
        return not rest and (self.has(_is_a_courtesy) or len(self.words) == 1)

    @property
    def has_second_thoughts(self) -> bool:
        """`stai`, `am greșit`; but not `am greșit autobuzul`."""
        return self.has(_is_a_second_thought) and not self.has_a_topic

    @property
    def names_a_move(self) -> bool:
        return self.has(_is_part_of_a_move) or any(map(_A_SQUARE.fullmatch, self.words))

    @property
    def questions_a_move(self) -> bool:
        """`ultima nu se pune`, `am greșit cuvântul`."""
        is_doubted = self.has(_is_a_denial) or self.has(_is_a_second_thought)
        return is_doubted and (self.names_a_move or self.has(_is_a_pointer))

    @property
    def is_about_the_game(self) -> bool:
        if self.questions_a_move or self.has_second_thoughts:
            return True
        return self.names_a_move and not (self.has_a_topic or self.has(_is_praise))

    @property
    def only_says_no(self) -> bool:
        """`ba nu`, `nu asta`, `mai bine nu`."""
        return self.has(_is_a_denial) and SMALL_WORDS.issuperset(self.words)

    @property
    def leans_on_what_came_before(self) -> bool:
        """`nu aveai A`, `pot să-l mut?`: a denial or an “it”, with no subject of its own."""
        return (self.has(_is_a_denial) or self.has(_points_back)) and not self.has_a_topic

    @property
    def words_to_play(self) -> list[str]:
        """In `mai bine mare` the topic may be a word to play; in `plec la mare` it is none."""
        is_plainly_talk = sum(map(_is_a_topic, self.words)) > 1 or (
            self.has_a_topic and self.has(_is_chatter)
        )
        common = (_is_a_courtesy, _is_a_link, _is_chatter, SMALL_WORDS.__contains__)
        return [
            typed.upper()
            for typed, word in zip(self.typed, self.words, strict=True)
            if word.isalpha() and not (is_plainly_talk or any(one(word) for one in common))
        ]

    @property
    def points(self) -> list[int]:
        """Its numbers, but for those that are a time or count something else: `12 exerciții`."""
        no_time = r"(?<!\bpe )(?<!\bpe la )(?<!\bora )(?<!\bdupa )"
        counted = no_time + r"\b\d{1,3}(?=p?(?: de)?(?: ([a-z]+)|$| \d))"
        return [
            int(found[0])
            for found in re.finditer(counted, str(self))
            if (found[1] or "").startswith(("punct", "pct"))
            or (not self.has_a_topic and (not found[1] or found[1] in SMALL_WORDS))
        ]


class Talk:
    """One line. `known` are words that mean nothing in this chat: names, and the true scores."""

    def __init__(self, text: str, speaker: Speaker, known: Collection[str] = ()) -> None:
        self._has_a_stop_sign = bool(_STOP_SIGN.search(text))
        said = spoken(_TIME_OR_MATCH.sub(" ora ", _BETWEEN_TILES.sub("", normalised(text))))
        parts = (_set_phrases(speaker).sub(" ok ", one.strip()) for one in _CLAUSE_END.split(said))
        plain = (" ".join("ok" if word in known else word for word in one.split()) for one in parts)
        self.clauses = [Clause(one) for one in plain if one]
        self._unknown = [clause for clause in self.clauses if not clause.is_harmless]

    @property
    def is_harmless(self) -> bool:
        return not (self._has_a_stop_sign or self._unknown)

    @property
    def is_about_the_game(self) -> bool:
        return self._has_a_stop_sign or any(one.is_about_the_game for one in self._unknown)

    @property
    def has_second_thoughts(self) -> bool:
        doubts = (one.has_second_thoughts or one.only_says_no for one in self._unknown)
        return self._has_a_stop_sign or any(doubts)

    @property
    def questions_a_move(self) -> bool:
        return any(one.questions_a_move for one in self._unknown)

    @property
    def only_says_no(self) -> bool:
        return bool(self._unknown) and all(one.only_says_no for one in self._unknown)

    @property
    def leans_on_what_came_before(self) -> bool:
        return any(one.leans_on_what_came_before for one in self._unknown)

    @property
    def has_a_topic(self) -> bool:
        return any(one.has_a_topic for one in self.clauses)

    @property
    def outcomes(self) -> set[Outcome]:
        """How the game ended for the speaker, by their own account."""
        plain = (one for one in self._unknown if not (one.has_a_topic or "nu" in one.words))
        said = " / ".join(map(str, plain))
        return {outcome for outcome in Outcome if phrase(outcome.value).search(said)}

    @property
    def is_a_report(self) -> bool:
        """`s-a terminat`: it tells what has happened, and asks for nothing."""
        return all(_A_REPORT.match(str(one)) for one in self._unknown)

    @property
    def is_a_plain_no(self) -> bool:
        return [one.words for one in self._unknown] == [["nu"]]

    @property
    def is_strange(self) -> bool:
        """Nothing in it is a courtesy or a topic. `da` may be the verb: `dă-i cu guma`."""
        words = (word for clause in self.clauses for word in clause.words if word != "da")
        is_familiar = any(_is_a_topic(word) or _is_a_courtesy(word) for word in words)
        return bool(self._unknown) and not is_familiar


@cache
def _set_phrases(speaker: Speaker) -> re.Pattern[str]:
    return phrase(f"{_SET_PHRASES}|{speaker.value}")


def may_undo_a_move(text: str) -> bool:
    """Said by the one who has just moved."""
    talk = Talk(text, Speaker.WAITING)
    return talk.is_about_the_game or talk.has_second_thoughts
