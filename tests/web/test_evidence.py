"""One press accepts only what nothing speaks against, and no copy hides another."""

import re
from dataclasses import replace
from importlib import import_module
from itertools import permutations

import pytest
from django.apps import apps
from django.utils import translation

from sirag.notation import Record, write_game_file
from sirag.notation.formats.typed_turns import claim_of
from sirag.notation.links import Link, write_link
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.sheet import draw_sheet
from sirag.web.desk.models import Piece, Reading
from sirag.web.games.actions import mediation
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.files.reconciling import reconcile
from sirag.web.inbox.files.senders import Entrant, Entrants, Mover, verdict_on
from sirag.web.inbox.turns import read_all
from sirag.words.shelf import built_in
from tests.samples import played
from tests.web.contests import NAMES
from tests.web.games import text_of
from tests.web.piles import GAME, POCKET, SCORES, Inbox, last_link, pencilled, printed, record_of
from tests.web.tables import press
from tests.web.test_inbox import WHATSAPP, all_kept, chat

BLANK = Record(GAME.rewound(0))
OTHER_END = GAME.rewound(len(GAME.turns) - 1).pass_turn()
LAST_TURN = GAME.turns[-1].number


def chat_of(first, second, game=GAME, **more):
    return {"chat.txt": WHATSAPP(chat(game, (str(first), str(second)), **more))}


def result_page(inbox, query=""):
    return inbox.get(f"games/{inbox.pairings[0].pk}/{query}")


def answer(inbox, first):
    response = inbox.post(f"games/{inbox.pairings[0].pk}/", first=first.pk)
    read_all()
    return response


def scores_by_entry(inbox):
    pairing = inbox.contest.pairings.get(pk=inbox.pairings[0].pk)
    assert pairing.is_accepted
    assert list(pairing.game.names.values()) == [str(pairing.a), str(pairing.b)]
    return {pairing.a: pairing.scores[0], pairing.b: pairing.scores[1]}


@pytest.mark.parametrize("string", [True, False])
def test_a_chat_in_which_blue_moved_first_asks_and_then_gives_blue_the_first_score(string):
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    link = red.seats.get().token
    inbox.drop(chat_of(blue, red, string=string))
    assert (inbox.pile("ready"), "culorile" in inbox.problems()) == ([], True)
    before = result_page(inbox)
    assert "Spuneți întâi" in text_of(press(inbox.client, before, enter=""))
    answer(inbox, blue)
    answer(inbox, blue)
    assert "s-a schimbat" in text_of(press(inbox.client, before, scores="", A=300, B=200))
    inbox.accept_all()
    assert scores_by_entry(inbox) == {blue: SCORES[0], red: SCORES[1]}
    assert red.seats.get().token == link


def test_the_arbiter_may_know_that_the_colours_were_right():
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    inbox.drop(chat_of(blue, red))
    answer(inbox, red)
    inbox.accept_all()
    assert scores_by_entry(inbox) == {red: SCORES[0], blue: SCORES[1]}


def test_a_swapped_chat_that_comes_after_the_result_was_accepted_still_turns_it():
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    inbox.drop(chat_of("Eu", "Tu"))
    inbox.accept_all()
    inbox.drop(chat_of(blue, "Eu"))
    assert "Cine a făcut prima" in text_of(result_page(inbox))
    answer(inbox, blue)
    assert scores_by_entry(inbox) == {blue: SCORES[0], red: SCORES[1]}


def test_a_sheet_with_swapped_colours_is_not_hidden_by_a_copy_that_goes_further():
    inbox = Inbox(NAMES[:2])
    (pairing,) = inbox.pairings
    swapped = {Player.A: str(pairing.b), Player.B: str(pairing.a)}
    sheet = draw_sheet(Record(GAME.rewound(5), swapped), "png")
    inbox.drop({"fisa.png": sheet}, text=last_link(pairing, "A"))
    assert inbox.pile("ready") == []
    assert f"{pairing.b} – {pairing.a}" in inbox.problems()


