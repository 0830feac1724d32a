"""Commands on word lists."""

from typing import Annotated

import typer

from sirag.cli.problems import ALL_IS_WELL, FINDINGS
from sirag.cli.sources import Words, read_bytes
from sirag.language import Unusable, _, ngettext
from sirag.referee.vocabulary import Vocabulary
from sirag.words import WordList, find_list, shelf
from sirag.words.reading import folded, read_list

commands = typer.Typer(name="words", help=_("Word lists."))


@commands.command(
    help=_("Add the official list (the LOC), downloaded from dexonline's Scrabble page."),
    epilog="\b\nsirag words add loc-reduse-5.0.zip",
)
def add(file: Annotated[str, typer.Argument(metavar="LIST", help=".txt, .zip, .xz")]) -> None:
    print(_described(shelf.add(read_list(read_bytes(file), file))))
    print(_("New games use %(name)s.", name=find_list().name))


@commands.command(
    help=_("Stop giving a list to new games. Those started on the web keep it."),
    epilog="\b\nsirag words remove club",
)
def remove(name: Annotated[str, typer.Argument(metavar="LIST")]) -> None:
    from sirag.web.hosting.startup import database

    if name not in shelf.added_names():
        raise Unusable(_("No list has that name; see “sirag words list”."))
    with database():
        from sirag.web.hosting import schema
        from sirag.web.wordlists import store

        shelf.remove(name)
        if schema.applied_migrations():
            store.retire(name)
    print(_("New games use %(name)s.", name=find_list().name))


@commands.command(help=_("Is this a word?"), epilog="\b\nsirag words check venit țiv")
def check(
    asked: Annotated[list[str], typer.Argument(metavar="WORD...")], words: Words = None
) -> int:
    vocabulary = Vocabulary(find_list(words))
    asked = [folded(word).strip() for word in asked]
    print(*map(vocabulary.opinion, asked), sep="\n")
    return ALL_IS_WELL if all(map(vocabulary.knows, asked)) else FINDINGS


@commands.command("list", help=_("Show the lists that are here."))
def show() -> None:
    for name in (shelf.BUILT_IN, *shelf.added_names()):
        if word_list := shelf.added(name):
            print(_described(word_list))


def _described(word_list: WordList) -> str:
    size = ngettext("%(num)d word", "%(num)d words", len(word_list))
    return f"{word_list.name}: {size}, SHA-256 {word_list.digest}"
