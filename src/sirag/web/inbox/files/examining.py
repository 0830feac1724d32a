"""What one file holds: for each game in it, the clues to file it by and the least to keep."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sirag.door.conversations import as_messages
from sirag.door.items import Messages, Picture, Problem
from sirag.door.refusals import Unrelated
from sirag.language import Unusable, _
from sirag.notation import Record
from sirag.notation.claim import Claim
from sirag.notation.conversation.games import opens
from sirag.notation.conversation.utterances import Utterance, is_solid
from sirag.notation.formats.sheet_code import NoCode
from sirag.notation.formats.typed_turns import source_of
from sirag.notation.headings import Headings
from sirag.notation.links import Link, decode, found_links
from sirag.notation.links.envelope import damaged
from sirag.notation.source import Container, Source
from sirag.notation.transcript import NoString, Transcript, Transcripts, read_transcript
from sirag.pencil import Found, sheets_in
from sirag.referee.checking import referee
from sirag.referee.report import Report
from sirag.referee.wording import explain
from sirag.rules import BadString, Game, Player, TileString
from sirag.web.desk.photos import bare_jpeg
from sirag.web.inbox.files.clues import Clues
from sirag.web.inbox.files.copies import Copy, Sending
from sirag.web.inbox.files.leaves import Leaf
from sirag.web.inbox.files.outlines import Outline
from sirag.web.inbox.files.senders import Mover
from sirag.words import WordList

_MOST_GAMES, _MOST_STRINGS_TRIED = 200, 20
_MOVES_THAT_TELL_A_STRING = 4
_MOVES_THAT_TELL_A_GAME = 3
"""With no string. Fewer may be anything, such as a code that a bank has sent."""


class Find(NamedTuple):
    clues: Clues = Clues()
    jpeg: bytes = b""
    copy: Copy | None = None
    """Beside a photo, it is how that reads alone, which saves reading it again."""
    problem: str = ""
    is_stray: bool = False
    """A picture in a chat that shows no sheet, or any picture that does not even show paper."""
    outline: Outline | None = None
    """It is empty for a game that lacks its string, and None where no string would help."""
    names_jpeg: bytes = b""


def examine(
    leaf: Leaf, strings: Sequence[str], words: WordList, with_outlines: bool = False
) -> list[Find]:
    """`strings` are those of the contest's games. Outlines are for one that has no games yet."""
    try:
        finds = [
            find
            for content in leaf.items()
            for item in as_messages(content)
            for find in _of_an_item(item, strings, words, with_outlines)
        ]
    except (Unusable, BadString) as problem:
        sentence = str(problem) if isinstance(problem, Unusable) else explain(problem)
        # A chat's photo that is too heavy to open may well show a sheet.
        is_passed_over = leaf.is_aside and isinstance(problem, Unrelated | BadString)
        return [] if is_passed_over else [Find(problem=sentence)]
    if len(finds) > _MOST_GAMES:
        return [Find(problem=_too_many_games())]
    if with_outlines:
        finds = [_outlined(one, words) if one.copy and not one.jpeg else one for one in finds]
    return finds if finds or leaf.is_aside else [Find(problem=_("No move was read."))]


def examine_again(kept: Find, strings: Sequence[str], words: WordList) -> Find:
    """What was kept with no string. It still has none unless just one of these fits it."""
    if not kept.copy:
        sheet = max(sheets_in(kept.jpeg, strings, words), key=lambda one: bool(one.source))
        return _of_a_past_sheet(sheet, kept.jpeg, words)
    said = list(map(Utterance.of, kept.copy.rows))
    transcript = Transcript(TileString.shuffled(seed=0), Headings(), (), said)
    if not (string := _string_that_fits(transcript, strings, words)):
        return kept
    assert kept.outline
    movers = tuple(Mover(Player(seat), name) for seat, name in kept.outline.senders.items())
    names = {Player(seat): name for seat, name in kept.outline.names.items()}
    return _outlined(kept._replace(clues=Clues(string.tiles, names=names, movers=movers)), words)


