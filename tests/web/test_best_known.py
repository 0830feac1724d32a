"""Every decision about a game goes by all that has come in for it, accepted or not."""

import re

import pytest

from sirag.notation import write_game_file
from sirag.rules import Game, Player, TileString
from sirag.web.desk.actions import sheets
from sirag.web.desk.tables import standings_by_group
from sirag.web.inbox.turns import read_all
from tests.samples import played
from tests.web.contests import NAMES, photo_with_a_location
from tests.web.games import text_of
from tests.web.piles import GAME, SCORES, Inbox, as_jpeg, last_link, printed, record_of
from tests.web.tables import fields_of, press
from tests.web.test_inbox import all_kept

# Red has played once more than blue.
UNFINISHED = played("rulebook", 15)
HALF = GAME.rewound(8)
HALF_SCORES = tuple(HALF.totals.values())
WINNER = GAME.result.winner


def typed(inbox, game=GAME, at=0):
    return write_game_file(record_of(inbox.pairings[at], game))


def slipped(inbox, game=GAME):
    return typed(inbox, game).replace("ALIPEAI 95", "ALIPEAI 59")


def preview(inbox, **ruling):
    address = inbox.game().url("arbiter", "rule/")
    return inbox.client.post(address, ruling | {"reason": "Așa"}, follow=True)


def give(inbox, page):
    return preview(inbox, **fields_of(page))


def leave(inbox, action, player=WINNER):
    """Gives the question that was asked, and the page that followed."""
    path = f"players/{inbox.pairings[0].entries[player].pk}/{action}/"
    return text_of(inbox.get(path)), text_of(inbox.post(path))


def on_its_page(inbox, **changed):
    press(inbox.client, inbox.get(inbox.game().at_desk), **changed)


def result_of(inbox):
    summary = inbox.game().state.stored.summary
    return summary.scores, summary.winner, summary.is_accepted


def test_closing_counts_the_moves_that_have_come_in_and_its_preview_says_so():
    inbox = Inbox(NAMES[:2], game=UNFINISHED)
    inbox.drop(text=typed(inbox, UNFINISHED))
    page = preview(inbox, kind="close")
    assert re.findall(r"→ <b>(\d+)", page.text) == ["210", "191"]
    assert not inbox.game().state.game.turns
    give(inbox, page)
    on_its_page(inbox, accept="")
    assert result_of(inbox) == ((210, 191), Player.A, True)
    assert (inbox.pile("doubtful"), inbox.pile("ready"), inbox.pile("missing")) == ([], [], [])


@pytest.mark.parametrize("is_accepted", [False, True])
def test_the_preview_of_an_adjustment_shows_the_final_scores(is_accepted):
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=typed(inbox))
    if is_accepted:
        inbox.accept_all()
    page = preview(inbox, kind="adjust", player="A", number=7)
    a, b = SCORES
    assert re.findall(r"(\d+) → <b>(\d+)", page.text) == [(f"{a}", f"{a + 7}"), (f"{b}", f"{b}")]
    give(inbox, page)
    assert result_of(inbox)[0] == (a + 7, b)


def test_a_ruling_is_not_given_on_other_moves_than_its_preview_showed():
    inbox = Inbox(NAMES[:2])
    page = preview(inbox, kind="close")
    inbox.drop(text=typed(inbox, HALF))
    assert "s-a schimbat" in text_of(give(inbox, page))
    assert not inbox.game().state.history


def test_a_game_that_came_in_finished_or_in_doubt_is_not_closed():
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=typed(inbox))
    assert "este terminată" in text_of(preview(inbox, kind="close", events=0))
    inbox.drop(text=typed(inbox, GAME.rewound(6).pass_turn()))
    assert "Mai întâi verificați" in text_of(preview(inbox, kind="close", events=0))
    assert not inbox.game().state.history


