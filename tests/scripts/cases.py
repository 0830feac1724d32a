"""What Python says of games, moves, messages and links, for the browser's modules to match."""

import random
from datetime import date
from string import ascii_lowercase

from sirag.notation.formats.sheet_code import check_code
from sirag.notation.links import Admission, write_link
from sirag.referee.wording import explain
from sirag.rules import JOKER, Game, IllegalMove, Move, Position
from sirag.rules.markings import markings
from sirag.rules.position import SQUARES
from tests.links.examples import BASE


def move_case(move):
    return move and [str(move.position or ""), move.word, move.drawn]


def outcome(game):
    result = game.result
    return {
        "messages": [str(turn) for turn in game.turns],
        "board": game.board.squares,
        "racks": game.racks,
        "totals": game.totals,
        "next": game.next,
        "result": result and [result.ending, dict(result.final), result.winner],
        "code": check_code(game),
    }


def game_case(game):
    marks = "".join(
        (by or "-").lower() if placed else by or "-" for _, by, placed in markings(game)
    )
    moves = [move_case(turn.move) for turn in game.turns]
    return {"string": str(game.string), "moves": moves, "marks": marks, "outcome": outcome(game)}


def verdict(action):
    try:
        return str(action().last_turn)
    except IllegalMove as error:
        return [type(error).__name__, explain(error)]


def wild_word(game, rng):
    """Mostly illegal: near the tiles or not, with letters from the rack, the board or neither."""
    taken = [square for square in SQUARES if game.board[square]]
    square = rng.choice(rng.choice([taken or SQUARES[108:114], SQUARES]))
    position = Position(square, rng.random() < 0.5)
    rack = list(game.racks[game.next or "A"].replace(JOKER, rng.choice(ascii_lowercase)) + "Z")
    rng.shuffle(rack)
    held = (game.board[square.step(position.across, at)] for at in range(rng.randint(1, 7)))
    word = "".join(
        one if one and rng.random() < 0.9 else rack.pop() if rack else "e" for one in held
    )
    drawn = rng.choice([None] * 8 + ["HH", game.remaining[1:3]])
    return Move(position, word + rng.choice([""] * 30 + ["1"]), drawn)


def loose_letters(game, rng):
    square = rng.choice(SQUARES)
    across = rng.random() < 0.5
    places = [square.step(across, rng.randrange(5)) for _ in range(rng.randrange(4))]
    places += [square.step(not across)] * (rng.random() < 0.2)
    rack = game.racks[game.next or "A"].replace(JOKER, "k")
    return dict(zip((one for one in places if one.on_board), rack, strict=False))


def refusal_cases(positions, seed):
    rng = random.Random(seed)
    for game in (positions[0], *rng.sample(positions, 3), positions[-1]):
        move, letters = wild_word(game, rng), loose_letters(game, rng)
        yield {
            "count": len(game.turns),
            "move": move_case(move),
            "verdict": verdict(lambda: game.make(move)),  # noqa: B023
            "letters": [[SQUARES.index(square), letter] for square, letter in letters.items()],
            "spelt": verdict(lambda: game.play(*game.board.spell(letters))),  # noqa: B023
        }


def correction_case(game: Game, seed):
    rng = random.Random(seed)
    index = rng.randrange(len(game.turns))
    move = rng.choice([None, Move(), game.turns[index].move])
    return {
        "index": index,
        "move": move_case(move),
        "outcome": outcome(game.corrected(index, move)),
    }


def _day(day):
    return day and (day - date(2020, 1, 1)).days


def _request_case(request):
    if isinstance(request, Admission):
        return [request.asked_at, request.words]
    return [request.asked_at, request.turn_index, move_case(request.move)]


def _seat_case(link, player):
    return {
        "facts": [
            link.record.names.get(player, ""),
            player in link.record.confirmed,
            player in link.on_paper,
            link.stamps.get(player, 0),
        ],
        "absences": [list(map(_day, away)) for away in link.absences.get(player, ())],
        "request": next((_request_case(one) for one in link.requests if one.asker == player), None),
    }


def link_case(link, address=None):
    return {
        "address": address or write_link(link, BASE),
        "outcome": outcome(link.record.game),
        "route": [link.sender, link.receiver],
        "seats": [_seat_case(link, player) for player in "AB"],
        "numbers": [link.revision, link.floor, link.reference, link.guest],
        "days": list(map(_day, (link.first_day, link.moved_on, link.last_day))),
        "contest": link.contest,
        "words": [link.record.word_list, *link.record.admitted],
    }
