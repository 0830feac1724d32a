"""What goes into any container comes out: the same words, by the same people, in their order."""

import random

import pytest

from sirag.door.sources import read_source
from sirag.referee import check
from tests.door.reading import WITHDRAWN
from tests.door.writers import NAMELESS, WRITERS, Said
from tests.random_games import random_game
from tests.samples import MESSAGES, STRING
from tests.typists import CHATTER, typed

NAMES = ("Ștefania Dobre", "Matei 🐶")


def conversation(seed):
    rng, game = random.Random(seed), random_game(seed)[-1]
    said = [Said(rng.choice([*NAMES, "Arbitru"]), f"Șirul: {game.string.grouped()}")]
    for at, turn in enumerate(game.turns[:14]):
        said.append(Said(NAMES[at % 2], typed(turn, rng)))
        while rng.random() < 0.5:
            earlier = rng.choice([one.text for one in said if one.text and not one.poll])
            talk = rng.choice([one for one in CHATTER if "<" not in one])
            aside = rng.choice(
                [(talk,), (talk, earlier), ("", earlier), ("Ce joc?", "", ("H4 AB",))]
            )
            said.append(Said(rng.choice(NAMES), *aside))
    return said


@pytest.mark.parametrize("name", WRITERS)
def test_only_peoples_own_words_come_back(name):
    for seed in range(3):
        said = conversation(seed)
        source = read_source(WRITERS[name](said))
        expected = [(one.sender, word) for one in said if not one.poll for word in one.text.split()]
        found = [(one.sender, word) for one in source.messages for word in one.text.split()]
        found = found[:-2] if name == "mail-forwarded" else found
        assert [word for _, word in found] == [word for _, word in expected]
        assert not source.remarks
        pairs = {(one, other) for (one, _), (other, _) in zip(found, expected, strict=True)}
        if name.startswith("sms"):
            assert len(pairs) == len(dict(pairs)) == len({one.sender for one in said})
            assert found[0][0] == "Eu"
        elif name not in NAMELESS:
            assert all(one == other for one, other in pairs), pairs


@pytest.mark.parametrize("name", WRITERS)
def test_a_quote_a_reaction_or_a_poll_is_no_move(name):
    a, b = NAMES
    said = [(a, f"Șir: {STRING}"), (a, MESSAGES[0]), (b, WITHDRAWN), (b, MESSAGES[1])]
    said += [(a, "Pe asta o ștergem", WITHDRAWN), (a, "", WITHDRAWN), (b, "da", WITHDRAWN)]
    said += [(a, "Ce să joc", "", ("9F UMAN", MESSAGES[2]))]
    report = check(read_source(WRITERS[name](said)))
    assert list(map(str, report.record.game.turns)) == MESSAGES[:2]
    # The talk itself may be asked about, but no move of a quote or a poll is offered.
    offered = {reading for finding in report.findings for reading in finding.expected}
    assert offered <= {"G5 TIV", "PAS", None}
