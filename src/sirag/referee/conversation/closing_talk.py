"""Talk after the last move. No later move can show what it meant, so a person is asked.

While the game is open, all talk that is not known to be harmless is asked about. Once the board
shows that it is over, only talk about the game is. The board is asked before the words.
"""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from sirag.language import _
from sirag.notation.claim import Certainty, Claim, Tone
from sirag.notation.conversation.remarks import read_remark
from sirag.notation.conversation.small_talk import Outcome, Speaker, Talk
from sirag.notation.conversation.utterances import Utterance
from sirag.notation.moves import phrases
from sirag.notation.moves.phrases import phrase, spoken
from sirag.notation.normalising import normalised
from sirag.referee.conversation.draft import Draft
from sirag.referee.conversation.playable_words import places_for
from sirag.referee.conversation.talk_cases import agrees
from sirag.rules import Game, Turn

_NEAR = 12
"""Lines after the last move. Further on, a finished game is seldom what is spoken of."""
_NEAR_A_SCORE = 12
_SHORTEST_WORD = 3
_MOST_WORDS_TRIED = 40
_MOST_WEIGHED, _MOST_QUOTED, _LONGEST_QUOTE = 12, 3, 160
_A_MOVE = re.compile("mutar|depuner|cuv[aâ]ntul|move", re.IGNORECASE)
_ASSENTS = re.compile(r"\W*da+\b", re.IGNORECASE)
_CONFIRMS = re.compile(r"\W*(?:\w+\W+){0,2}?(?<!nu )confirm\b", re.IGNORECASE)


class Worry(IntEnum):
    NONE = 0
    UNKNOWN_TALK = 1
    ABOUT_THE_GAME = 2
    ABOUT_THE_LAST_MOVE = 3
    A_WORD_TO_PLAY = 4


class _Line(NamedTuple):
    said: Utterance
    worry: Worry
    playable: Turn | None = None


def ask_about(draft: Draft) -> None:
    """Leaves one doubt, which quotes the talk; none if the last move is in doubt already."""
    if not draft.steps or draft.steps[-1].claim.others or draft.asides.get(len(draft.steps)):
        return
    worrying = list(islice(_ClosingTalk(draft).worrying_lines(), _MOST_WEIGHED))
    if not worrying:
        return
    worst = sorted(worrying, key=lambda line: -line.worry)[:_MOST_QUOTED]
    text = " … ".join(_quote(line.said) for line in worrying if line in worst)
    why = _("I can't tell whether “%(text)s” changes the game.", text=text)
    first_speakers = (line for line in worrying if line.said.sender == worrying[0].said.sender)
    said, worry, playable = max(first_speakers, key=lambda line: line.worry)
    other = Claim(text, Certainty.LIKELY, line=said.line, sender=said.sender)
    if playable:
        # Of several places that would do, none is offered: a guess would be taken on trust.
        is_placed = _overlap(playable, draft.steps[-1].turn)
        position = str(playable.position) if is_placed else ""
        other = other._replace(position=position, word=playable.move.word)
    seat = draft.seats.get(said.sender)
    if seat and draft.game.next and phrase(phrases.RESIGNS).search(spoken(normalised(said.text))):
        draft.set_aside(other._replace(resigner=seat), why)
    elif _is_on_turn(draft, said) and worry is not Worry.ABOUT_THE_LAST_MOVE:
        draft.set_aside(other._replace(is_pass=not playable), why)
    else:
        last = draft.steps[-1].claim
        draft.ask(len(draft.steps) - 1, other._replace(line=last.line) if playable else None, why)