@pytest.mark.parametrize("action", ["withdraw", "erase", "archive", "close", "cancel"])
def test_no_decision_is_taken_while_a_file_waits_and_the_file_is_kept(action):
    inbox = Inbox(NAMES[:2])
    inbox.post(inbox.drop_path, text=typed(inbox))
    answer = {
        "archive": lambda: text_of(inbox.post("archive/")),
        "close": lambda: text_of(preview(inbox, kind="close", events=0)),
        "cancel": lambda: text_of(inbox.post("rounds/1/cancel/")),
    }.get(action, lambda: leave(inbox, action)[1])()
    assert "încă citește" in answer
    read_all()
    inbox.accept_all()
    assert result_of(inbox) == (SCORES, WINNER, True)


@pytest.mark.parametrize("action", ["withdraw", "erase"])
def test_nor_while_a_file_with_no_game_may_be_this_ones(action):
    inbox = Inbox(NAMES[:2])
    inbox.drop({"neclara.jpg": photo_with_a_location()})
    assert "ar putea fi" in leave(inbox, action)[1]
    assert ("neclara.jpg" in all_kept(), inbox.game().state.history) == (True, [])


@pytest.mark.parametrize("action", ["withdraw", "erase"])
def test_the_winner_who_leaves_has_still_won(action):
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=last_link(inbox.pairings[0], "A"))
    assert "({}–{}): S-a terminat".format(*SCORES) in leave(inbox, action)[0]
    assert (result_of(inbox), inbox.game().state.game) == ((SCORES, WINNER, True), GAME)


def test_an_unfinished_game_is_awarded_with_its_moves():
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=typed(inbox, HALF))
    assert f"o câștigă {inbox.pairings[0].b}" in leave(inbox, "withdraw", Player.A)[0]
    assert result_of(inbox) == (HALF_SCORES, Player.B, True)


@pytest.mark.parametrize("action", ["withdraw", "erase"])
def test_a_game_that_needs_mending_waits_and_the_question_names_it(action):
    inbox = Inbox(NAMES[:2])
    # The referee stops at this move, so the game does not even look finished.
    turn = GAME.turns[4]
    inbox.drop(text=typed(inbox).replace(f"{turn.move} ", "A1 ZZZ "))
    assert re.search(f"{inbox.pairings[0]} .*Nu se acordă nimănui", leave(inbox, action)[0])
    read_all()
    assert (inbox.pile("doubtful"), inbox.game().state.history) == (inbox.pairings, [])
    on_its_page(inbox, row_4=str(turn), enter="")
    assert result_of(inbox) == (SCORES, WINNER, True)


@pytest.mark.long
def test_erasing_keeps_the_moves_of_copies_that_differ_but_no_photo_or_name():
    inbox = Inbox(NAMES[:2])
    child = inbox.pairings[0].entries[WINNER]
    other = typed(inbox, GAME.rewound(6).pass_turn())
    inbox.drop({f"{child}.png": printed(inbox.pairings[0]), f"{child}.txt": other.encode()})
    leave(inbox, "erase")
    read_all()
    assert "turul 4" in inbox.problems()
    kept = all_kept()
    assert (child.given in kept, '"is_photo": true' in kept, "cut_out" in kept) == (False,) * 3
    on_its_page(inbox, enter="")
    assert result_of(inbox) == (SCORES, WINNER, True)


@pytest.mark.parametrize(
    ("leavers", "winner"), [("A", Player.B), ("B", Player.A), ("AB", HALF.close().result.winner)]
)
def test_a_game_that_waited_and_turns_out_unfinished_is_ended_by_one_press(leavers, winner):
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=slipped(inbox, HALF))
    for player in leavers:
        leave(inbox, "withdraw", Player(player))
    on_its_page(inbox, enter="")
    assert "Un jucător a plecat (1)" in text_of(inbox.get())
    on_its_page(inbox, forfeit="")
    assert result_of(inbox) == (HALF_SCORES, winner, True)


def test_scores_handed_in_without_moves_outlive_the_child_and_are_not_closed_over():
    inbox = Inbox(NAMES[:2])
    sheets.hand_in_jpeg(inbox.pairings[0], "A", photo_with_a_location(), (400, 300))
    read_all()
    assert "Mai întâi verificați" in text_of(preview(inbox, kind="close"))
    leave(inbox, "erase", Player.A)
    read_all()
    assert inbox.pile("doubtful") == inbox.pairings
    on_its_page(inbox, scores="")
    assert result_of(inbox) == ((400, 300), Player.A, True)


