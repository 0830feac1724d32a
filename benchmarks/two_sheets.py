"""How well both partners' photos of a game are read together.

    OPENBLAS_NUM_THREADS=1 uv run python -m benchmarks.two_sheets writers.jsonl.xz LOC [--count 6]

Each pair is in two hands that the recogniser has never seen. The reader has only the built-in list.
"""

import argparse
import random
from collections import Counter
from itertools import islice
from pathlib import Path

from PIL import ImageDraw

from scripts.pencil.paper_games import play
from scripts.pencil.photos import camera_for, scribe_for, unseen_writers
from scripts.pencil.scribe import PENCIL, Line
from sirag.engine.finder import Finder
from sirag.notation import Record
from sirag.pencil import read_photos
from sirag.referee import check
from sirag.sheet import draw_sheet
from sirag.sheet.layout import CURRENT, PAGE
from sirag.words import find_list, shelf

CASES = ("alike", "another last move", "a row scribbled over")


def photo_of(game, glyphs, rng, scribbled=None):
    lines = list(map(Line.of, game.turns))
    scribe = scribe_for(glyphs, rng, CURRENT.turns.heights[-1], "ordinary")
    blank = draw_sheet(Record(game.rewound(0)), "png")
    page = scribe.fill(blank, CURRENT, [lines[0::2], lines[1::2]], game, game.rewound(0))
    if scribbled:
        first, _word, last, *_rest = CURRENT.cells(scribbled.number - 1, scribbled.player)
        scale = page.width / PAGE.width
        points = [
            (
                scale * rng.uniform(first.left, last.right),
                scale * rng.uniform(last.top, last.bottom),
            )
            for _point in range(40)
        ]
        ImageDraw.Draw(page).line(points, PENCIL, round(0.4 * scale))
    return camera_for(rng, "ordinary").photo(page)


def tally(case, rng, writers, words):
    game = other = play(words, rng, "", rng.randint(8, 2 * CURRENT.rows - 2)).game
    differences = []
    if case == "another last move":
        before, last = game.rewound(len(game.turns) - 1), game.turns[-1]
        ranked = islice(Finder.of(words).ranked(before)[1], 30)
        other = before.make(rng.choice([one.move for one in ranked if one.move != last.move]))
        differences = [{f"{turn.move} {turn.score}" for turn in (last, other.turns[-1])}]
    scribbled = rng.choice(game.turns) if case == "a row scribbled over" else None
    hands = rng.sample(writers, 2)
    photos = [photo_of(game, hands[0], rng), photo_of(other, hands[1], rng, scribbled)]
    report = check(read_photos(photos), words=shelf.built_in())
    asked = [set(one.expected) for one in report.findings if one.kind == "unsure"]
    is_right = report.record.game in (game, other) and all(one in asked for one in differences)
    needless = len(report.findings) > len(differences)
    return Counter(
        pairs=1,
        right=is_right,
        right_with_a_needless_finding=is_right and needless,
        wrong_in_silence=not is_right and not asked,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("writers", type=Path)
    parser.add_argument("words")
    parser.add_argument("--count", type=int, default=6, help="pairs of each case")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    writers, words = unseen_writers(options.writers), find_list(options.words)
    for case in CASES:
        totals = Counter()
        for number in range(options.seed, options.seed + options.count):
            totals.update(tally(case, random.Random(f"{case} {number}"), writers, words))
        print(f"{case}:", ", ".join(f"{name} {n:d}" for name, n in totals.items()), flush=True)


if __name__ == "__main__":
    main()
