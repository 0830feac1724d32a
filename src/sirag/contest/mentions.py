"""Taking one child out of a sentence or a file's name, and leaving the rest."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby, permutations

from sirag.rules.tiles import plain

GAP = "[…]"
BETWEEN_DIGITS = r"[\s()./_\u2010-\u2015-]{0,3}"

# A capital after a small letter begins a word too: FisaAnei.
_WORD = re.compile(r"[^\W\d_]+?(?:(?<=[a-zăâîșț])(?=[A-ZĂÂÎȘȚ])|(?![^\W\d_]))")
_BETWEEN_NAMES = re.compile(r"(?:[ _+-]|%20)*|\.")
_CONTACT = re.compile(r"@|(?:\d\D*){7}")
_AS_IN_A_FILE_NAME = re.compile(r"[_\d]|\.\w")
_AS_TYPED_ABROAD = str.maketrans({"ș": "sh", "ş": "sh", "ț": "tz", "ţ": "tz"})
_MOST_PARTS_JOINED, _SHORTEST_JOINED = 6, 6
_DIGITS_OF_A_SUBSCRIBER = 9
# Romanian declines a girl's name: Ana, Anei; Maria, Mariei; Bianca, Biancăi; Andreea, Andreei.
_DECLINED = {"a": ("ei", "ai", "ii", "hei"), "ea": ("ei",)}


class Mentions:
    """Of a child's name, whole or in part, and of their contacts."""

    def __init__(
        self, name: str, contacts: Iterable[str], others: Iterable[str], ordinary: Container[str]
    ) -> None:
        """`others` are other people's names, and `ordinary` the words that aren't only names."""
        self._forms = _forms(name)
        self._joined = _joined_forms(name)
        self._contacts = list(map(_pattern_of, filter(_CONTACT.search, contacts)))
        self._namesakes = [forms for forms in map(_forms, others) if forms & self._forms]
        self._known = self._forms.union(*self._namesakes)
        self._ordinary = ordinary

    def struck(self, text: str, subjects: Iterable[str] = ()) -> str:
        """A name that one of the `subjects` of the text shares is taken to be theirs."""
        return self._struck(text, subjects, self._ordinary)

    def struck_from_file_name(self, name: str, subjects: Iterable[str] = ()) -> str:
        """There, a name is often in small letters."""
        return self._struck(name, subjects, ordinary=())

    def _struck(self, text: str, subjects: Iterable[str], ordinary: Container[str]) -> str:
        theirs = list(map(_forms, subjects))
        # A Mac writes a file's diacritics apart from their letters.
        text = unicodedata.normalize("NFC", text)
        for contact in self._contacts:
            text = contact.sub(GAP, text)
        for run in reversed(list(self._runs(text))):
            if not _is_ordinary(run, ordinary):
                for start, end in reversed(self._own_spans(run, theirs)):
                    text = text[:start] + GAP + text[end:]
        return _WORD.sub(lambda word: GAP if self._is_joined_in(word[0]) else word[0], text)

    def _is_joined_in(self, word: str) -> bool:
        key = _key(word)
        return any(joined in key for joined in self._joined)

    def _runs(self, text: str) -> Iterator[list[re.Match[str]]]:
        """Names that stand side by side."""
        run: list[re.Match[str]] = []
        for word in _WORD.finditer(text):
            if _key(word[0]) not in self._known:
                continue
            if run and not _BETWEEN_NAMES.fullmatch(text, run[-1].end(), word.start()):
                yield run
                run = []
            run.append(word)
        if run:
            yield run

    def _own_spans(
        self, run: Sequence[re.Match[str]], theirs: Sequence[set[str]]
    ) -> list[tuple[int, int]]:
        keys = {_key(word[0]) for word in run}
        is_anothers = not keys <= self._forms and any(keys <= one for one in self._namesakes)
        if is_anothers or any(keys <= one for one in theirs):
            return []
        groups = groupby(run, lambda word: _key(word[0]) in self._forms)
        own = [list(words) for is_own, words in groups if is_own]
        return [(words[0].start(), words[-1].end()) for words in own]


def _is_ordinary(run: Sequence[re.Match[str]], ordinary: Container[str]) -> bool:
    word, *others = run
    is_in_a_file_name = _AS_IN_A_FILE_NAME.match(word.string, word.end())
    return not (others or is_in_a_file_name or word[0].istitle()) and is_in(word[0], ordinary)


def is_in(word: str, ordinary: Container[str]) -> bool:
    return _key(word).upper() in ordinary


def spellings_in(text: str) -> list[str]:
    """Its words as they are written, without initials."""
    return [word for word in _WORD.findall(unicodedata.normalize("NFC", text)) if len(word) > 1]


def words_in(text: str) -> list[str]:
    return list(map(_key, spellings_in(text)))


def _key(word: str) -> str:
    return plain(word).casefold()


def _forms(name: str) -> set[str]:
    parts = [*words_in(name), *words_in(name.lower().translate(_AS_TYPED_ABROAD))]
    declined = (
        part.removesuffix(ending) + instead
        for part in parts
        for ending, insteads in _DECLINED.items()
        if part.endswith(ending)
        for instead in insteads
    )
    return {*parts, *declined}


def _joined_forms(name: str) -> list[str]:
    """With no space, as in anapop.jpg. A short one would be found in other words: Ana Li."""
    joined = map("".join, permutations(words_in(name)[:_MOST_PARTS_JOINED], 2))
    return [form for form in joined if len(form) >= _SHORTEST_JOINED]


def _pattern_of(contact: str) -> re.Pattern[str]:
    if "@" in contact:
        return re.compile(rf"(?<![^\W_])(?<!\.){re.escape(contact)}", re.IGNORECASE)
    digits = re.sub(r"\D", "", contact)
    prefix, subscriber = digits[:-_DIGITS_OF_A_SUBSCRIBER], digits[-_DIGITS_OF_A_SUBSCRIBER:]
    dialled = rf"(?:(?:\+|00)?{BETWEEN_DIGITS.join(prefix)}{BETWEEN_DIGITS}|0)?"
    return re.compile(dialled + BETWEEN_DIGITS.join(subscriber))
