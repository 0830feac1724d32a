"""Photographs a page badly: askew, curled, in a shadow, out of focus, and sent by WhatsApp."""

import io
import random
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

_MESH = 40


@dataclass
class Camera:
    rng: random.Random
    width: int = 1600
    tilt: float = 0.04
    """How far each corner of the page may move, as a share of the photo."""
    curl: float = 0.006
    shadow: float = 0.45
    blur: float = 0.7
    quality: int = 70
    quarter_turns: int = 0
    is_folded: bool = False
    seen_from: float = 0.0
    """The share of the page's left side that is cut off; of its right side, if negative."""

    def photo(self, page: Image.Image) -> bytes:
        rng, size = self.rng, (self.width, self.width * 3 // 4)
        if self.is_folded:
            page = _creased(page)
        table = rng.choice(("#8a7a66", "#3c5a78", "#e8e6e0", "#2b2b2b", "#c9a36a"))
        # Drawn larger and then reduced, so that thin lines don't break up.
        larger = (size[0] * 3 // 2, size[1] * 3 // 2)
        scene = page.transform(
            larger,
            Image.Transform.MESH,
            self._mesh(page, larger),
            Image.Resampling.BILINEAR,
            1,
            table,
        ).resize(size, Image.Resampling.BILINEAR)
        light = np.asarray(scene.filter(ImageFilter.GaussianBlur(self.blur)), np.float32)
        light *= self._lighting(size)[..., None]
        light *= np.float32([1, rng.uniform(0.92, 1), rng.uniform(0.8, 1)])
        noise = np.random.default_rng(rng.getrandbits(32))
        light += noise.standard_normal((*size[::-1], 1), np.float32) * rng.uniform(1, 4)
        photo, jpeg = Image.fromarray(light.clip(0, 255).astype(np.uint8)), io.BytesIO()
        photo.rotate(90 * self.quarter_turns, expand=True).save(jpeg, "JPEG", quality=self.quality)
        return jpeg.getvalue()

    def _mesh(self, page: Image.Image, size: tuple[int, int]) -> list[tuple[tuple, tuple]]:
        rng = self.rng
        angle, share = rng.uniform(-2, 2) * self.tilt, rng.uniform(0.74, 0.84)
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
        seen = (corners - 0.5) * (1, page.height / page.width) * share @ turn + (0.5, 0.375)
        seen += [[rng.uniform(-self.tilt, self.tilt) * 0.75 for _ in "xy"] for _ in corners]
        seen[:, 0] -= np.sign(self.seen_from) * (1 - share) / 2 + self.seen_from * share
        equations = [
            row
            for (x, y), (u, v) in zip(seen, corners, strict=True)
            for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
        ]
        perspective = np.append(np.linalg.solve(equations, corners.ravel()), 1).reshape(3, 3)
        xs, ys = (np.linspace(0, side, _MESH + 1).round().astype(int) for side in size)
        x, y = np.meshgrid(xs / size[0], ys / size[0], indexing="ij")
        u, v, depth = np.tensordot(perspective, [x, y, np.ones_like(x)], 1)
        u, v = u / depth, v / depth
        waves = [np.sin(rng.uniform(2, 7) * along + rng.uniform(0, 7)) for along in (u, v, u + v)]
        u, v = u + self.curl * waves[1] / 2, v + self.curl * (waves[0] + waves[2] / 2)
        if self.is_folded:
            u, v = u + 0.03 * abs(v - 0.5) * (u - 0.3), v + 0.08 * abs(u - 0.5) * (v - 0.2)
        points = np.stack([u * page.width, v * page.height], -1)
        return [
            (
                (xs[i], ys[j], xs[i + 1], ys[j + 1]),
                (*points[i, j], *points[i, j + 1], *points[i + 1, j + 1], *points[i + 1, j]),
            )
            for i, j in np.ndindex(_MESH, _MESH)
        ]

    def _lighting(self, size: tuple[int, int]) -> np.ndarray:
        rng = self.rng
        x, y = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in size))
        angle = rng.uniform(0, 7)
        edge = x * float(np.cos(angle)) + y * float(np.sin(angle)) + rng.uniform(-0.5, 0.5)
        shadow = self.shadow * (0.5 + 0.5 * np.tanh(edge / rng.uniform(0.015, 0.25)))
        return (1 - shadow) * (rng.uniform(0.75, 0.97) - 0.06 * (x * x + y * y))


def _creased(page: Image.Image) -> Image.Image:
    """Folded in four, for a pocket."""
    pixels = np.array(page, np.float32)
    for view in (pixels, pixels.transpose(1, 0, 2)):
        middle = len(view) // 2
        view[middle - 2 : middle + 1] *= 0.7
        view[middle:] *= 0.88
    return Image.fromarray(pixels.astype(np.uint8))
