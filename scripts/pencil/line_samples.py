"""Cut-outs to train on: whole lines of a notebook or a table, and lines of a form's string."""

from functools import cache
from string import ascii_uppercase

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scripts.pencil.hands import Hand, Stroke, crossing_out
from scripts.pencil.samples import Darkness, Sample, Samples
from scripts.pencil.typefaces import typefaces
from sirag.pencil.cutouts import CROSSED_OUT, GAP, HEIGHT, LINE_STRETCH, Kind
from sirag.rules import FRSC

_WIDTH, _PAD = 320, 24
_TILES = FRSC.tiles + "??" + 2 * "BFGHJXZ"
_PUNCTUATION = (
    [[(0, 0.42), (0.05, 0.48)]],
    [[(0.08, 0.4), (0, 0.65)]],
    [[(0, 0.05), (0.45, 0.03)]],
    [[(0, 0.42), (0.05, 0.48)], [(0, -0.1), (0.05, -0.05)]],
)


class LineSamples(Samples):
    """With the cells and the squares too."""

    def some(self) -> dict[Kind, list[Sample]]:
        return super().some() | {
            Kind.LINE: self._lines(4) + self._lines(4),
            Kind.STRING: self._string(2),
        }

    def _lines(self, count: int) -> list[Sample]:
        rng, hand = self._rng, self._hand()
        hand.stretch *= LINE_STRETCH * rng.uniform(0.85, 1.15)
        hand.shake *= rng.choice((1, 1, 1.3))
        if rng.random() < 0.08:
            hand.small_letters = hand.joins = True
        height = rng.uniform(11.5, 18.5)
        pitch = height * rng.uniform(1.3, 2.6)
        middles = _PAD + pitch * np.arange(count)
        paper = np.zeros((round(middles[-1]) + _PAD, _WIDTH), np.float32)
        is_table = rng.random() < 0.3
        self._rule(paper, middles, pitch, is_table)
        strokes, labels = [], []
        for middle in middles:
            written, label = self._line(hand, middle, height, paper, is_table)
            strokes += written
            labels.append(label)
        return _cut(self._photographed(paper, strokes), middles, labels)

    def _rule(self, paper: Darkness, middles: np.ndarray, pitch: float, is_table: bool) -> None:
        rng = self._rng
        if is_table:
            paper[(middles - pitch / 2).clip(0).astype(int)] = rng.uniform(0.1, 0.95)
        elif rng.random() < 0.85:
            side, darkness = pitch / rng.choice((1, 2, 2, 1.7)), rng.uniform(0.05, 0.45)
            paper[np.arange(rng.uniform(0, side), len(paper), side).astype(int)] = darkness
            if rng.random() < 0.7:
                across = np.arange(rng.uniform(0, side), _WIDTH, side * LINE_STRETCH)
                paper[:, across.astype(int)] = darkness * rng.uniform(0.9, 1.4)

    def _line(
        self, hand: Hand, middle: float, height: float, paper: Darkness, is_table: bool
    ) -> tuple[list[Stroke], str]:
        rng, strokes, words = self._rng, [], []
        x, column, is_crossed = rng.uniform(2, 20), rng.randrange(5), rng.random() < 0.04
        start, usual_gap = x, height * (hand.gap * hand.stretch + rng.uniform(0.3, 1))
        band = paper[round(middle) - HEIGHT // 2 :][:HEIGHT]
        while True:
            column = (column + 1 + (column == 2 and rng.random() < 0.7)) % 5
            text, size = self._text(column) or "PAS", height * rng.gauss(1, 0.06)
            text = text[: int((_WIDTH - x) / (0.75 * size * hand.stretch))]
            if not text or x > _WIDTH - 24:
                break
            y = middle + rng.gauss(0, 1.4)
            if is_table and text.isdigit() and rng.random() < 0.4:
                written, width = [], self._print_number(band, text, x, size * rng.uniform(0.6, 1))
            else:
                room = min(_WIDTH - x - 2, size * len(text) * rng.uniform(0.65, 2.5))
                written, width = hand.write(text, size, room)
            if not is_crossed and rng.random() < 0.01:
                written, text = written + crossing_out(-2, width + 2, 0, size, rng), CROSSED_OUT
            if rng.random() < 0.1:
                sign = np.float32(rng.choice(_PUNCTUATION)) * size + np.float32((width + 4, 0))
                written, width = [*written, *sign], float(sign[..., 0].max())
            strokes += [stroke + np.float32((x, y)) for stroke in written]
            words.append(CROSSED_OUT if is_crossed else text)
            gap = usual_gap * rng.uniform(0.7, 1.4) if rng.random() < 0.9 else rng.uniform(25, 60)
            if is_table or rng.random() < 0.04:
                gap *= rng.uniform(0.15, 1)
                line = round(x + width + gap * rng.uniform(0.2, 0.8))
                band[:, line : line + rng.randint(1, 3)] = rng.uniform(0.2, 0.9)
            x += width + gap
        if is_crossed:
            strokes += crossing_out(start - 2, min(x, _WIDTH), middle, height, rng)
        return strokes, GAP.join(words)

    def _print_number(self, band: Darkness, text: str, x: float, height: float) -> float:
        face, start = self._rng.choice(typefaces()), x
        for digit in text:
            shape = _scaled(face, digit, height, LINE_STRETCH)
            _stamp(band, shape, x + shape.shape[1] / 2, HEIGHT / 2)
            x += shape.shape[1] + 1.5
        return x - start

    def _string(self, count: int) -> list[Sample]:
        rng, hand, face = self._rng, self._hand(), self._rng.choice(typefaces())
        hand.small_letters = hand.romanian = False
        height, stretch = rng.uniform(11, 19), LINE_STRETCH * rng.uniform(0.85, 1.12)
        step, pitch = height * stretch * rng.uniform(0.95, 2.1), height * rng.uniform(1.6, 3.2)
        middles = _PAD + pitch * np.arange(count) + rng.gauss(0, 0.5)
        paper = np.zeros((round(middles[-1]) + _PAD, _WIDTH), np.float32)
        xs = np.arange(rng.uniform(0.5, 1) * step, _WIDTH - step / 2, step)
        is_by_hand, is_boxed = rng.random() < 0.12, rng.random() < 0.4
        lean, reach = rng.uniform(0.3, 0.75) * rng.choice((1, 1, 1, -1)), rng.uniform(0.5, 0.85)
        below, strokes, labels = rng.uniform(0.65, 1.05), [], []
        for middle in middles:
            tiles = rng.choices(_TILES if rng.random() < 0.9 else ascii_uppercase, k=len(xs))
            struck, y = rng.choice((0, 0.7, 0.9, 0.9, 1)), middle + rng.gauss(0, 1.5)
            for x, tile in zip(xs, tiles, strict=True):
                if is_by_hand:
                    written, width = hand.write(tile, height, step * 0.8)
                    strokes += [stroke + np.float32((x - width / 2, y)) for stroke in written]
                else:
                    _stamp(paper, _scaled(face, tile, height, stretch), x, y)
                ends = np.float32([(-lean * stretch, reach), (lean * stretch, -reach)]) * height
                under = np.float32([(-step / 2, below * height), (step / 2, below * height)])
                for stroke, chance in ((ends, struck), (under, 2 * struck)):
                    if rng.random() < chance:
                        wobble = [[rng.gauss(0, 1.5), rng.gauss(0, 1)] for _end in stroke]
                        strokes.append(stroke + np.float32(wobble) + np.float32((x, y)))
            labels.append("".join(tiles))
        paper *= rng.uniform(0.6, 1)
        if is_boxed:
            darkness, thickness = rng.uniform(0.2, 0.95), rng.randint(1, 3)
            for x in (np.r_[xs, xs[-1] + step] - step / 2).astype(int):
                paper[:, x : x + thickness] = darkness
            for y in (np.r_[middles, middles[-1] + pitch] - pitch / 2).clip(0).astype(int):
                paper[y : y + thickness] = darkness
        return _cut(self._photographed(paper, strokes, thinner=0.85), middles, labels)


def _cut(photo: Darkness, middles: np.ndarray, labels: list[str]) -> list[Sample]:
    tops = middles.round().astype(int) - HEIGHT // 2
    return [(photo[top : top + HEIGHT], label) for top, label in zip(tops, labels, strict=True)]


@cache
def _shape(face: str, character: str) -> tuple[Darkness, int]:
    """With the height of the typeface's capitals."""
    font, picture = ImageFont.truetype(face, 48), Image.new("L", (96, 96))
    ImageDraw.Draw(picture).text((16, 8), character, 255, font)
    _left, top, _right, foot = font.getbbox("H")
    return np.asarray(picture.crop(picture.getbbox()), np.float32) / 255, foot - top


def _scaled(face: str, character: str, height: float, stretch: float) -> Darkness:
    shape, capital = _shape(face, character)
    scale = height / capital
    size = max(2, round(shape.shape[1] * scale * stretch)), max(2, round(len(shape) * scale))
    return cv2.resize(shape, size, interpolation=cv2.INTER_AREA)


def _stamp(paper: Darkness, shape: Darkness, x: float, y: float) -> None:
    left, top = max(0, round(x - shape.shape[1] / 2)), max(0, round(y - len(shape) / 2))
    place = paper[top : top + len(shape), left : left + shape.shape[1]]
    np.maximum(place, shape[: len(place), : place.shape[1]], out=place)