def test_scores_that_were_accepted_by_name_do_not_go_to_the_other_player():
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    press(inbox.client, result_page(inbox), scores="", A=200, B=300)
    answer(inbox, blue)
    assert inbox.contest.pairings.get().a == blue
    assert scores_by_entry(inbox) == {red: 200, blue: 300}


def test_an_award_stays_with_its_child_when_a_swapped_chat_comes_late_and_can_then_give_way():
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    inbox.post(f"players/{red.pk}/withdraw/")
    inbox.drop(chat_of(blue, red))
    answer(inbox, blue)
    pairing = inbox.contest.pairings.get()
    assert (pairing.a, pairing.awarded_to, pairing.is_accepted) == (blue, blue, True)
    press(inbox.client, result_page(inbox), enter="")
    assert scores_by_entry(inbox) == {blue: SCORES[0], red: SCORES[1]}


def test_points_that_were_given_to_a_child_stay_theirs():
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    inbox.drop(chat_of("Eu", "Tu"))
    inbox.accept_all()
    mediation.rule(inbox.pairings[0].game_id, Ruling(RulingKind.ADJUST, "Așa", Player.A, 7))
    press(inbox.client, result_page(inbox), accept="")
    answer(inbox, blue)
    assert scores_by_entry(inbox) == {blue: SCORES[0], red: SCORES[1] + 7}


def test_swapping_unasked_takes_a_question_and_stands_in_the_history():
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    inbox.drop(chat_of("Eu", "Tu"))
    inbox.accept_all()
    address = re.search(r'href="([^"]*)">Inversează', result_page(inbox).text)[1]
    assert "clasamentul" in text_of(inbox.client.get(address))
    assert scores_by_entry(inbox) == {red: SCORES[0], blue: SCORES[1]}
    inbox.client.post(address)
    inbox.client.post(address)
    assert scores_by_entry(inbox) == {blue: SCORES[0], red: SCORES[1]}
    history = text_of(inbox.client.get(inbox.game().url("arbiter", "history/")))
    assert history.count("a inversat culorile") == 1


def test_the_lists_give_every_reason_to_look_and_no_unknown_word_among_them():
    game = played("child-2").rewound(5)
    inbox = Inbox(NAMES[:2], game=game)
    pairing = inbox.pairings[0]
    resigned = write_game_file(record_of(pairing, game.resign(Player.B)))
    inbox.drop(text=resigned.replace("ZAMI 32", "ZAMI 23"))
    inbox.drop(text=last_link(pairing, "A", game.rewound(2).pass_turn(), confirmed=""))
    for page in map(text_of, (inbox.get("inbox/"), inbox.get())):
        assert all(reason in page for reason in ("o greșeală", "diferă", "abandon"))
        assert "ZAMI" not in page


@pytest.mark.long
def test_the_question_of_the_colours_outlasts_an_erasure_but_the_name_in_it_does_not():
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    inbox.drop({"a.png": printed(inbox.pairings[0]), **chat_of(blue, red, GAME.rewound(6))})
    inbox.post(f"players/{red.pk}/erase/")
    read_all()
    assert "culorile" in inbox.problems()
    kept = [*Piece.objects.values_list("copy"), *Reading.objects.values_list("copy", "problems")]
    assert red.given not in str(kept)


def test_a_link_with_the_names_the_other_way_round_asks_too():
    inbox = Inbox(NAMES[:2], way="link")
    red, blue = inbox.pairings[0].entries.values()
    record = Record(GAME, {Player.A: blue.given, Player.B: red.given})
    inbox.drop(text=write_link(Link(record, Player.A), POCKET))
    assert "culorile" in inbox.problems()


