"""Which child of a contest a name means, as the arbiter types it or a file has it."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from sirag.contest.rosters import Entrant
from sirag.contest.rosters.cells import names_in
from sirag.language import Unusable, _
from sirag.web.desk.models import Entry

_LIKENESS_OF_A_TYPO = 0.88


def entrant_named(name: str) -> Entrant:
    return Entrant(*names_in({"given_first": name}))


def child_named(name: str, entries: Sequence[Entry]) -> Entry | None:
    """Case, diacritics and the order of the words don't count. None for a new child."""
    if shown_so := [entry for entry in entries if str(entry) == name]:
        return shown_so[0]
    key = entrant_named(name).name_key
    namesakes = [entry for entry in entries if entry.entrant.name_key == key]
    if len(namesakes) > 1:
        names = ", ".join(map(str, namesakes))
        raise Unusable(_("Several children have this name. Choose one: %(names)s.", names=names))
    return next(iter(namesakes), None)


def children_within(name: str, entries: Sequence[Entry]) -> list[Entry]:
    """Those whose name is a part of this one, or has it as a part: “Ana” for Ana Pop."""
    words = set(entrant_named(name).name_key)
    own = ((entry, set(entry.entrant.name_key)) for entry in entries)
    return [entry for entry, theirs in own if words <= theirs or theirs <= words]


def children_like(name: str, entries: Sequence[Entry]) -> list[Entry]:
    """Those who may be meant by a name that is nobody's."""
    typed = SequenceMatcher(b=" ".join(entrant_named(name).name_key))

    def is_a_typo_of(entry: Entry) -> bool:
        typed.set_seq1(" ".join(entry.entrant.name_key))
        return typed.quick_ratio() >= _LIKENESS_OF_A_TYPO and typed.ratio() >= _LIKENESS_OF_A_TYPO

    return list(dict.fromkeys([*children_within(name, entries), *filter(is_a_typo_of, entries)]))