def _outlined(find: Find, words: WordList) -> Find:
    assert find.copy
    outline = Outline()
    if string := find.clues.string:
        outline = Outline.of(find.copy.refereed(Record(Game.start(TileString(string))), words))
    return find._replace(outline=outline.with_names_in(find.clues))


def _of_a_past_sheet(sheet: Found, jpeg: bytes, words: WordList) -> Find:
    find = Find(jpeg=jpeg, outline=Outline(), names_jpeg=sheet.names)
    if isinstance(sheet.problem, NoString):
        return find
    if not sheet.source:
        return find._replace(problem=str(sheet.problem), outline=None)
    clues, report = clues_of(sheet.source), referee(read_transcript(sheet.source), words)
    # Names that are printed on a sheet must be checked against its game's, by another reading.
    copy = None if clues.names else replace(Copy.of(report), is_sheet=True)
    return find._replace(clues=clues, copy=copy, outline=Outline.of(report).with_names_in(clues))


def _of_an_item(
    item: Messages | Picture | Problem, strings: Sequence[str], words: WordList, with_outlines: bool
) -> Iterable[Find]:
    if isinstance(item, Problem):
        return [] if item.place.is_aside else [Find(problem=str(item.refusal))]
    if isinstance(item, Picture):
        return _of_a_picture(item, strings, words, with_outlines)
    return _of_a_source(item.source, strings, words)


def _of_a_picture(
    picture: Picture, strings: Sequence[str], words: WordList, with_outlines: bool
) -> Iterator[Find]:
    from sirag.door.pictures.likeness import is_decoration, may_show_a_sheet

    if is_decoration(picture):
        yield Find(is_stray=True)
        return
    for sheet in sheets_in(picture.data, strings, words, with_moves=with_outlines):
        is_seen = sheet.source or sheet.names or isinstance(sheet.problem, NoString)
        if with_outlines and is_seen:
            yield _of_a_past_sheet(sheet, bare_jpeg(sheet.picture), words)
        elif sheet.source:
            clues = clues_of(sheet.source)._replace(reference=sheet.reference)
            yield Find(clues, bare_jpeg(sheet.picture))
        elif isinstance(sheet.problem, NoString):
            unknown = _("I can't tell which game this sheet is of. Choose it, and it will be read.")
            yield Find(jpeg=bare_jpeg(sheet.picture), problem=unknown)
        elif not isinstance(sheet.problem, NoCode):
            # Another sheet in the same picture may be good.
            if not (picture.place.is_aside and isinstance(sheet.problem, Unrelated)):
                yield Find(problem=str(sheet.problem))
        elif picture.place.is_aside or not may_show_a_sheet(picture.data):
            yield Find(is_stray=True)
        else:
            yield Find(jpeg=bare_jpeg(sheet.picture), problem=str(sheet.problem))


def clues_of(source: Source) -> Clues:
    names = {seat: name for seat, name in source.headings.names.items() if name}
    return Clues(source.string.tiles if source.string else "", names=names)


def _of_a_source(source: Source, strings: Sequence[str], words: WordList) -> Iterator[Find]:
    text = "\0".join(message.text for message in source.messages)
    found = found_links(text)
    linked = _games_in(one.code for one in found if one.code)
    for link in (link for game in linked for link in game):
        if link.record.game.turns or link.record.game.result:
            yield Find(_clues_in(link), copy=_copy_of(link, words))
    if not all(one.code for one in found):
        yield Find(problem=str(damaged()))
        if not linked:
            return
    newest = [_newest(game) for game in linked]
    transcripts = Transcripts(source)
    for number, string in enumerate(transcripts.strings[: _MOST_GAMES + 1], start=1):
        # Any string will do to hear what was said.
        transcript = transcripts.chosen(number, lent=TileString.shuffled(seed=0))
        if link_at := [at for at, one in enumerate(newest) if one.record.game.string == string]:
            yield from _after_a_link(newest.pop(link_at[0]), transcript, words)
            continue
        string = string or _string_that_fits(transcript, strings, words)
        said = transcript.utterances
        clues = clues_of(source)._replace(senders=tuple({one.sender for one in said if one.claim}))
        if string:
            report = referee(replace(transcript, string=string), words)
            copy, movers = Copy.of(report), _movers_in(report)
        else:
            claims = [one.claim for one in said if one.claim and is_solid(one.claim)]
            copy, movers = Copy.unsorted(claims), _first_movers(claims)
        if len(copy.rows) >= (1 if string else _MOVES_THAT_TELL_A_GAME):
            clues = clues._replace(string=string.tiles if string else "", movers=movers)
            yield Find(clues, copy=copy)


