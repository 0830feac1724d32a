"""Makes photos of filled-in sheets, in hands that the recogniser has never seen.

    uv run python -m scripts.pencil.photos writers.jsonl.xz LOC FOLDER [--count 102] [--seed 0]

FOLDER/expected.jsonl says what is written on each. Half are on the sheet of Sirag 0.1, which is
drawn by that version, out of Git's history. With `--paper form` or `--paper notebook`, they are
on papers that are drawn by lot.
"""

import argparse
import io
import json
import os
import random
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from PIL import Image

from scripts.pencil import forms, notebooks
from scripts.pencil.camera import Camera
from scripts.pencil.forms import Form
from scripts.pencil.hands import HELD_OUT, Glyphs, Hand, pooled, read_writers
from scripts.pencil.notebooks import notebook_page
from scripts.pencil.paper_games import SLIPS, PaperGame, play
from scripts.pencil.scribe import PENCIL, Scribe
from scripts.pencil.typefaces import typefaces
from sirag.notation import Record, write_game_file
from sirag.rules import Player
from sirag.sheet import draw_sheet
from sirag.sheet.layout import CURRENT, first_layout
from sirag.words import WordList, find_list

ROUGH = (
    "small letters",
    "joined letters",
    "across lines",
    "black and white",
    "fold",
    "half missing",
)
_QUIRKS = {"sirag": (), "form": forms.QUIRKS, "notebook": notebooks.QUIRKS}
_FIRST_RELEASE = "0a44518"
_PENS = (
    (PENCIL,) * 3,
    ((135, 135, 140),) * 3,
    ((35, 50, 140),) * 3,
    ((200, 45, 50), (45, 85, 180), PENCIL),
    ((25, 25, 30),) * 3,
)


def unseen_writers(path: Path) -> list[Glyphs]:
    """Those with most of the capitals. What one lacks is lent by the others."""
    held_out = [glyphs for name, glyphs in read_writers(path).items() if name[:3] in HELD_OUT]
    rng = random.Random(0)
    pool = pooled(held_out, rng)
    return [
        {character: rng.sample(samples, 2) for character, samples in pool.items()} | glyphs
        for glyphs in held_out
        if sum(map(str.isupper, glyphs)) >= 20
    ]


def _first_sheet(record: Record, release: Path) -> bytes:
    (release / "game.txt").write_text(write_game_file(record), "utf-8")
    command = [sys.executable, "-m", "sirag", "sheet", "game.txt", "-o", "sheet.png"]
    environment = os.environ | {"PYTHONPATH": str(release / "src")}
    subprocess.run(command, cwd=release, env=environment, capture_output=True, check=False)
    return (release / "sheet.png").read_bytes()


def scribe_for(glyphs: Glyphs, rng: random.Random, row: float, case: str) -> Scribe:
    joins = case == "joined letters"
    hand = Hand(
        glyphs,
        rng,
        slant=rng.uniform(-0.12, 0.25),
        stretch=rng.uniform(0.8, 1.1),
        gap=0.05 if joins else rng.uniform(0.1, 0.28),
        shake=0.05,
        small_letters=joins or case == "small letters",
        joins=joins,
        romanian=rng.random() < 0.5,
    )
    strays = case == "across lines"
    return Scribe(
        hand,
        height=row * (rng.uniform(0.8, 1) if strays else rng.uniform(0.52, 0.76)),
        pen=rng.uniform(0.25, 0.55),
        stray=row * (0.13 if strays else rng.uniform(0.03, 0.09)),
        drift=row * (rng.choice((-0.25, 0.3)) if strays else rng.uniform(-0.08, 0.12)),
        colours=rng.choice(_PENS),
    )


def camera_for(rng: random.Random, case: str) -> Camera:
    return Camera(
        rng,
        width=rng.choice((1600, 1600, 1600, 2400)),
        tilt=rng.uniform(0.01, 0.06),
        curl=rng.uniform(0, 0.01),
        shadow=rng.uniform(0, 0.55),
        blur=rng.uniform(0.3, 0.9),
        quality=rng.randint(55, 85),
        quarter_turns=rng.choice((0, 0, 0, 1, 2, 3)),
        is_folded=case == "fold",
        seen_from=rng.choice((0.38, 0.38, -0.5)) if case == "half missing" else 0,
    )