def test_a_chat_of_two_other_entrants_is_not_this_pairs_even_when_filed_by_hand():
    inbox = Inbox()
    own, other = inbox.pairings
    assert "alți jucători" in text_of(inbox.drop(chat_of(other.a, other.b)))
    assert str(other.a) not in all_kept()
    inbox.post(f"inbox/{Piece.objects.get().pk}/", game=own.pk)
    read_all()
    assert (inbox.pile("ready"), "alt jucător" in inbox.problems()) == ([], True)


def test_an_adults_talk_in_a_group_does_not_count_as_sending_moves():
    inbox = Inbox()
    own, other = inbox.pairings
    string, *moves = chat(senders=(own.a.given, own.b.given))
    said = [(str(own.b), string[1]), (str(other.a), "Baftă!"), *moves, (str(other.b), "Bravo")]
    inbox.drop({"grup.txt": WHATSAPP(said)})
    assert inbox.pile("ready") == [own]


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("Ana Pop", "Ștefan Țăran", "nothing"),
        ("Eu", "Prietenul", "nothing"),
        ("Maria Pop", "Dan", "nothing"),
        ("Mama Anei", "+40 744 999 999", "nothing"),
        ("Mama Eva", "Stefi", "nothing"),
        ("Ștefan Țăran", "Ana Pop", "swapped"),
        ("TARAN STEFAN", "Eu", "swapped"),
        ("Stefi ⚽", "Eu", "swapped"),
        ("Eu", "Ana scrabble", "swapped"),
        ("Eu", "Mama Anei", "swapped"),
        ("Eu", "0722 000 001", "swapped"),
        ("tata@example.org", "Eu", "swapped"),
        ("Ana Pop", "Dan Rus", "others"),
        ("Ana Sas", "Eu", "others"),
        ("Eu", "+40 722 000 004", "others"),
        ("Eva", "Dan", "others"),
    ],
)
def test_senders_as_phones_show_them(first, second, verdict):
    entrants = Entrants(
        [
            Entrant(1, "Ana Pop", "+40722000001"),
            Entrant(2, "Ștefan Țăran", email="tata@example.org"),
            Entrant(3, "Ana Sas"),
            Entrant(4, "Dan Rus", "0722000004"),
            Entrant(5, "Eva Marin"),
        ]
    )
    senders = entrants.recognised([Mover(Player.A, first), Mover(Player.B, second)])
    assert verdict_on(senders, {Player.A: 1, Player.B: 2}) == verdict


def test_a_resignation_is_looked_at_and_the_list_says_who_confirmed():
    inbox = Inbox(NAMES[:2])
    red, blue = inbox.pairings[0].entries.values()
    page = text_of(inbox.drop(text=f"Șir: {GAME.string}\n{GAME.turns[0]}\nAbandon: B"))
    assert inbox.pile("ready") == []
    assert (f"{blue} a abandonat" in page, "nicio confirmare" in page) == (True, True)
    resigned = GAME.rewound(1).resign(Player.B)
    page = text_of(inbox.drop(text=last_link(inbox.pairings[0], "A", resigned, confirmed="A")))
    assert f"(raportat): {red}." in page
    press(inbox.client, result_page(inbox), enter="")
    assert (inbox.game().state.game, inbox.game().pairing.is_accepted) == (resigned, True)


def copy_of(game):
    return Copy([claim_of(turn, 1) for turn in game.turns])


def account_of(*copies):
    return reconcile([], copies, BLANK, built_in(), print)


def test_six_passes_are_looked_at():
    inbox, game = Inbox(NAMES[:2]), GAME.rewound(2)
    while game.next:
        game = game.pass_turn()
    page = text_of(inbox.drop(text=write_game_file(Record(game))))
    assert (inbox.pile("ready"), "șase pasuri" in page) == ([], True)


def test_two_links_that_one_child_could_make_are_not_said_to_come_from_both():
    inbox = Inbox(NAMES[:2], way="link")
    page = text_of(inbox.drop(text="\n".join(last_link(inbox.pairings[0], one) for one in "AB")))
    assert ("raportat" in page, "amândoi au trimis" in page) == (True, False)
    inbox.accept_all()
    assert inbox.game().state.confirmed == dict.fromkeys(Player, True)


