import pytest

from sirag.engine import compiling, graph_building
from sirag.engine.finder import Finder
from sirag.engine.generating import generate
from sirag.engine.packing import packed
from sirag.engine.search import solve
from sirag.engine.shortlist import best_for_each_choice
from sirag.language import Unusable
from sirag.rules import Board
from sirag.words import WordList, shelf
from tests.samples import played

DAMAGES = {
    "emptied": lambda data: b"",
    "cut": lambda data: data[: len(data) // 16 * 8],
    "cut anywhere": lambda data: data[:-3],
    "one bit": lambda data: data[:9] + bytes([data[9] ^ 1]) + data[10:],
    "zeroed": lambda data: bytes(len(data)),
}


@pytest.fixture
def graphs(tmp_path, monkeypatch):
    monkeypatch.setattr(graph_building, "cache_folder", lambda: tmp_path)
    return tmp_path


def placements(words):
    return sorted(Finder.of(words).placements(packed(Board().squares), packed("VENITUL")).tolist())


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_graph_is_built_again(graphs, damage):
    words = WordList.of(["TIV", "VENIT", "VIN"], "club")
    found = placements(words)
    (file,) = graphs.iterdir()
    sound = file.read_bytes()
    file.write_bytes(DAMAGES[damage](sound))
    assert (len(found), placements(words), file.read_bytes()) == (11, found, sound)


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", DAMAGES)
def test_damaged_code_is_compiled_again_and_sound_code_is_not(tmp_path, damage, ending):
    file, fillings = tmp_path / "code" / "engine" / f"generate.{ending}", []

    def fill():
        file.parent.mkdir(parents=True)
        fillings.append(file.write_bytes(bytes(range(64))))

    for _run in range(2):
        compiling.keep_sound(tmp_path / "code", fill)
    file.write_bytes(DAMAGES[damage](file.read_bytes()))
    compiling.keep_sound(tmp_path / "code", fill)
    assert (len(fillings), file.read_bytes()) == (2, bytes(range(64)))


def test_once_the_cache_is_filled_a_search_neither_compiles_nor_builds(graphs, monkeypatch):
    Finder.decent(shelf.built_in())
    monkeypatch.delattr(graph_building, "build")
    assert solve(Finder.decent(shelf.built_in()), played(count=2), 0).move.word
    for function in (generate, best_for_each_choice, graph_building._add_paths):
        assert (len(function.stats.cache_hits), len(function.stats.cache_misses)) == (1, 0)


def test_a_list_that_would_take_too_much_memory_to_sort_is_refused():
    with pytest.raises(Unusable):
        graph_building.build(b"AAAAAAAAAAAAAAA\n" * 140_000, lambda _done: None)