def _quote(said: Utterance) -> str:
    text = " ".join(said.text.split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def _is_on_turn(draft: Draft, said: Utterance) -> bool:
    is_a_player = bool(said.sender) and not draft.is_onlooker(said.sender)
    return is_a_player and bool(draft.game.next) and draft.is_on_turn(said.sender)


def _scores_of(game: Game) -> set[int]:
    """The last move's, the totals and the final scores."""
    finals = game.result.final.values() if game.result else ()
    return {game.turns[-1].score, *game.totals.values(), *finals}


def _known_words(draft: Draft) -> set[str]:
    """What may be said with no harm: names, true scores and their differences, tiles in hand."""
    last, scores = draft.steps[-1], _scores_of(draft.game)
    senders = " ".join({one.sender for one in draft.thread.utterances})
    figures = {abs(one - other) for one in scores for other in {0, *scores}} | {last.claim.score}
    tiles = (last.turn.kept, last.turn.drawn, *draft.game.racks.values())
    # Tiles that spell a word may be meant as one.
    no_words = (one.lower() for one in tiles if one and not draft.vocabulary.knows(one))
    return {*re.findall("[a-z]{3,}", spoken(normalised(senders))), *map(str, figures), *no_words}


class _ClosingTalk:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._last = draft, draft.steps[-1]
        self._word = self._last.claim.word.upper()
        self._last_words = {step.claim.word.upper() for step in draft.steps[-2:]}
        self._is_over = not draft.game.next
        self._scores = _scores_of(draft.game)
        self._tried: dict[tuple[str, bool], Turn | None] = {}
        utterances = draft.thread.utterances
        self._known = _known_words(draft)
        after = draft.thread.after(len(utterances), max(self._last.at, draft.settled_until))
        lines = [one for at, one in after if one.text and not self._is_of_a_withdrawn_move(at)]
        self._lines = self._since_both_confirmed(lines)

    def _is_of_a_withdrawn_move(self, at: int) -> bool:
        """The partner's `o ștergem pe asta`, beside a quote of the move that was replaced."""
        draft, utterances = self._draft, self._draft.thread.utterances
        if not self._last.is_a_correction or utterances[at].sender == self._last.claim.sender:
            return False
        beside = (one.claim for one in utterances[at - 1 : at + 2])
        return any(claim and claim.move.upper() in draft.withdrawn for claim in beside)

    def _since_both_confirmed(self, lines: list[Utterance]) -> list[Utterance]:
        latest = {one.sender: at for at, one in enumerate(lines) if _CONFIRMS.match(one.text)}
        confirmed = [latest[name] for name in self._draft.seats if name in latest]
        return lines[min(confirmed) :] if self._is_over and len(confirmed) > 1 else lines

    def worrying_lines(self) -> Iterator[_Line]:
        for at, said in enumerate(self._lines):
            if self._is_over and at >= _NEAR and not _A_MOVE.search(said.text):
                continue
            line = self._weighed(at, said)
            if line.worry:
                yield line

    def _weighed(self, at: int, said: Utterance) -> _Line:
        is_on_turn = _is_on_turn(self._draft, said)
        talk = Talk(said.text, Speaker.ON_TURN if is_on_turn else Speaker.WAITING, self._known)
        is_lenient = self._is_over or self._draft.is_onlooker(said.sender)
        if said.is_beside_a_move:
            # `G5 TIV 39, n-am avut litere` is how moves are sent.
            worry = Worry.ABOUT_THE_LAST_MOVE if talk.has_second_thoughts else Worry.NONE
            return _Line(said, worry)
        if is_lenient and at >= _NEAR:
            return _Line(said, Worry.ABOUT_THE_GAME if talk.questions_a_move else Worry.NONE)
        if (is_on_turn and _only_wonders(said)) or self._is_a_number_of_small_talk(at):
            return _Line(said, Worry.NONE)
        playable = self._word_to_play(said, talk, is_on_turn)
        if playable and self._stands_out(playable, said):
            return _Line(said, Worry.A_WORD_TO_PLAY, playable)
        if self._has_another_score(talk) or self._doubts_the_word(talk):
            return _Line(said, Worry.ABOUT_THE_LAST_MOVE)
        if talk.is_harmless or (talk.is_a_plain_no and self._is_an_answer(at)):
            return _Line(said, Worry.NONE)
        if is_on_turn and talk.has_second_thoughts:
            return _Line(said, Worry.ABOUT_THE_LAST_MOVE)
        if talk.is_about_the_game or self._may_be_a_retraction(at, talk):
            return _Line(said, Worry.ABOUT_THE_GAME)
        if self._objects_at_once(at, talk) or self._has_another_winner(said, talk):
            return _Line(said, Worry.ABOUT_THE_GAME)
        return _Line(said, Worry.NONE if is_lenient else Worry.UNKNOWN_TALK)

    def _word_to_play(self, said: Utterance, talk: Talk, is_on_turn: bool) -> Turn | None:
        """`fă-l svat`: as the next move, or from the last one's player in its place."""
        if not (is_on_turn or said.sender == self._last.claim.sender):
            return None
        for word in (word for clause in talk.clauses for word in clause.words_to_play):
            is_stressed = word in said.text and not said.text.isupper()
            if word == self._word or len(word) + is_stressed < _SHORTEST_WORD:
                continue
            if (word, is_on_turn) not in self._tried and len(self._tried) < _MOST_WORDS_TRIED:
                self._tried[word, is_on_turn] = self._best_place(word, is_on_turn, is_stressed)
            if turn := self._tried.get((word, is_on_turn)):
                return turn
        return None

    def _stands_out(self, playable: Turn, said: Utterance) -> bool:
        """`UMAN`, `uman`, `uman 25`, or in the last move's place; unlike `mie` in a sentence."""
        is_stressed = playable.move.word.upper() in said.text or len(said.text.split()) == 1
        has_a_score = bool(read_remark(said.text).scores)
        return is_stressed or has_a_score or _overlap(playable, self._last.turn)

    def _best_place(self, word: str, is_on_turn: bool, is_stressed: bool) -> Turn | None:
        """A full board has room for many everyday words, so there it must be the same place."""
        game = self._draft.game if is_on_turn else self._last.before
        turns = list(places_for(word, game, self._draft.vocabulary))
        real = [one for one in turns if not self._draft.vocabulary.unknown(one.breakdown)]
        if self._is_over:
            turns = real
        same_place = [one for one in turns if not is_on_turn and _overlap(one, self._last.turn)]
        elsewhere = real if is_stressed or not self._is_over else []

        def likelihood(turn: Turn) -> tuple[bool, bool, int]:
            return turn.position == self._last.turn.position, turn in real, turn.score

        return max(same_place or elsewhere, key=likelihood, default=None)

    def _has_another_score(self, talk: Talk) -> bool:
        """`mie îmi dă 27`: the two may have the word in different places."""
        numbers = (number for clause in talk.clauses for number in clause.points)
        return any(abs(one - score) <= _NEAR_A_SCORE for one in numbers for score in self._scores)

    def _doubts_the_word(self, talk: Talk) -> bool:
        """`ce-i aia UMAN?`, of either player's last word."""
        unknown = (one for one in talk.clauses if not one.is_harmless)
        return any(self._last_words.intersection(one.words_to_play) for one in unknown)

    def _has_another_winner(self, said: Utterance, talk: Talk) -> bool:
        """`ba eu am câștigat`, from the one who has lost."""
        result, seat = self._draft.game.result, self._draft.seats.get(said.sender)
        if not (result and seat):
            return False
        true = {None: Outcome.DREW, seat: Outcome.WON}.get(result.winner, Outcome.LOST)
        return bool(talk.outcomes - {true})

    def _is_a_number_of_small_talk(self, at: int) -> bool:
        """`10`, after `ce notă ai la mate?`"""
        if not (self._is_over and self._lines[at].text.strip().isdecimal()):
            return False
        return (
            self._is_an_answer(at) and Talk(self._lines[at - 1].text, Speaker.WAITING).has_a_topic
        )

    def _objects_at_once(self, at: int, talk: Talk) -> bool:
        """With only courtesies before it, `nu aveai A` can speak of nothing but the last move."""
        if not (self._is_over and talk.leans_on_what_came_before):
            return False
        said, before = self._lines[at], self._lines[:at]
        talks = (Talk(one.text, Speaker.WAITING, self._known) for one in before)
        return (
            not self._draft.is_onlooker(said.sender)
            and all(one.sender != said.sender for one in before)
            and all(one.is_harmless and not one.has_a_topic for one in talks)
        )

    def _is_an_answer(self, at: int) -> bool:
        if not at:
            return False
        before = self._lines[at - 1]
        return before.sender != self._lines[at].sender or not before.sender

    def _may_be_a_retraction(self, at: int, talk: Talk) -> bool:
        """Straight after one's own move: `ba nu`, or strange words to which the partner agrees."""
        sender = self._last.claim.sender
        if at >= _NEAR or any(one.sender != sender for one in self._lines[: at + 1]):
            return False
        answer = next((one.text for one in self._lines[at:][:_NEAR] if one.sender != sender), "")
        # To `s-a terminat`, a `da` says that it is so; an `ok` would give leave.
        consents = agrees(answer) and not (talk.is_a_report and _ASSENTS.match(answer))
        return talk.only_says_no or (talk.is_strange and consents)


def _only_wonders(said: Utterance) -> bool:
    """`pot să pun EVOC la I2?`, and no more. A yes to it has been asked about already."""
    is_one_clause = not re.search(r"[,.;!?]\W*\w", said.text)
    return bool(said.claim and said.claim.tone >= Tone.ASKED) and is_one_clause


def _overlap(one: Turn, other: Turn) -> bool:
    if not (one.placement and other.placement and one.position and other.position):
        return False
    shares_a_square = not one.placement.new.keys().isdisjoint(other.placement.new)
    return shares_a_square and one.position.across == other.position.across
