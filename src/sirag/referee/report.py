"""A whole game, refereed."""

from dataclasses import dataclass, field
from typing import Any

from sirag.language import Unusable, _
from sirag.notation import Record
from sirag.notation.claim import Claim
from sirag.notation.sheet_code import check_code
from sirag.notation.sources import Source
from sirag.notation.transcript import Transcript, read_transcript
from sirag.referee.findings import Finding, Kind
from sirag.referee.replay import Replay
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player, TileString, Turn
from sirag.rules.ruling import ENDING_KINDS, RulingKind, in_force, scored_by
from sirag.words import WordList, find_list, shelf


@dataclass(frozen=True)
class Report:
    record: Record
    """The true game, as far as it could be followed."""
    findings: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    stopped: bool = False
    """Whether a finding kept the replay from reaching the last move."""
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    is_conversation: bool = False

    def require_moves(self) -> None:
        """A game file may be waiting for its first move; a conversation without one is no game."""
        if self.is_conversation and not (self.record.game.turns or self.findings):
            raise Unusable(_("There is no move here; one looks like “Tur 1. H4 VENIT 40”."))

    def as_json(self) -> dict[str, Any]:
        game = self.record.game
        result = game.result
        return {
            "string": str(game.string),
            "names": {player: self.record.names.get(player) for player in Player},
            "turns": [turn_as_json(turn) for turn in game.turns],
            "totals": game.totals,
            "racks": game.racks,
            "next": game.next,
            "final": dict(result.final) if result else None,
            "winner": (result.winner or "draw") if result else None,
            "ending": result.ending if result else None,
            "check_code": check_code(game),
            "findings": [finding.as_json() for finding in self.findings],
            "notes": [note.as_json() for note in self.notes],
        }


def turn_as_json(turn: Turn) -> dict[str, Any]:
    return {
        "turn": turn.number,
        "player": turn.player,
        "position": str(turn.position) if turn.position else None,
        "word": turn.word,
        "score": turn.score,
        "total": turn.total,
        "kept": turn.kept,
        "drawn": turn.drawn,
        "message": str(turn),
    }


def check(
    text: str | Source, string: TileString | None = None, words: WordList | None = None
) -> Report:
    """Referee a game file or a conversation.

    With no `words` it takes the list that the file names, or else the one that new games get.
    """
    transcript = read_transcript(text, string)
    named = transcript.headings.word_list
    return referee(transcript, words or (shelf.added(named) if named else find_list()))


def referee(transcript: Transcript, words: WordList | None) -> Report:
    """With no `words`, the list that the game names is not at hand."""
    headings = transcript.headings
    rulings = tuple(ruled.ruling for ruled in headings.rulings)
    holding = [
        ruled for ruled, holds in zip(headings.rulings, in_force(rulings), strict=True) if holds
    ]
    admitted = {*headings.admitted, *(ruling.word for _line, ruling in holding)}
    as_played = [line for line, ruling in holding if ruling.kind is RulingKind.AS_PLAYED]
    vocabulary = Vocabulary(words or shelf.built_in(), frozenset(admitted))
    start = Game.start(transcript.string)
    replay = Replay(start, vocabulary, max([headings.as_played_until, *as_played]))
    claims = _with_telling_senders(transcript.claims)
    endings = [ruled for ruled in holding if ruled.ruling.kind in ENDING_KINDS]
    stops = [ending.line for ending in (*endings, headings.resignation) if ending]
    replay.take_rows(transcript.rows)
    replay.run(claim for claim in claims if not stops or claim.line < min(stops))
    if headings.resignation and replay.game.next and not replay.stopped:
        replay.game = replay.game.resign(headings.resignation.player)
    counted = (one for _line, one in holding if not (replay.stopped and one.kind in ENDING_KINDS))
    replay.game = scored_by(counted, replay.game)
    replay.run(claim for claim in claims if stops and claim.line > min(stops))
    game = replay.game
    senders = {seat: name for name, seat in replay.seats.items() if name not in ("A", "B")}
    record = Record(
        game,
        names=senders | {player: name for player, name in headings.names.items() if name},
        rulings=rulings,
        admitted=tuple(dict.fromkeys(headings.admitted)),
        confirmed=headings.confirmed if game.result else {},
        word_list=headings.word_list,
        as_played=bool(headings.as_played_until),
    )
    notes = replay.notes
    if transcript.next_game_at:
        message = _("Another string starts another game here, which was not read.")
        notes.append(
            Finding.at(game, Claim("", line=transcript.next_game_at), Kind.IGNORED, message)
        )
    if not words:
        message = _(
            "The list %(name)s is not here, so the built-in one was used.", name=headings.word_list
        )
        notes.insert(0, Finding.at(start, Claim(""), Kind.WORD, message))
    return Report(
        record, replay.findings, notes, replay.stopped, vocabulary, transcript.is_conversation
    )


def _with_telling_senders(claims: list[Claim]) -> list[Claim]:
    """Where one person sent on both players' moves, the sender says nothing of whose a move is."""
    senders = [claim.sender for claim in claims if claim.certainty]
    if len(senders) > 2 and len(set(senders)) == 1:
        return [claim._replace(sender="") for claim in claims]
    return claims
