"""The lists of the web app. It takes in those that `sirag words add` put on the shelf."""

from functools import lru_cache

from sirag.web.wordlists.models import StoredList
from sirag.words import WordList, shelf
from sirag.words.reading import LOC_EDITIONS, distinct_name


@lru_cache(maxsize=8)
def word_list(name: str) -> WordList:
    """A game with no list's name has the built-in one."""
    if name in ("", shelf.BUILT_IN):
        return shelf.built_in()
    return WordList(bytes(StoredList.objects.get(name=name).packed), name)


def names(for_all: bool = False) -> list[str]:
    """The oldest first."""
    known = dict(StoredList.objects.order_by("added_at").values_list("name", "for_all"))
    for name in shelf.added_names():
        if name not in known and (found := shelf.added(name)):
            known[_keep(found, for_all=True)] = True
    return [name for name, is_for_all in known.items() if is_for_all or not for_all]


def usual() -> str:
    """The list that a new game gets."""
    name = shelf.usual_among(names(for_all=True))
    return "" if name == shelf.BUILT_IN else name


def add(found: WordList) -> str:
    """The LOC serves everyone; an arbiter's own list, only the contests that choose it."""
    is_loc = found.digest in LOC_EDITIONS
    if is_loc:
        shelf.add(found)
    return _keep(found, for_all=is_loc)


def _keep(found: WordList, for_all: bool) -> str:
    is_taken = StoredList.objects.filter(name=found.name).exclude(digest=found.digest).exists()
    name = distinct_name(found) if is_taken else found.name
    facts = {"digest": found.digest, "packed": found.packed, "for_all": for_all}
    StoredList.objects.get_or_create(name=name, defaults=facts)
    return name