def make(
    number: int, case: str, glyphs: Glyphs, words: WordList, release: Path
) -> tuple[bytes, dict[str, object]]:
    rng = random.Random(number)
    slip = SLIPS[number // 3 % len(SLIPS)] if number % 3 == 0 else ""
    is_first = rng.random() < 0.5
    layout = first_layout(0) if is_first else CURRENT
    most_turns = rng.randint(8, 24) if rng.random() < 0.2 else 2 * layout.rows - 2
    paper = play(words, rng, slip, most_turns)
    printed = paper.game.rewound(rng.randint(1, 4) if rng.random() < 0.15 else 0)
    record = Record(printed, {Player.A: "Ana", Player.B: "Bogdan"})
    sheet = _first_sheet(record, release) if is_first else draw_sheet(record, "png")
    halves = paper.halves(len(printed.turns))
    has_totals = rng.random() < 0.6
    if not has_totals:
        halves = [[line and line._replace(total=None) for line in half] for half in halves]
    scribe = scribe_for(glyphs, rng, layout.turns.heights[-1], case)
    page = scribe.fill(sheet, layout, halves, paper.game, printed)
    if case == "black and white":
        grey = page.convert("L").point(lambda level: 255 * (level / 255) ** 1.5)
        page = Image.merge("RGB", [grey] * 3)
    facts = _facts(paper, slip) | {"case": case, "printed": len(printed.turns)}
    return camera_for(rng, case).photo(page), facts | {"sheet": "first" if is_first else "current"}


def make_other(
    number: int, case: str, glyphs: Glyphs, words: WordList, kind: str
) -> tuple[bytes, dict[str, object]]:
    rng = random.Random(number)
    slip = SLIPS[number // 3 % len(SLIPS)] if number % 3 == 0 else ""
    paper = play(words, rng, slip, rng.randint(6, 24) if rng.random() < 0.2 else 44)
    if kind == "form":
        form = Form(rng, max(map(len, paper.halves())), rng.choice(typefaces()), case)
        page = form.filled(paper, scribe_for(glyphs, rng, min(form.row_height, 7.2), case))
    else:
        page = notebook_page(paper, scribe_for(glyphs, rng, 7, case), rng, case)
    facts = _facts(paper, slip) | {"case": case, "printed": 0, "sheet": kind}
    return camera_for(rng, case).photo(page), facts


def _facts(paper: PaperGame, slip: str) -> dict[str, object]:
    return {
        "string": str(paper.game.string),
        "rows": [
            (line.position, turn.word or line.word, line.score, line.letters)
            for line, turn in zip(paper.lines, paper.game.turns, strict=True)
        ],
        "slip": slip if paper.slip_at is not None else "",
        "slip_at": paper.slip_at,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("writers", type=Path)
    parser.add_argument("words")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=102)
    parser.add_argument("--rough", type=int, default=6, help="photos of each rough case")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--paper", choices=_QUIRKS, default="sirag")
    options = parser.parse_args()
    writers, words = unseen_writers(options.writers), find_list(options.words)
    rough = [case for case in (*ROUGH, *_QUIRKS[options.paper]) for _ in range(options.rough)]
    cases = ["ordinary"] * options.count + rough
    options.folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", _FIRST_RELEASE, "src"])
    with tempfile.TemporaryDirectory() as release, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(release, filter="data")
        with (options.folder / "expected.jsonl").open("w", buffering=1) as expected:
            for number, case in enumerate(cases, options.seed):
                glyphs = random.Random(-number).choice(writers)
                if options.paper == "sirag":
                    photo, facts = make(number, case, glyphs, words, Path(release))
                else:
                    photo, facts = make_other(number, case, glyphs, words, options.paper)
                (options.folder / f"{number}.jpg").write_bytes(photo)
                print(json.dumps({"file": f"{number}.jpg", **facts}), file=expected)
    print(f"{len(cases)} photos, by {len(writers)} writers")


if __name__ == "__main__":
    main()
