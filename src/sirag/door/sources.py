"""One file as one source, for the commands and the referee's page."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from sirag.door import kinds
from sirag.door.archives import is_zip
from sirag.door.choosing import chosen, holds_a_game
from sirag.door.conversations import as_messages
from sirag.door.decoding import decode
from sirag.door.items import Messages, Picture, Place, Problem
from sirag.door.opening import contents
from sirag.language import Unusable, _, ngettext
from sirag.notation.formats.sheet_code import NoCode
from sirag.notation.source import Source

MOST_PICTURES = 6
"""Each takes seconds and 30 MB, and all are in memory together. The inbox reads any number."""
_MOST_PROBLEMS_TOLD = 3

ReadPictures = Callable[[Sequence[Picture]], Iterable[Messages | Problem]]


def read_source(given: bytes | str, read_pictures: ReadPictures | None = None) -> Source:
    """A file's bytes, or what was pasted. Whatever in it was not read is told in a remark.

    Without `read_pictures`, only the printed code of a sheet is read, and none of its handwriting.
    """
    found = list(_read(given, read_pictures or _printed_parts))
    sources = [_titled(one) for one in found if isinstance(one, Messages)]
    problems = [one for one in found if isinstance(one, Problem)]
    told = [one for one in problems if not one.place.is_aside]
    if not sources or (told and not any(map(holds_a_game, sources))):
        raise next((one.refusal for one in told or problems), Unusable(_("No move was read.")))
    source = chosen(sources)
    return replace(source, remarks=[*source.remarks, *_remarks_on(told)]) if told else source


def _read(given: bytes | str, read_pictures: ReadPictures) -> Iterator[Messages | Problem]:
    pictures, count = deque[Picture](maxlen=MOST_PICTURES), 0
    for item in (one for content in contents(given) for one in as_messages(content)):
        if not isinstance(item, Picture):
            yield item
        elif problem := _passed_over(item):
            yield problem
        else:
            pictures.append(item)
            count += 1
    if count > MOST_PICTURES:
        yield Problem(Place(), _too_many_pictures(count))
    for read in read_pictures(pictures) if pictures else ():
        yield _with_its_cause(read, pictures) if isinstance(read, Problem) else read


def _with_its_cause(problem: Problem, pictures: Iterable[Picture]) -> Problem:
    """A holiday photo has no code either, and a sharper one would not help."""
    from sirag.door.pictures.likeness import may_show_a_sheet, no_paper

    meant = (one for one in pictures if one.place.names == problem.place.names)
    if isinstance(problem.refusal, NoCode) and not any(may_show_a_sheet(one.data) for one in meant):
        return replace(problem, refusal=no_paper())
    return problem


def _passed_over(picture: Picture) -> Problem | None:
    from sirag.door.pictures.likeness import is_decoration, no_paper

    try:
        return Problem(picture.place.aside(), no_paper()) if is_decoration(picture) else None
    except Unusable as refusal:
        return Problem.of(refusal, picture.place)


def _too_many_pictures(count: int) -> Unusable:
    return Unusable(
        _(
            "Pictures in this file: %(count)d. Only the last %(most)d were read; "
            "a contest's inbox reads them all.",
            count=count,
            most=MOST_PICTURES,
        )
    )


def _printed_parts(pictures: Sequence[Picture]) -> Iterator[Messages | Problem]:
    from sirag.door.pictures.codes import code_in

    for picture in pictures:
        try:
            yield Messages(picture.place, code_in(picture.data).read())
        except Unusable as refusal:
            yield Problem.of(refusal, picture.place)


def _titled(item: Messages) -> Source:
    is_titled = item.source.title or not item.place.names
    return item.source if is_titled else replace(item.source, title=item.place.names[-1])


def _remarks_on(problems: Sequence[Problem]) -> Iterator[str]:
    for problem in problems[:_MOST_PROBLEMS_TOLD]:
        if problem.place.names:
            yield _(
                "“%(name)s” was not read. %(reason)s", name=problem.place, reason=problem.refusal
            )
        else:
            yield str(problem.refusal)
    if more := len(problems[_MOST_PROBLEMS_TOLD:]):
        yield ngettext(
            "%(num)d more file or page was not read.",
            "%(num)d more files or pages were not read.",
            more,
        )


def is_plain_text(data: bytes) -> bool:
    """Whether a line could be added at its end without harm."""
    if kinds.is_pdf(data) or is_zip(data) or kinds.is_picture(data) or kinds.refusal_of(data):
        return False
    try:
        text = decode(data).lstrip()
    except Unusable:
        return False
    return not (text.startswith(("{", "<")) or kinds.is_mail(text[:100_000].encode()))
