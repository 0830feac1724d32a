"""One claim, judged as the next turn of a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sirag.language import _, points
from sirag.notation.claim import Certainty, Claim
from sirag.notation.moves import read_message
from sirag.referee.as_played import as_written
from sirag.referee.causes import letters_cause, score_cause
from sirag.referee.findings import Finding, Kind
from sirag.referee.misplacing import meant_position, suggested_position
from sirag.referee.reading import Reading, misfit, readings
from sirag.referee.vocabulary import Vocabulary
from sirag.referee.wording import explain, worked_sum
from sirag.rules import Game, IllegalMove, Turn


@dataclass
class Verdict:
    game: Game | None
    """After the move; None if the replay can't go on."""
    findings: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)


def judge_message(
    game: Game, text: str, vocabulary: Vocabulary, accept_as_played: bool = False
) -> Verdict:
    """Judge a text that is known to be meant as the next move."""
    claims = read_message(text)
    surest = max((claim.certainty for claim in claims), default=Certainty.SURE)
    claims = [claim for claim in claims if claim.certainty == surest] or [Claim(text[:80].strip())]
    if len(claims) > 1:
        message = _("There are several moves here. Send one at a time.")
        texts = [claim.text for claim in claims]
        return Verdict(None, [Finding.at(game, claims[0], Kind.AMBIGUOUS, message, texts)])
    if earlier := _played_already(game, claims[0]):
        message = _("This move is in the game already: %(move)s", move=earlier)
        return Verdict(None, [Finding.at(game, claims[0], Kind.ILLEGAL, message, found=text)])
    return judge(game, claims[0], vocabulary, (), accept_as_played)


def _played_already(game: Game, claim: Claim) -> Turn | None:
    """Yesterday's pass, pasted again, would fit today as well, and cost its player a turn."""
    for turn in game.turns:
        if claim.is_pass:
            is_same = not turn.placement and (turn.player, turn.number) == (game.next, claim.number)
        else:
            is_same = f"{claim.position} {claim.word}".upper() == str(turn.move).upper()
        if is_same:
            return turn
    return None


def judge(
    game: Game,
    claim: Claim,
    vocabulary: Vocabulary,
    later: Sequence[Claim] = (),
    accept_as_played: bool = False,
    name: str = "",
) -> Verdict:
    """`later` are the claims that follow, which show what the players took the move to be.

    The player is spoken of by `name`; with none they are the reader.
    """
    if not claim.is_whole:
        message = _("I can't read this move. Write the position and the word, like this: H4 VENIT.")
        return Verdict(None, [Finding.at(game, claim, Kind.UNREADABLE, message, [], claim.text)])
    try:
        found, refusal = readings(game, claim), ""
    except IllegalMove as error:
        found, refusal = [], explain(error, name)
    verdict = Verdict(None)
    if meant := meant_position(game, claim, vocabulary, found, later):
        message = _(
            "%(word)s doesn't work at %(written)s. Its place is %(position)s.",
            word=claim.word.upper(),
            written=claim.position,
            position=meant,
        )
        verdict.findings.append(
            Finding.at(game, claim, Kind.POSITION, message, str(meant), claim.position)
        )
        found = readings(game, claim, meant)
    if not found:
        if place := suggested_position(game, claim, vocabulary, later):
            refusal += " " + _(
                "The moves after it fit if its place is %(position)s.", position=place
            )
        verdict.findings.append(Finding.at(game, claim, Kind.ILLEGAL, refusal, found=claim.text))
    elif len(found) > 1:
        moves = [str(reading.turn.move) for reading in found]
        message = _(
            "Which letter is the joker? Write it as a small letter: %(moves)s.",
            moves=" / ".join(moves),
        )
        verdict.findings.append(Finding.at(game, claim, Kind.AMBIGUOUS, message, moves, claim.text))
    else:
        verdict.game = found[0].game
        _check_words(verdict, game, claim, found[0], vocabulary)
        _check_score(verdict, game, claim, found[0])
        _check_letters(verdict, game, claim, found[0], later, accept_as_played, name)
    return verdict


def _check_words(
    verdict: Verdict, game: Game, claim: Claim, reading: Reading, vocabulary: Vocabulary
) -> None:
    for word in vocabulary.unknown(reading.turn.breakdown):
        said = verdict.findings if vocabulary.strict else verdict.notes
        said.append(Finding.at(game, claim, Kind.WORD, vocabulary.opinion(word), found=word))


def _check_score(verdict: Verdict, game: Game, claim: Claim, reading: Reading) -> None:
    if reading.score_agrees is not False:
        return
    turn = reading.turn
    message = _(
        "The move is worth %(points)s, not %(claimed)d.",
        points=points(turn.score),
        claimed=claim.score,
    )
    message = f"{message} {score_cause(game, turn, claim.score or 0)}".strip()
    finding = Finding.at(game, claim, Kind.SCORE, message, turn.score, claim.score)
    verdict.findings.append(replace(finding, sum=worked_sum(turn.breakdown)))


def _check_letters(
    verdict: Verdict,
    game: Game,
    claim: Claim,
    reading: Reading,
    later: Sequence[Claim],
    accepted: bool,
    name: str,
) -> None:
    if reading.letters_agree is not False:
        return
    turn = reading.turn
    written = claim.letters.in_full(turn.kept).readings[0]
    sentences = [_wrong_letters(turn.letters, written, name), letters_cause(game, turn, written)]
    said = verdict.findings
    played = as_written(game, turn, written)
    if played and (accepted or misfit(played, later) < misfit(reading.game, later)):
        verdict.game = played
        sentences.append(_("The game went on with the letters as written."))
        said = verdict.notes if accepted else said
    message = " ".join(filter(None, sentences))
    said.append(Finding.at(game, claim, Kind.LETTERS, message, turn.letters, written))


def _wrong_letters(true: str, found: str, name: str) -> str:
    facts = {"true": true, "found": found, "name": name}
    if name and true:
        return _("%(name)s's next letters are %(true)s, not %(found)s.", **facts)
    if name:
        return _("%(name)s has no letters left, but wrote %(found)s.", **facts)
    if true:
        return _("Your next letters are %(true)s, not %(found)s.", **facts)
    return _("You have no letters left, but you wrote %(found)s.", **facts)
