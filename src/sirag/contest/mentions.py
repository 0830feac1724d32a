"""Taking one child out of a sentence that an arbiter wrote, and leaving the rest."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby

from sirag.rules.tiles import plain

GAP = "[…]"

_WORD = re.compile(r"[^\W\d_]+")
_BETWEEN_NAMES = re.compile(r"[ -]+")
_NUMBER = re.compile(r"\+?\d[\d ./-]{7,}\d")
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
        self._contacts = list(filter(None, contacts))
        self._namesakes = [forms for forms in map(_forms, others) if forms & self._forms]
        self._known = self._forms.union(*self._namesakes)
        self._ordinary = ordinary

    def struck(self, text: str, subjects: Iterable[str] = ()) -> str:
        """A name that one of the `subjects` of the text shares is taken to be theirs."""
        text, theirs = self._without_contacts(text), list(map(_forms, subjects))
        for run in reversed(list(self._runs(text))):
            for start, end in reversed(self._own_spans(run, theirs)):
                text = text[:start] + GAP + text[end:]
        return text

    def _without_contacts(self, text: str) -> str:
        for contact in self._contacts:
            text = re.sub(rf"(?<![\w.]){re.escape(contact)}", GAP, text, flags=re.IGNORECASE)
        phones = {_subscriber(contact) for contact in self._contacts if "@" not in contact}
        return _NUMBER.sub(lambda one: GAP if _subscriber(one[0]) in phones else one[0], text)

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
        first = run[0][0]
        is_ordinary = (
            len(run) == 1 and not first.istitle() and _key(first).upper() in self._ordinary
        )
        if is_anothers or is_ordinary or any(keys <= one for one in theirs):
            return []
        groups = groupby(run, lambda word: _key(word[0]) in self._forms)
        own = [list(words) for is_own, words in groups if is_own]
        return [(words[0].start(), words[-1].end()) for words in own]


def _key(word: str) -> str:
    return plain(word).casefold()


def _forms(name: str) -> set[str]:
    parts = [_key(word) for word in _WORD.findall(name) if len(word) > 1]
    declined = (
        part.removesuffix(ending) + instead
        for part in parts
        for ending, insteads in _DECLINED.items()
        if part.endswith(ending)
        for instead in insteads
    )
    return {*parts, *declined}


def _subscriber(phone: str) -> str:
    return re.sub(r"\D", "", phone)[-_DIGITS_OF_A_SUBSCRIBER:]
