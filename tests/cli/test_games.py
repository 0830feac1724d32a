import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.samples import GAMES, MESSAGES, STRING, assert_holds, game_path, game_text, twin


@pytest.fixture
def file(tmp_path, sirag):
    path = tmp_path / "joc.txt"
    assert sirag("new", path, "--string", STRING, "Ana", "Bogdan")[0] == 0
    return path


def test_check_prints_an_object_a_line_in_order(sirag):
    status, out, _ = sirag("check", *map(game_path, GAMES), "--json")
    assert status == 0
    for name, line in zip(GAMES, out.splitlines(), strict=True):
        assert_holds(json.loads(line), twin(name))


def test_a_whole_game_move_by_move(sirag, file):
    for turn in twin("rulebook")["turns"]:
        status, out, _ = sirag("move", file, f"{turn['position']} {turn['word']}")
        assert (status, out) == (0, turn["message"] + "\n")
    assert file.read_text("utf-8") == game_text("rulebook")
    assert "A câștigat Ana" in sirag("check", file)[1]


@pytest.mark.parametrize("move", ["A1 VENIT", "H4 VENIT 38", "salut", "H7 ZI"])
def test_a_refused_move_changes_nothing(sirag, file, move):
    before = file.read_bytes()
    status, out, err = sirag("move", file, move)
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert file.read_bytes() == before


def test_a_full_disk_leaves_the_file_whole(sirag, file, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    status, _, err = sirag("move", file, "H4 VENIT")
    assert (status, file.read_bytes(), list(file.parent.iterdir())) == (2, before, [file])
    assert "Discul este plin" in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_move_keeps_the_files_encoding_and_line_ends(sirag, file, encoding):
    file.write_bytes(f"Şir: {STRING}\r\nA: Ştefan".encode(encoding))
    assert sirag("move", file, "h4", "venit")[0] == 0
    assert file.read_bytes().decode(encoding).endswith(f"A: Ştefan\r\n{MESSAGES[0]}\r\n")


def test_a_pass_comes_with_a_warning(sirag, file):
    status, out, err = sirag("move", file, "pas")
    assert (status, out) == (0, "Tur 1. PAS 0. INETCUV\n")
    assert "Șase pasuri la rând" in err


def test_the_same_seed_gives_the_same_string(sirag, tmp_path):
    first, second, third = (sirag("new", tmp_path / str(n), "--seed", n // 2)[1] for n in range(3))
    assert first == second != third


@pytest.mark.parametrize(
    "arguments",
    [
        ("new", "joc.txt"),
        ("new", "alt.txt", "Ana"),
        ("new", "alt.txt", "--string", "ABC"),
        ("new", "nicaieri/alt.txt"),
        ("check", "alt.txt"),
        ("check", "."),
        ("check",),
        ("check", "joc.txt", "--nimic"),
        ("sheet", "joc.txt", "-o", "fisa.doc"),
        ("nimic",),
    ],
)
def test_an_unusable_call_gets_one_sentence(sirag, file, monkeypatch, arguments):
    monkeypatch.chdir(file.parent)
    status, out, err = sirag(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert list(file.parent.iterdir()) == [file]


def test_the_status_is_the_highest_and_a_bad_file_keeps_its_line(sirag, file):
    status, out, _ = sirag("check", file.with_name("alt.txt"), file, "--json")
    first, second = map(json.loads, out.splitlines())
    assert (status, "error" in first, second["next"]) == (2, True, "A")


@pytest.mark.parametrize(
    ("form", "start"), [("pdf", b"%PDF"), ("png", b"\x89PNG"), ("svg", b"<svg")]
)
def test_sheet(sirag, file, form, start):
    assert sirag("sheet", file, "-o", file.with_suffix(f".{form}"))[0] == 0
    assert file.with_suffix(f".{form}").read_bytes().startswith(start)


def test_check_reads_standard_input_and_loads_nothing_heavy():
    code = (
        "import sys; from sirag.cli import main; status = main(['check', '-', '--json']);"
        "assert not {'django', 'typst', 'numba', 'numpy', 'PIL'} & set(sys.modules);"
        "sys.exit(status)"
    )
    text = game_text("rulebook").encode()
    done = subprocess.run([sys.executable, "-c", code], input=text, capture_output=True, check=True)
    assert_holds(json.loads(done.stdout), twin("rulebook"))


def test_the_version(sirag):
    assert sirag("--version") == (0, f"sirag {version('sirag')}\n", "")
