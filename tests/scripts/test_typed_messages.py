"""A typed message is understood on the phone as the referee understands it."""

import json
import re

import pytest

from sirag.pocket.word_graph import word_graph
from sirag.referee import check
from sirag.rules import TileString
from sirag.words import shelf
from tests.samples import DATA
from tests.scripts.test_in_node import HERE, node
from tests.typed_messages import CORPUS, referees_answer

PARTS = ["single", "children", pytest.param("generated", marks=pytest.mark.long)]


@pytest.fixture(scope="module")
def phone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("phone")
    (folder / "words").write_bytes(word_graph(shelf.built_in()))

    def answers(**asked):
        (folder / "cases.json").write_text(json.dumps(asked | {"graph": str(folder / "words")}))
        return json.loads(node(HERE / "typed_messages.js", CASES=str(folder / "cases.json")))

    return answers


def handed_over(case):
    moves = [[str(turn.position or ""), turn.move.word] for turn in case.game.turns]
    return {"string": case.game.string.tiles, "moves": moves, "text": case.text}


def misread(cases, answers):
    return [
        (case.text, case.answer, answer)
        for case, answer in zip(cases, answers, strict=True)
        if answer != case.answer
    ]


@pytest.mark.parametrize("part", PARTS)
def test_on_the_phone(phone, part):
    cases = list(CORPUS[part]())
    assert misread(cases, phone(messages=list(map(handed_over, cases)))) == []


@pytest.mark.parametrize("part", PARTS)
def test_by_the_referee(part):
    cases = list(CORPUS[part]())
    assert misread(cases, map(referees_answer, cases)) == []


def plain_chats():
    """Those that can be pasted: no archive, no mail, and no file in an older encoding."""
    for line in (DATA / "messages/expected.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        if not re.search("zip|mail|utf-16|1250", row["file"]):
            text = (DATA / "messages" / row["file"]).read_text("utf-8")
            yield row["file"], {"text": text, "string": row.get("string", "")}


def referees_game(text, string):
    report = check(text, TileString.parse(string) if string else None, shelf.built_in())
    names = {seat: report.record.names.get(seat, "") for seat in "AB"}
    return {
        "messages": [str(turn) for turn in report.record.game.turns],
        "names": {seat: "" if name.startswith("+") else name for seat, name in names.items()},
        "finding": next(([one.kind, one.index] for one in report.findings), None),
    }


def test_a_whole_chat_is_read_as_the_referee_reads_it(phone):
    chats = dict(plain_chats())
    read = dict(zip(chats, phone(chats=list(chats.values())), strict=True))
    assert read == {name: referees_game(**chat) for name, chat in chats.items()}
