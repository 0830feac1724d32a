"""The referee's door: a source, or its transcript, goes in and a report comes out."""

from collections.abc import Iterator, Sequence

from sirag.door.sources import read_source
from sirag.language import _
from sirag.notation import Record
from sirag.notation.claim import RESIGNATION, Claim
from sirag.notation.headings import Headings
from sirag.notation.source import Source
from sirag.notation.transcript import Transcript, read_transcript
from sirag.referee.conversation import Sorted, sort_out
from sirag.referee.findings import Finding, Kind
from sirag.referee.reading import best_reading
from sirag.referee.replay import Replay
from sirag.referee.report import Report
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player, TileString
from sirag.rules.ruling import ENDING_KINDS, RulingKind, in_force, scored_by
from sirag.words import WordList, find_list, shelf


def check(
    text: str | Source,
    string: TileString | None = None,
    words: WordList | None = None,
    game: int | None = None,
) -> Report:
    """Referee a game file or a conversation; of several games the last, or number `game`.

    With no `words` it takes the list that the file names, or else the one that new games get.
    """
    source = read_source(text) if isinstance(text, str) else text
    transcript = read_transcript(source, string, game)
    return referee(transcript, words or list_for(transcript))


def list_for(transcript: Transcript) -> WordList | None:
    named = transcript.headings.word_list
    return shelf.added(named) if named else find_list()


def referee(transcript: Transcript, words: WordList | None, reader: Player | None = None) -> Report:
    """With no `words`, the list that the game names is not at hand. `reader` is called “you”."""
    headings = transcript.headings
    rulings = tuple(ruled.ruling for ruled in headings.rulings)
    holding = [one for one, holds in zip(headings.rulings, in_force(rulings), strict=True) if holds]
    admitted = {*headings.admitted, *(ruling.word for _line, ruling in holding)}
    vocabulary = Vocabulary(words or shelf.built_in(), frozenset(admitted))
    accepted = [line for line, ruling in holding if ruling.kind is RulingKind.AS_PLAYED]
    as_played_until = max([headings.as_played_until, *accepted])
    start = Game.start(transcript.string)

    rows, notes, senders = Sorted(list(transcript.rows), [], {})
    if transcript.utterances:
        rows, notes, senders = sort_out(
            start, rows, transcript.utterances, vocabulary, as_played_until
        )
    names = senders | {player: name for player, name in headings.names.items() if name}
    spoken_of = {one: names.get(one) or _unnamed(one) for one in Player if one is not reader}

    replay = Replay(start, vocabulary, spoken_of, as_played_until)
    ended_at = min((line for line, one in holding if one.kind in ENDING_KINDS), default=None)
    in_time, too_late = _split(_with_resignation(rows, headings), ended_at)
    replay.take(in_time)
    counted = (one for _line, one in holding if not (replay.stopped and one.kind in ENDING_KINDS))
    replay.game = scored_by(counted, replay.game)
    replay.take(too_late)

    record = Record(
        replay.game,
        names=names,
        rulings=rulings,
        admitted=tuple(dict.fromkeys(headings.admitted)),
        confirmed=headings.confirmed if replay.game.result else {},
        word_list=headings.word_list,
        as_played=bool(headings.as_played_until),
    )
    notes += _out_of_order(transcript.just_above, replay.game)
    notes += replay.notes + [note for row in replay.rows for note in row.notes]
    return Report(
        record,
        findings=[finding for row in replay.rows for finding in row.findings],
        notes=[*_about_the_whole(transcript, words), *sorted(notes, key=lambda note: note.line)],
        stopped=replay.stopped,
        vocabulary=vocabulary,
        is_conversation=transcript.is_conversation,
        rows=replay.rows,
        number=transcript.number,
        games=transcript.games,
        has_lines=transcript.has_lines,
    )


def _out_of_order(above: Claim | None, game: Game) -> Iterator[Finding]:
    if above and not above.is_pass and best_reading(game, above):
        message = _(
            "“%(text)s” fits this game, but stands above it. Put the oldest message first.",
            text=above.text,
        )
        yield Finding(1, 1, Player.A, Kind.LEFT_OUT, message)


def _unnamed(player: Player) -> str:
    return _("Player %(seat)s", seat=player)


def _split(rows: Sequence[Claim], line: int | None) -> tuple[list[Claim], list[Claim]]:
    """The rows above a line, and those from the first below it."""
    at = next((at for at, row in enumerate(rows) if line and row.line > line), len(rows))
    return list(rows[:at]), list(rows[at:])


def _with_resignation(rows: list[Claim], headings: Headings) -> list[Claim]:
    if not headings.resignation:
        return rows
    line, player = headings.resignation
    above, below = _split(rows, line)
    return [*above, Claim(f"{RESIGNATION}: {player}", resigner=player, line=line), *below]


def _about_the_whole(transcript: Transcript, words: WordList | None) -> Iterator[Finding]:
    def note(kind: Kind, message: str, line: int = 1) -> Finding:
        return Finding(line, 1, Player.A, kind, message)

    if not words:
        name = transcript.headings.word_list
        message = _("The list %(name)s is not here, so the built-in one was used.", name=name)
        yield note(Kind.WORD, message)
    for sentence in transcript.left_out:
        yield note(Kind.LEFT_OUT, sentence)
    if transcript.games > 1:
        message = _(
            "This is game %(number)d of the %(count)d here.",
            number=transcript.number,
            count=transcript.games,
        )
        yield note(Kind.GAMES, message)
    if transcript.unused_string_at:
        message = _("Another string was sent here, but I see no move on it.")
        yield note(Kind.IGNORED, message, transcript.unused_string_at)
