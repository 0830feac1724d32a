"""An upload's contents laid out on disk, so that each can be examined, or given up, by itself."""

import pickle
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from sirag.door.items import Item, Place, Problem
from sirag.door.opening import contents
from sirag.language import Unusable


class Leaf(NamedTuple):
    name: str
    path: Path | None
    is_aside: bool = False
    """It came along with something else, so it is no fault if it holds no game."""
    problem: str = ""

    def items(self) -> list[Item]:
        if not self.path:
            return [Problem(Place(), Unusable(self.problem))]
        # Only `unpack` has written this file, in a folder that is Sirag's own.
        items: list[Item] = pickle.loads(self.path.read_bytes())
        return items


def unpack(name: str, path: Path) -> list[Leaf]:
    """A leaf for each place in the file. They are written beside `path`."""
    leaves = []
    for at, (place, items) in enumerate(groupby(contents(path), key=lambda item: item.place)):
        (written := path.with_name(f"{path.name}.{at}")).write_bytes(pickle.dumps(list(items)))
        leaves.append(Leaf(" › ".join((name, *place.names)), written, place.is_aside))
    return leaves