def _movers_in(report: Report) -> tuple[Mover, ...]:
    """Whoever sent moves of both colours has neither."""
    # After a stop, the rows may not stand in their turns.
    moves = (row for row in report.rows if row.takes_a_turn and row.is_read and row.claim.sender)
    seats: dict[str, Player | None] = {}
    for row in moves:
        is_own = seats.get(row.claim.sender, row.player) is row.player
        seats[row.claim.sender] = row.player if is_own else None
    return tuple(Mover(seat, name) for name, seat in seats.items())


def _first_movers(claims: Sequence[Claim]) -> tuple[Mover, ...]:
    """With no string the moves can't be followed, but the first to send one has red."""
    names = list(dict.fromkeys(claim.sender for claim in claims if claim.sender))
    return tuple(map(Mover, Player if len(names) > 1 else [None], names))


def _string_that_fits(
    transcript: Transcript, strings: Sequence[str], words: WordList
) -> TileString | None:
    """The arbiter sends the string apart, so a chat often lacks it. Its moves fit only one."""
    claims = [one.claim for one in transcript.utterances if one.claim and is_solid(one.claim)]
    possible = [
        string
        for string in map(TileString, strings)
        if any(opens(string, claim) for claim in claims[:3])
    ]
    fitting = [
        string
        for string in possible[:_MOST_STRINGS_TRIED]
        if sum(
            bool(row.turn and row.turn.placement and not row.findings)
            for row in referee(replace(transcript, string=string), words).rows
        )
        >= _MOVES_THAT_TELL_A_STRING
    ]
    return fitting[0] if len(fitting) == 1 and len(possible) <= _MOST_STRINGS_TRIED else None


def _games_in(codes: Iterable[str]) -> list[list[Link]]:
    """The links of each game that no other one repeats, in the order that the games began."""
    games: list[list[Link]] = []
    for link in map(decode, dict.fromkeys(codes)):
        own = next((one for one in games if link.is_of_the_game_of(_newest(one))), None)
        if own is None:
            games.append([link])
        elif not any(_goes_on_from(kept, link) for kept in own):
            own[:] = [*(kept for kept in own if not _goes_on_from(link, kept)), link]
            if len(own) > _MOST_GAMES:
                raise Unusable(_too_many_games())
    return games


def _goes_on_from(later: Link, earlier: Link) -> bool:
    """Whether it holds all that the earlier one does. A higher revision alone proves nothing."""
    game, begun = later.record.game, earlier.record.game
    holds_it = game.turns[: len(begun.turns)] == begun.turns if begun.next else game == begun
    return later.sender == earlier.sender and later.progress >= earlier.progress and holds_it


def _too_many_games() -> str:
    return _("A file may hold at most %(most)d games.", most=_MOST_GAMES)


def _after_a_link(link: Link, transcript: Transcript, words: WordList) -> Iterator[Find]:
    """The game as the bare messages after its newest link leave it, if they add to it."""
    if any(one.claim for one in transcript.utterances):
        copy = Copy.of(referee(transcript, words))
        if len(copy.rows) > len(_copy_of(link, words).rows):
            yield Find(_clues_in(link), copy=copy)


def _newest(links: Sequence[Link]) -> Link:
    return max(links, key=lambda link: link.progress)


def _clues_in(link: Link) -> Clues:
    return Clues(link.record.game.string.tiles, link.reference, link.record.names)


def _copy_of(link: Link, words: WordList) -> Copy:
    copy = Copy.of(referee(read_transcript(source_of(link.record, Container.LINK)), words))
    asked = [_("A request for a correction is not answered yet.")] if link.corrections else []
    return replace(
        copy,
        cautions=[*copy.cautions, *asked],
        link=Sending(link.sender, link.revision, sorted(link.record.confirmed)),
    )
