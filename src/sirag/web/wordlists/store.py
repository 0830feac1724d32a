"""The lists of the web app. It takes in those that `sirag words add` put on the shelf."""

from functools import lru_cache

from django.utils import timezone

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
    take_from_shelf()
    lists = StoredList.objects.filter(for_all=True) if for_all else StoredList.objects.all()
    return list(lists.order_by("added_at").values_list("name", flat=True))


def take_from_shelf() -> None:
    for name in shelf.added_names():
        is_taken = StoredList.objects.filter(name=name, for_all=True).exists()
        if not is_taken and (found := shelf.added(name)):
            _keep(found, for_all=True)


def retire(name: str) -> None:
    """New games no longer get it. It stays for those that have it."""
    StoredList.objects.filter(name=name).update(for_all=False)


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


def put_on_shelf() -> None:
    """So that the commands on game files have the lists too."""
    for stored in StoredList.objects.filter(for_all=True).order_by("added_at"):
        shelf.add(WordList(bytes(stored.packed), stored.name))


def _keep(found: WordList, for_all: bool) -> str:
    is_taken = StoredList.objects.filter(name=found.name).exclude(digest=found.digest).exists()
    name = distinct_name(found) if is_taken else found.name
    facts = {"digest": found.digest, "packed": found.packed, "for_all": for_all}
    stored, _is_new = StoredList.objects.get_or_create(name=name, defaults=facts)
    if for_all and not stored.for_all:
        StoredList.objects.filter(name=name).update(for_all=True, added_at=timezone.now())
    return name