@pytest.mark.parametrize("is_one_paste", [True, False])
def test_a_higher_revision_hides_no_link_and_either_can_be_taken(is_one_paste):
    inbox = Inbox(NAMES[:2], way="link")
    pairing, forged = inbox.pairings[0], GAME.rewound(5).pass_turn().resign(Player.A)
    later = Link(record_of(pairing, forged), Player.B, revision=2, reference=pairing.pk)
    links = [last_link(pairing, "B"), write_link(later, POCKET)]
    for text in ["\n".join(links)] if is_one_paste else links:
        inbox.drop(text=text)
    assert (inbox.pile("ready"), "cu turul 3" in inbox.problems()) == ([], True)
    shown = text_of(result_page(inbox))
    assert (shown.count("Un link semnat"), "Abandon: A" in shown) == (2, True)
    press(inbox.client, result_page(inbox, "?copy=1"), enter="")
    assert inbox.game().state.game == forged


@pytest.mark.long
def test_two_sheets_that_differ_are_both_shown_as_written():
    inbox = Inbox(NAMES[:2])
    pairing = inbox.pairings[0]
    inbox.drop({"a.jpg": pencilled(pairing), "b.jpg": pencilled(pairing, OTHER_END, seed=1)})
    assert f"Fișele diferă începând cu turul {LAST_TURN}" in inbox.problems()
    shown = result_page(inbox).text.partition('id="versions"')[2].partition("</section>")[0]
    assert (str(GAME.turns[-1].move) in shown, "PAS" in shown) == (True, True)
    assert str(GAME.turns[-2].move) not in shown


def test_two_sheets_are_said_to_differ_from_the_turn_at_which_they_part():
    sheets = (replace(copy_of(game), is_sheet=True) for game in (GAME, OTHER_END))
    with translation.override("en"):
        assert account_of(*sheets).problems == [f"The sheets differ from turn {LAST_TURN} on."]


def test_the_account_is_the_same_in_any_order_of_arrival():
    begun = GAME.rewound(6)
    copies = [copy_of(one) for one in (begun, begun.rewound(5).pass_turn(), begun.rewound(3))]
    first, *others = (account_of(*order) for order in permutations(copies))
    assert [rival.parts_at for rival in first.copy.rivals] == [5]
    assert all(one == first for one in others)


def test_moves_after_a_resignation_speak_against_it():
    rows = [*copy_of(GAME.rewound(2)).rows, claim_of(GAME.turns[0], 1)._replace(resigner=Player.A)]
    account = account_of(Copy(rows), copy_of(GAME.rewound(8)))
    assert [rival.parts_at for rival in account.copy.rivals] == [2]


def test_a_row_that_is_unsure_on_one_sheet_does_not_speak_against_the_other():
    clear = copy_of(GAME)
    *rows, last = clear.rows
    unsure = replace(clear, rows=[*rows, claim_of(OTHER_END.turns[-1], 1)._replace(others=(last,))])
    account = account_of(unsure, clear)
    assert (account.game, account.problems) == (GAME, [])


def test_a_chat_that_was_ready_before_senders_were_checked_is_no_longer_one_press_away():
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=write_game_file(Record(GAME)))
    released = {"rows", "cautions", "admitted", "as_played", "rulings", "is_sorted", "link"}
    for model in (Piece, Reading):
        kept = {key: value for key, value in model.objects.get().copy.items() if key in released}
        model.objects.update(copy=kept)
    assert inbox.pile("ready") == inbox.pairings
    import_module("sirag.web.desk.migrations.0013_readings_hold_moves").read_again(apps, None)
    assert inbox.pile("ready") == []
    read_all()
    assert inbox.pile("doubtful") == inbox.pairings
    answer(inbox, inbox.pairings[0].a)
    assert inbox.pile("ready") == inbox.pairings
