"""Whole chats, made of a sample game and the endings in `data/typed/endings-*.txt`."""

from typing import NamedTuple

from tests.samples import DATA, GAMES, played

NAMES = {"A": "Ana", "B": "Bogdan"}
# After `G5 TIV 39`, whose player could have put TIP there, and to which UMAN is an answer.
OPEN = {"other": "tip", "OTHER": "TIP", "otherpos": "I5"}
OPEN |= {"reply": "uman", "replypos": "9f", "replyscore": 25}


class Ending(NamedTuple):
    is_finished: bool
    meaning: str
    said: str
    game: object
    chat: str


def endings(kind):
    """Finished games take turns, so that the talk meets many boards."""
    finished = [game for game in map(played, GAMES) if game.result and game.last_turn.word]
    lines = (DATA / f"typed/endings-{kind}.txt").read_text("utf-8").splitlines()
    for at, line in enumerate(one for one in lines if not one.startswith("#")):
        stage, *meaning, said = line.split(" | ")
        game = finished[at % len(finished)] if stage == "finished" else played(count=2)
        yield Ending(stage == "finished", "".join(meaning), said, game, chat_ending_in(game, said))


def chat_ending_in(game, said):
    last = game.last_turn
    a, b = (game.result.final if game.result else game.totals).values()
    facts = {"word": last.word.lower(), "near": last.score + 2, "a": a, "b": b, "a_near": a + 3}
    senders = {"S": NAMES[last.player], "P": NAMES[last.player.partner]}
    lines = [f"Ana: Șir: {game.string}", *(f"{NAMES[one.player]}: {one}" for one in game.turns)]
    lines += [senders[one[0]] + one[1:] for one in said.format(**facts, **OPEN).split(" / ")]
    return "\n".join(f"03.07.2026, 18:05 - {line}" for line in lines)


def is_read_right(ending, messages):
    """Of the changes, only these can be carried out with nobody asked."""
    before = ending.game.rewound(len(ending.game.turns) - 1)
    right = {
        "replaced": lambda: before.play("G5", "TIP"),
        "partner passes": ending.game.pass_turn,
        "partner moves": lambda: ending.game.play("9F", "UMAN"),
        "": lambda: ending.game,
    }.get(ending.meaning)
    return right is not None and messages == list(map(str, right().turns))


def assert_fail_safe(changing, everyday):
    """Both are pairs of an ending and what was read: its messages, and whether anyone is asked."""
    silent = [one for one, (read, asks) in changing if not (asks or is_read_right(one, read))]
    assert [one.said for one in silent] == []
    assert [one.said for one, (read, _asks) in everyday if not is_read_right(one, read)] == []
    asked = [one for one, (_read, asks) in everyday if asks]
    of_finished = [one.said for one in asked if one.is_finished]
    assert len(of_finished) <= sum(one.is_finished for one, _read in everyday) / 50, of_finished
    assert len(asked) <= len(everyday) / 10, [one.said for one in asked]
