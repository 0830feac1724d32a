"""A typed message is understood on the phone as the referee understands it."""

import json
import re

import pytest

from sirag.notation.conversation import small_talk_words
from sirag.pocket.word_graph import word_graph
from sirag.referee import check
from sirag.rules import TileString
from sirag.words import shelf
from tests.chat_endings import assert_fail_safe, endings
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


def test_no_ending_of_a_chat_is_misread_in_silence(phone):
    def read(kind):
        cases = list(endings(kind))
        games = phone(chats=[{"text": one.chat} for one in cases])
        return list(zip(cases, ((one["messages"], one["finding"]) for one in games), strict=True))

    assert_fail_safe(read("changing"), read("everyday"))


def test_what_only_the_referee_can_read_is_flagged(phone):
    names = ["talk-three-messages", "talk-pass-in-talk", "table-cell-per-paragraph"]
    chats = [{"text": (DATA / f"inputs/{name}.txt").read_text("utf-8")} for name in names]
    findings = [one["finding"] for one in phone(chats=chats)]
    assert findings == [["unsure", 5], ["unsure", 4], ["unreadable", 0]]


def test_both_sort_talk_by_the_same_words():
    script = HERE.parents[1] / "src/sirag/browser/messages/small_talk_words.js"
    phones = re.findall(r"export const (\w+) = \[(.*?)\]", script.read_text("utf-8"), re.DOTALL)
    referees = {name: one for name, one in vars(small_talk_words).items() if name.isupper()}
    assert {name: re.findall(r"[\w*]+", one) for name, one in phones} == {
        name: one.split() for name, one in referees.items()
    }
