"""Makes one reading of two, so that what only one of them sees is a doubt and not a fact."""

from collections.abc import Sequence

import numpy as np

from sirag.pencil.cell import Mark

_FLOOR = 1e-7
_PLACE_MATTERS = 0.3


def blended(
    marks: Sequence[Mark], others: Sequence[Mark], reach: float, share: float = 0.5
) -> list[Mark]:
    """`share` is the weight of `others`. Marks are one if they are within `reach`, and alike."""
    pairs = _pairs(marks, others, reach)
    found = [
        _both(mark, others[pairs[at]], share) if at in pairs else _alone(mark, 1 - share)
        for at, mark in enumerate(marks)
    ]
    found += [_alone(mark, share) for at, mark in enumerate(others) if at not in pairs.values()]
    return sorted((one for one in found if one.chances[0] < 0.997), key=lambda mark: mark.place)


def _pairs(marks: Sequence[Mark], others: Sequence[Mark], reach: float) -> dict[int, int]:
    if not (marks and others):
        return {}
    own, theirs = (np.sqrt([mark.chances[1:] for mark in one]) for one in (marks, others))
    apart = abs(np.subtract.outer(*([mark.place for mark in one] for one in (marks, others))))
    inked = np.outer(np.linalg.norm(own, axis=1), np.linalg.norm(theirs, axis=1))
    likeness = own @ theirs.T + _PLACE_MATTERS * inked * (1 - apart / reach)
    pairs: dict[int, int] = {}
    for at, other in sorted(np.argwhere(apart < reach).tolist(), key=lambda it: -likeness[*it]):
        if at not in pairs and other not in pairs.values():
            pairs[at] = other
    return pairs


def _both(mark: Mark, other: Mark, share: float) -> Mark:
    nothing = (1 - share) * mark.chances[0] + share * other.chances[0]
    weight = share * (1 - other.chances[0]) / max(1 - nothing, _FLOOR)
    own, theirs = (one.chances[1:] / one.chances[1:].sum() + _FLOOR for one in (mark, other))
    signs = own ** (1 - weight) * theirs**weight
    return mark._replace(chances=np.r_[nothing, (1 - nothing) * signs / signs.sum()])


def _alone(mark: Mark, weight: float) -> Mark:
    signs = weight * mark.chances[1:]
    return mark._replace(chances=np.r_[1 - signs.sum(), signs])