@pytest.mark.long
def test_an_unfinished_sheet_handed_in_with_its_running_totals_is_a_game_under_way():
    inbox = Inbox(NAMES[:2])
    (pairing,) = inbox.pairings
    sheets.hand_in_jpeg(pairing, "A", as_jpeg(printed(pairing, HALF)), HALF_SCORES)
    read_all()
    assert inbox.pile("missing") == [pairing]
    leave(inbox, "erase", Player.B)
    assert result_of(inbox) == (HALF_SCORES, Player.A, True)


def test_a_copy_that_was_dealt_with_does_not_bring_back_moves_that_a_ruling_took_away():
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=typed(inbox))
    inbox.accept_all()
    inbox.drop(text=last_link(inbox.pairings[0], "B"))
    give(inbox, preview(inbox, kind="replay", turn=8))
    give(inbox, preview(inbox, kind="close"))
    assert result_of(inbox)[0] == HALF_SCORES


@pytest.mark.parametrize("ending", ["withdraw", "close"])
def test_a_sheet_that_comes_after_the_arbiters_ending_is_shown_and_can_replace_it(ending):
    inbox = Inbox(NAMES[:2])
    if ending == "close":
        give(inbox, preview(inbox, kind="close"))
    else:
        leave(inbox, "withdraw")
    inbox.drop(text=typed(inbox))
    assert (inbox.pile("doubtful"), inbox.pile("ready")) == (inbox.pairings, [])
    assert "De verificat (1)" in text_of(inbox.get())
    assert ("a mai sosit ceva" in text_of(inbox.get("standings/"))) == (ending == "withdraw")
    on_its_page(inbox, enter="")
    assert (result_of(inbox), inbox.pile("doubtful")) == ((SCORES, WINNER, True), [])


def test_a_game_to_look_at_is_not_also_missing():
    inbox = Inbox()
    inbox.drop(text=slipped(inbox, HALF))
    first, second = inbox.pairings
    assert (inbox.pile("doubtful"), inbox.pile("missing")) == ([first], [second])


def test_archiving_counts_what_is_ready_and_takes_no_result_afterwards():
    inbox = Inbox()
    inbox.drop(text=typed(inbox))
    assert "1 partidă este terminată" in text_of(inbox.get("archive/"))
    inbox.post("archive/")
    assert result_of(inbox) == (SCORES, WINNER, True)
    game, unplayed = inbox.game(), inbox.game(1)
    events = len(game.state.history)
    assert "este arhivat" in text_of(preview(inbox, kind="award", player="B", events=events))
    inbox.post(unplayed.at_desk, scores="", A=300, B=310, version=0)
    assert (len(game.state.history), unplayed.state.game.result) == (events, None)
    assert "rule/" not in inbox.client.get(game.url("arbiter")).text


def test_erasing_the_runner_up_keeps_the_places_unless_another_round_is_played():
    def places():
        return {entry.pk: row.place for entry, row in standings_by_group(inbox.contest)[0]}

    inbox = Inbox()
    inbox.accept_scores()
    before = places()
    (second,) = (number for number, place in before.items() if place == 2)
    inbox.post(f"players/{second}/erase/")
    assert places() == before
    inbox.start().accept_scores()
    assert (places()[second], sorted(places().values())) == (0, [0, 1, 2, 3])


def test_erasing_keeps_another_pairs_files_and_nothing_of_the_childs_own():
    inbox = Inbox()
    own, other = inbox.pairings
    inbox.drop({"own.txt": typed(inbox).encode(), "alta.txt": typed(inbox, UNFINISHED, 1).encode()})
    inbox.accept_all()
    begun = Game.start(TileString(other.string)).pass_turn()
    inbox.post(inbox.drop_path, text=typed(inbox, begun, 1))
    inbox.post(inbox.drop_path, text=typed(inbox, HALF))
    assert "au fost șterse" in leave(inbox, "erase", Player.A)[1]
    read_all()
    assert "alta.txt" in text_of(inbox.get("inbox/"))
    assert "Tur 1 (" in text_of(inbox.get())
    assert (own.a.given in all_kept(), "ALIPEAI" in all_kept()) == (False, False)
