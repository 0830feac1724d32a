"""What a program pastes into the API for a partner on paper."""

import pytest

from tests.samples import MESSAGES
from tests.web.games import Online
from tests.web.test_api import move


def paste(online, text):
    """The move that was played, or the sentence that says why none was."""
    answer = move(online, "A", text, online.state.version, for_partner=True, insist=True).json()
    return answer.get("detail") or answer["turns"][-1]["message"]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(MESSAGES[2:4]),
        f"[12.07, 14:03] Ana: {MESSAGES[2]}\n[13.07, 09:15] Bogdan: {MESSAGES[3]}\nhai, pa",
        f"{MESSAGES[3]}\n\n> {MESSAGES[2]}",
        "\n".join(["ce mai faci? eu sunt la bunici"] * 20 + MESSAGES[:4]),
        "\n".join([MESSAGES[3], MESSAGES[3]]),
        "\n".join(MESSAGES[3:5]),
    ],
)
def test_the_new_move_is_picked_out_of_what_was_pasted(text):
    assert paste(Online(moves=3, paper="B"), text) == MESSAGES[3]


@pytest.mark.parametrize(
    "text",
    [
        MESSAGES[1],
        MESSAGES[2],
        "\n".join(MESSAGES[:3]),
        "Tur 1. G6 TIV 39. ROIP+ESO",
        "azi nu pot, la 5B avem ZIUA clasei",
        "pot să pun SPOIT la 8D?",
        "stai un pas mai încolo de telefon, mamă",
        "salut",
    ],
)
def test_with_no_new_move_the_keeper_is_told_and_the_partner_is_not_blamed(text):
    assert "nu văd nicio depunere nouă de la Bogdan" in paste(Online(moves=3, paper="B"), text)


def test_a_partners_slip_is_told_of_them_to_the_keeper():
    said = paste(Online(moves=3, paper="B"), f"{MESSAGES[2]}\nTur 2. 8D ZPOIT 24")
    assert ("Bogdan nu are Z" in said, "Nu ai litera" in said) == (True, False)


def test_my_own_pass_is_not_taken_for_the_partners():
    online = Online(paper="B")
    online.play("PAS")
    assert "nicio depunere nouă" in paste(online, str(online.state.game.last_turn))
    assert paste(online, "Tur 1. PAS 0. RIVOTIP") == "Tur 1. PAS 0. RIVOTIP"


def test_of_two_moves_that_could_be_played_the_keeper_chooses():
    said = paste(Online(moves=1, paper="B"), "Tur 1. G5 TIV 39\nTur 1. 4H VOT 10")
    assert "Care e cea bună" in said
