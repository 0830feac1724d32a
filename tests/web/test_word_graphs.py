"""A game's word list, as a phone gets it."""

from sirag.pocket import site
from sirag.pocket.word_files import coachs_graph, coachs_name
from sirag.pocket.word_graph import word_graph
from sirag.web.wordlists import store
from sirag.words import WordList
from tests.web.games import Online


def test_the_built_in_list_is_the_pockets_own_file():
    graph = f"/pocket/{site.word_file_name()}"
    assert Online().seen_by("A")["words"] == {"name": "", "isStrict": False, "graph": graph}


def test_an_added_list_is_served_as_a_graph_that_a_phone_keeps(client):
    club = WordList.of(["VENIT", "VIN"], "pentru-graf")
    words = Online(word_list=store.add(club)).seen_by("A")["words"]
    assert (words["name"], words["isStrict"]) == ("pentru-graf", True)
    answer = client.get(words["graph"])
    assert (answer.content, "immutable" in answer["Cache-Control"]) == (word_graph(club), True)
    assert client.get(coachs_name(words["graph"])).content == coachs_graph(club)


def test_a_phone_gets_no_list_while_its_contest_forbids_look_ups():
    game = Online(may_look_up=False)
    assert [game.seen_by(role)["words"]["graph"] for role in ("A", "viewer")] == ["", ""]
    assert game.do("A", "resign")["words"]["graph"] == ""
    game.do("A", "confirm")
    assert game.do("B", "confirm")["words"]["graph"]
