"""Plays a game through a conversation as children do: with talk, second thoughts and quotes.

Each habit gives what is said around one turn. The wordings are kinds, not a list to be matched.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from sirag.rules import Player
from tests.random_games import random_move
from tests.typists import CHATTER, typed

NAMES = {Player.A: "Ana Pop", Player.B: "Bogdan Ionescu"}
TALK = [
    *CHATTER[:-1],
    "scuze, eram la masă",
    "stai să mănânc ceva",
    "nu pot azi, poate mâine",
    "am greșit la test la mate 😭",
    "ce faci?",
    "bravo!!",
    "uff ce litere am",
    "e rândul tău",
    "vin la 5",
    "am 12 ani",
    "mă întorc pe 14 iulie",
    "haha",
    "noapte bună",
    "mersi",
    "sorry, I was at the pool",
    "nice one",
    "cât e scorul?",
    "mă doare capul",
    "nu știu",
]


class Said(NamedTuple):
    sender: str
    text: str
    quote: str = ""


class Moment(NamedTuple):
    before: object
    turn: object
    rng: object

    def mine(self, *texts):
        return [Said(NAMES[self.turn.player], text) for text in texts]

    def theirs(self, text, quote=""):
        return [Said(NAMES[self.turn.player.partner], text, quote)]

    def one_of(self, *wordings, **facts):
        return self.rng.choice(wordings).format(**facts)

    def message(self, turn=None, **changed):
        turn = turn or self.turn
        parts = {"at": turn.position, "word": turn.word, "score": turn.score, **changed}
        forms = ["Tur {n}. {at} {word} {score}. {letters}", "{at} {word} {score}"]
        return self.one_of(*forms, n=turn.number, letters=turn.letters, **parts)

    def another(self):
        """A different move that could be played in this turn, if one turns up."""
        for _ in range(5):
            other = random_move(self.before, self.rng).last_turn
            if other.word and other.word.isupper() and other.move != self.turn.move:
                return other
        return None


def plainly(now):
    return now.mine(typed(now.turn, now.rng))


def mistyping_the_word(now):
    word = now.turn.word
    at = now.rng.randrange(len(word) - 1)
    wrong = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    if wrong.upper() == word.upper():
        return plainly(now)
    correction = now.one_of(
        "*{new}",
        "{new}*",
        "scuze, {new}",
        "{new}, nu {old}, autocorrect",
        "nu {old}, {new}",
        "am vrut să scriu {new}",
        "pardon, e {new}",
        "{new} în loc de {old}",
        "sorry, I meant {new}",
        "{new} not {old}",
        new=word,
        old=wrong,
    )
    return now.mine(now.message(word=wrong), correction)


def adding_wrong(now):
    score = now.turn.score
    wrong = score + now.rng.choice([1, 2, 10])
    correction = now.one_of(
        "*{new}",
        "{new} nu {old}",
        "scuze, {new} de puncte",
        "de fapt sunt {new}",
        "am greșit, e {new} nu {old}",
        "{new}p*",
        "oops, {new} points",
        new=score,
        old=wrong,
    )
    return now.mine(now.message(score=wrong), correction)


def turning_the_position(now):
    right, wrong = now.turn.position, now.turn.position.turned()
    correction = now.one_of(
        "*{new}", "{new} nu {old}", "scuze, la {new}", "pardon {new}", "I meant {new}",
        new=right, old=wrong,
    )  # fmt: skip
    return now.mine(now.message(at=wrong), correction)


def taking_back(now):
    if not (other := now.another()):
        return plainly(now)
    regret = now.one_of(
        "nu stai, nu pun aia",
        "o retrag",
        "stai, am greșit",
        "m-am răzgândit",
        "ignoră mutarea",
        "wait, I take that back",
        "scratch that",
    )
    echo = now.theirs("ok, o ștergem", str(other)) if now.rng.random() < 0.5 else []
    return [*now.mine(now.message(other), regret), *echo, *now.mine(now.message())]


def sending_again(now):
    if not (other := now.another()):
        return plainly(now)
    again = now.mine(str(other), now.one_of("Am greșit, o schimb. {turn}", "{turn}", turn=now.turn))
    return again + now.theirs("Deci pe asta o ștergem?", str(other))


def asking_first(now):
    if not (other := now.another()):
        return plainly(now)
    question = now.one_of(
        "pot să pun {word} la {at}?",
        "merge {at} {word}?",
        "dacă pun {word} la {at} cât face?",
        "can I play {word} at {at}?",
        "{at} {word} e bun?",
        word=other.word,
        at=other.position,
    )
    return [*now.mine(question), *now.theirs(now.one_of("nu cred", "da", "nu")), *plainly(now)]


def regretting_after(now):
    if not (other := now.another()):
        return plainly(now)
    wordings = "puteam să pun {word} la {at}", "era să pun {at} {word}", "{at} {word} ar fi mers"
    return plainly(now) + now.mine(now.one_of(*wordings, word=other.word, at=other.position))


def in_pieces(now):
    turn = now.turn
    word = now.one_of("pun {word}", "{word}", "am pus {word}", "I play {word}", word=turn.word)
    at = now.one_of("la {at}", "{at}", "pe {at}", "at {at}", at=turn.position)
    score = now.one_of("{score} p", "{score} de puncte", "{score}", score=turn.score)
    return now.mine(
        *now.rng.choice([(word, at, score), (at, word, score), (word, f"{at}, {score}")])
    )


def with_a_direction(now):
    turn = now.turn
    row, column = re.search("[A-O]", str(turn.position))[0], turn.position.square.column + 1
    ways = ("orizontal", "pe orizontală", "across") if turn.position.across else (
        "vertical", "pe verticală", "în jos", "down"
    )  # fmt: skip
    return now.mine(
        now.one_of(
            "{word} {way} {at} {score}p",
            "{at} {way} {word} {score}",
            "{word} la {at} {way}, {score} de puncte",
            "{at} {word} {score} {way}",
            "{way}, de la {at}: {word} {score}",
            word=turn.word,
            way=now.rng.choice(ways),
            at=now.rng.choice([f"{row}{column}", f"{column}{row}"]),
            score=turn.score,
        )
    )


def declining_an_invitation(now):
    no = now.one_of("nu, eu zic pas, sunt răcită", "zic pas", "pas, plouă", "I pass, too cold")
    return [*now.theirs("vii la bazin mâine?"), *now.mine(no), *plainly(now)]


def being_quoted(now):
    said = plainly(now)
    return said + now.theirs(now.one_of("ce tare", "ok", "wow"), said[0].text)


HABITS = (
    mistyping_the_word,
    adding_wrong,
    turning_the_position,
    taking_back,
    sending_again,
    asking_first,
    regretting_after,
    in_pieces,
    with_a_direction,
    declining_an_invitation,
    being_quoted,
)


def talked_through(games, rng, habits=HABITS, share=0.25):
    """`games` are the positions of one game. Its last turn always has a habit, if any are given."""
    said = [Said(NAMES[Player.A], f"Șirul: {games[0].string.grouped()}")]
    for before, after in pairwise(games):
        now, habit = Moment(before, after.last_turn, rng), plainly
        if habits and now.turn.word and (after is games[-1] or rng.random() < share):
            habit = rng.choice(habits)
        said += habit(now)
        while rng.random() < 0.35:
            said.append(Said(rng.choice(list(NAMES.values())), rng.choice(TALK)))
    return said
