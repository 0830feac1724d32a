"""Real people's pen strokes, set as lines of text in a hand with habits of its own."""

import json
import lzma
import math
import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Stroke = NDArray[np.float32]
"""Points, as rows of x and y. y runs downwards."""
Glyphs = dict[str, list[list[Stroke]]]
"""The samples of each character, each about 1 high."""

HELD_OUT = ("aga", "imp", "pri")
"""The contributors whom training never sees."""

# Where a character's top and foot stand, when a capital runs from 0 to 1.
_EXTENTS = (
    dict.fromkeys("acemnorsuvwxz", (0.35, 1.0))
    | dict.fromkeys("gpqy", (0.35, 1.35))
    | {"i": (0.15, 1.0), "j": (0.15, 1.35), "f": (0.0, 1.15), "+": (0.2, 0.85)}
)


def read_writers(path: Path) -> dict[str, Glyphs]:
    with lzma.open(path) as lines:
        return {
            writer["writer"]: {
                character: [[_points(stroke) / 99 for stroke in sample] for sample in samples]
                for character, samples in writer["glyphs"].items()
            }
            for writer in map(json.loads, lines)
        }


def pooled(writers: list[Glyphs], rng: random.Random) -> Glyphs:
    """A writer with many samples weighs more than one with few, but not in proportion."""
    pool: Glyphs = defaultdict(list)
    for glyphs in writers:
        for character, samples in glyphs.items():
            share = round(6 * math.sqrt(len(samples)))
            pool[character] += samples + rng.choices(samples, k=max(0, share - len(samples)))
    return dict(pool)


def _points(numbers: list[float]) -> Stroke:
    return np.array(numbers, np.float32).reshape(-1, 2)


def ring(x: float, y: float, across: float, down: float, rng: random.Random) -> Stroke:
    angles = rng.uniform(0, 7) + np.linspace(0, rng.uniform(5.8, 6.9), 18)
    drift = np.linspace(1, rng.uniform(0.9, 1.1), 18)
    points = x + across * drift * np.cos(angles), y + down * drift * np.sin(angles)
    return np.stack(points, 1).astype(np.float32)


def crossing_out(
    left: float, right: float, middle: float, height: float, rng: random.Random
) -> list[Stroke]:
    def level(spread: float) -> float:
        return middle + height * rng.uniform(-spread, spread)

    manner = rng.random()
    if manner < 0.65:
        count = rng.choice((1, 1, 1, 2, 2, 3))
        return [
            _points([left, level(0.25), (left + right) / 2, level(0.2), right, level(0.25)])
            for _ in range(count)
        ]
    if manner < 0.75:
        top, foot = middle - height / 2, middle + height / 2
        return [_points([left, top, right, foot]), _points([left, foot, right, top])]
    xs = np.linspace(left, right, max(5, int((right - left) / height * rng.uniform(2, 7))))
    zigzag = [(x, level(0.12) + height * (at % 2 - 0.5) * 0.8) for at, x in enumerate(xs)]
    return [np.array(zigzag, np.float32)]


@dataclass
class Hand:
    glyphs: Glyphs
    rng: random.Random
    slant: float = 0.0
    stretch: float = 1.0
    gap: float = 0.15
    shake: float = 0.06
    """How much one letter differs from the next in size, tilt and place."""
    small_letters: bool = False
    joins: bool = False
    romanian: bool = False
    """1 with a long upstroke, crossed 7 and Z, and diacritics."""

    def write(self, text: str, height: float, room: float) -> tuple[list[Stroke], float]:
        """The strokes, from x = 0 and around y = 0, and their width, squeezed to fit the room."""
        rng, strokes, x = self.rng, [], 0.0
        for character in text.lower() if self.small_letters else text:
            glyph, width = self._glyph(character)
            glyph = [stroke + np.float32((x, 0)) for stroke in glyph]
            if self.joins and strokes and character.isalpha() and rng.random() < 0.8:
                strokes.append(np.stack([strokes[-1][-1], np.float32((x, 0.85)), glyph[0][0]]))
            strokes += glyph
            x += width + self.gap * rng.uniform(0.4, 1.6)
        natural = max(x - self.gap, 0.1) * height * self.stretch
        across = height * self.stretch * min(1, room / natural)
        down = height * min(1, room / natural) ** 0.25
        shape = np.float32([[across, 0], [-self.slant * across, down]])
        return [(stroke - np.float32((0, 0.5))) @ shape for stroke in strokes], min(natural, room)

    def _glyph(self, character: str) -> tuple[list[Stroke], float]:
        rng, shake = self.rng, self.shake
        sample = rng.choice(self.glyphs[character])
        if self.romanian:
            sample = [*sample, *self._flourishes(character, sample)]
        points = np.concatenate(sample)
        top, foot = _EXTENTS.get(character, (0.0, 1.0))
        size = (foot - top) * rng.gauss(1, shake)
        if character.islower():
            size /= max(float(points[:, 1].max()), 0.6)
        x, y = points[:, 0] - 0.4, points[:, 1] - 0.5
        bend = [rng.gauss(0, shake) for _ in range(8)]
        across = x * (1 + 1.5 * bend[0]) + y * (bend[1] + 2 * bend[2] * y + 3 * bend[3] * x)
        down = y + x * (bend[4] + 3 * bend[5] * y) + 2 * bend[6] * (y * y - 0.25)
        across = (across - across.min()) * size
        points = np.stack([across, (down + 0.5) * size + top + 0.7 * bend[7]], 1)
        ends = np.cumsum([len(stroke) for stroke in sample]).tolist()
        strokes = [points[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        return strokes, max(float(across.max()), 0.12)

    def _flourishes(self, character: str, sample: list[Stroke]) -> list[Stroke]:
        rng, points = self.rng, np.concatenate(sample)
        middle = float(points[:, 0].max()) / 2
        if character == "1" and len(sample) == 1 and middle < 0.15:
            x, y = points[points[:, 1].argmin()]
            return [_points([x - rng.uniform(0.25, 0.5), y + rng.uniform(0.3, 0.7), x, y])]
        if character in "7Zz" and len(sample) == 1:
            x, y = middle + 0.1 * (character == "7"), rng.uniform(0.45, 0.6)
            return [_points([x - 0.25, y, x + 0.25, y + rng.uniform(-0.08, 0.05)])]
        if character in "AIai" and rng.random() < 0.15:
            tip = -0.1 if character in "Aa" and rng.random() < 0.7 else -0.36
            return [_points([middle - 0.17, -0.23, middle, tip, middle + 0.17, -0.23])]
        if character in "STst" and rng.random() < 0.15:
            return [_points([middle + 0.03, 1.08, middle - 0.06, 1.3])]
        return []
