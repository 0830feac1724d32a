"""The lists that this computer has: the built-in one, and those added to the data folder."""

from functools import cache
from pathlib import Path

from sirag.language import Unusable, _
from sirag.saving import data_folder, write_whole
from sirag.words.reading import LOC_EDITIONS, OFFICIAL, as_name, distinct_name, read_list
from sirag.words.word_list import WordList

DATA = Path(__file__).with_name("data")
BUILT_IN, VOUCHED = "built-in", "vouched"


@cache
def built_in() -> WordList:
    return WordList((DATA / "built-in.words").read_bytes(), BUILT_IN, strict=False)


@cache
def common_words() -> WordList:
    """The frequent words."""
    return WordList((DATA / "common.words").read_bytes(), "common", strict=False)


@cache
def everyday_words() -> WordList:
    """Those of the common words that a nine-year-old knows."""
    return WordList((DATA / "everyday.words").read_bytes(), "everyday", strict=False)


@cache
def vouched_words() -> WordList:
    """Those of the built-in list that Romanian texts bear out."""
    return WordList((DATA / "vouched.words").read_bytes(), VOUCHED, strict=False)


def for_the_coach(words: WordList) -> WordList:
    """A list that only warns may be generous; one that a child learns from may not."""
    return vouched_words() if words.digest == built_in().digest else words


def coachs_source(words: WordList) -> str:
    """The sentence that goes with a review or a solution."""
    if for_the_coach(words) is words:
        return _("The words are those of the list %(name)s.", name=words.title)
    return _(
        "Only the words that Sirag is sure of were tried. "
        "The official list has many more, so there may be better moves."
    )


def added_names() -> list[str]:
    """The oldest first."""
    files = sorted((data_folder() / "words").glob("*.words"), key=lambda file: file.stat().st_mtime)
    return [file.stem for file in files]


def added(name: str) -> WordList | None:
    name = as_name(name)
    if name == BUILT_IN:
        return built_in()
    return WordList(_path(name).read_bytes(), name) if _path(name).is_file() else None


def add(word_list: WordList) -> WordList:
    namesake = added(word_list.name)
    if namesake and namesake.digest != word_list.digest:
        word_list = WordList(word_list.packed, distinct_name(word_list))
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    _path(word_list.name).parent.mkdir(exist_ok=True)
    write_whole(_path(word_list.name), word_list.packed)
    return word_list


def remove(name: str) -> None:
    _path(as_name(name)).unlink(missing_ok=True)


def usual_among(names: list[str]) -> str:
    """The official list, else another edition of it, else the one added last."""
    ranked = sorted(names, key=lambda name: (name == OFFICIAL, name in LOC_EDITIONS.values()))
    return ranked[-1] if ranked else BUILT_IN


def find_list(path_or_name: str | None = None) -> WordList:
    """A file, or an added list. With neither, the list that new games get."""
    if path_or_name and (path := Path(path_or_name)).is_file():
        return read_list(path.read_bytes(), path.name)
    if found := added(path_or_name or usual_among(added_names())):
        return found
    raise Unusable(
        _(
            "“%(name)s” is neither a file nor one of the lists here (%(names)s).",
            name=path_or_name,
            names=", ".join([BUILT_IN, *added_names()]),
        )
    )


def _path(name: str) -> Path:
    return data_folder() / "words" / f"{name}.words"
