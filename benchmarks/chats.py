"""Reading long chats, and opening a word list, in CPU time: `uv run benchmarks/chats.py`."""

import random
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from sirag.referee import check
from sirag.words import WordList, shelf
from tests.samples import played
from tests.typists import CHATTER, LAYOUTS


def chat(megabytes, layout, tricky):
    """A game spread through chatter in which no two lines are the same.

    A share `tricky` of the lines start with a sample of chatter, half of which look like moves.
    """
    rng, game = random.Random(1), played()
    words = shelf.common_words().text().decode().lower().split()
    lines = [layout.format(name="Ana", text=f"Șir: {game.string}")]
    for turn in game.turns:
        size = 0
        while size < megabytes * 1e6 / len(game.turns):
            opening = rng.choice(CHATTER if rng.random() < tricky else words)
            text = " ".join([opening, *rng.choices(words, k=3)])
            lines.append(layout.format(name=rng.choice(["Ana", "Bogdan"]), text=text))
            size += len(lines[-1].encode()) + 1
        lines.append(layout.format(name="Ana" if turn.player == "A" else "Bogdan", text=turn))
    return "\n".join(lines)


def main():
    for name, layout in (("WhatsApp", LAYOUTS[0]), ("SMS", LAYOUTS[-1])):
        for megabytes, tricky in ((1, 0.1), (5, 0.1), (5, 1)):
            text, start = chat(megabytes, layout, tricky), time.process_time()
            report = check(text)
            print(
                f"{name}, {megabytes} MB, {tricky:.0%} tricky: {time.process_time() - start:.2f} s"
            )
            assert report.record.game == played(), report.findings
    start = time.process_time()
    assert "VENIT" in WordList((shelf.DATA / "built-in.words").read_bytes(), "any")
    print(f"opening a list: {1000 * (time.process_time() - start):.1f} ms")


if __name__ == "__main__":
    main()
