"""A chat of 5 MB in every container, read and refereed: `uv run benchmarks/containers.py`."""

import io
import random
import sys
import time
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from sirag.door.sources import read_source
from sirag.referee import check
from sirag.words import shelf
from tests.door.writers import WRITERS
from tests.samples import played
from tests.typists import CHATTER

SIZE = 5_000_000
GAME = played()
WORDS = shelf.common_words().text().decode().lower().split()


def conversation(count, words_in_each):
    """A game spread through talk in which no two messages are alike, and a tenth is tricky."""
    rng, names = random.Random(1), {"A": "Ana", "B": "Bogdan"}
    said = [("Ana", f"Șir: {GAME.string}")]
    for turn in GAME.turns:
        for _ in range(count // len(GAME.turns)):
            lines = (
                " ".join(
                    [rng.choice(CHATTER if rng.random() < 0.1 else WORDS), *rng.choices(WORDS, k=3)]
                )
                for _ in range(words_in_each // 4)
            )
            said.append((rng.choice(["Ana", "Bogdan"]), "\n".join(lines)))
        said.append((names[turn.player], str(turn)))
    return said


def unpacked_size(data):
    if not data.startswith(b"PK"):
        return len(data)
    return sum(one.file_size for one in zipfile.ZipFile(io.BytesIO(data)).infolist())


def export(name):
    """One letter quotes all before it, so there the messages grow longer and not more."""
    if name.startswith("mail-"):
        size = len(WRITERS[name](conversation(62, 400)))
        return WRITERS[name](conversation(62, 400 * SIZE // size))
    size = unpacked_size(WRITERS[name](conversation(3100, 4)))
    return WRITERS[name](conversation(3100 * SIZE // size, 4))


def main(names):
    for name in names or [one for one in WRITERS if one != "mail-with-a-chat"]:
        data, start = export(name), time.process_time()
        source = read_source(data)
        read = time.process_time() - start
        report = check(source)
        print(
            f"{name:28} {unpacked_size(data) / 1e6:.1f} MB, {len(source.messages):6} messages: "
            f"{read:.2f} s to read, {time.process_time() - start:.2f} s in all",
            flush=True,
        )
        assert report.record.game == GAME, report.findings


if __name__ == "__main__":
    main(sys.argv[1:])
