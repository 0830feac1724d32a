"""The new move in what was pasted from a chat with a partner on paper."""

from sirag.language import _
from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.moves import read_message
from sirag.referee import Finding, Kind
from sirag.referee.verdict import Verdict, judge
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Turn


def judge_pasted(game: Game, text: str, vocabulary: Vocabulary, name: str) -> Verdict:
    """The verdict for whoever pasted it, on the move of `name`."""
    claims = read_message(text)
    played = [turn for claim in claims for turn in game.turns if _tells(claim, turn, game)]
    verdicts = {
        claim: judge(game, claim, vocabulary, name=name)
        for claim in claims
        if not any(_tells(claim, turn, game) for turn in played)
    }
    news = [claim for claim, verdict in verdicts.items() if _is_news(claim, verdict, game)]
    # Of a move and its correction, or a move and the one after it, only one can be played.
    playable = {after.turns[-1].move: claim for claim in news if (after := verdicts[claim].game)}
    if len(playable) > 1:
        message = _("There are several moves here. Which one is it?")
        texts = [claim.text for claim in playable.values()]
        return Verdict(None, [Finding.at(game, news[0], Kind.AMBIGUOUS, message, texts)])
    if not news:
        return _nothing_new(game, text, played, name)
    claim = next(iter(playable.values()), news[-1])
    return verdicts[claim]


def _tells(claim: Claim, turn: Turn, game: Game) -> bool:
    if not claim.is_pass:
        return claim.move.upper() == str(turn.move).upper()
    if turn.placement or turn.number != claim.number:
        return False
    # Red and blue may both pass in one turn, and then only their letters differ.
    letters = [sorted(reading) for reading in claim.letters.readings]
    return turn.player is game.next or turn.number < _number(game) or sorted(turn.kept) in letters


def _number(game: Game) -> int:
    return len(game.turns) // 2 + 1


def _is_news(claim: Claim, verdict: Verdict, game: Game) -> bool:
    """What can't be played is a slip only if it was surely meant as this turn's move."""
    if verdict.game:
        # A pass can always be played, and "pas" is also a word.
        is_talk = claim.is_pass and claim.certainty is Certainty.FAINT
        return claim.tone < Tone.ASKED and not is_talk
    is_old = claim.number is not None and claim.number < _number(game)
    is_meant = claim.certainty is Certainty.SURE and claim.tone < Tone.TENTATIVE
    return is_meant and not is_old


def _nothing_new(game: Game, text: str, played: list[Turn], name: str) -> Verdict:
    claim, missing = Claim(text[:80].strip()), _("I see no new move from %(name)s here.", name=name)
    if not played:
        return Verdict(None, [Finding.at(game, claim, Kind.UNREADABLE, missing, [], claim.text)])
    message = missing + " " + _("This move is in the game already: %(move)s", move=played[-1])
    return Verdict(None, [Finding.at(game, claim, Kind.ILLEGAL, message, found=claim.text)])
