"""Builds a list's word graph once, and maps it from the cache after that."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sirag.engine.compiling import bit_count, cache_folder, compiled
from sirag.engine.graph import (
    CHILDREN_AT,
    ENDS_AT,
    FARTHEST_END,
    IS_WORD,
    TURN,
    Numbers,
    as_ends,
)
from sirag.language import Unusable, _
from sirag.saving import replacing

Progress = Callable[[float], None]
Letters = NDArray[np.uint8]

_FORMAT = 2
_WAYS, _LONGEST_PATH = 27, 16
_MOST_NODES = 1 << 22
_TABLE_SIZE = 1 << 22
# The paths that start with one letter are sorted together. That is twice the LOC's commonest.
_MOST_OF_A_LETTER = 2_000_000
_AS_WAYS = bytes(0 if code == ord("\n") else code & 31 for code in range(256))


def graph_of(identity: str, words: Callable[[], bytes], progress: Progress | None) -> Numbers:
    """`words` gives one word a line, and is asked only if no sound graph of it is kept."""
    path = cache_folder() / f"{sha256(identity.encode()).hexdigest()[:24]}-{_FORMAT}.graph"
    if (kept := _mapped(path)) is not None:
        return kept
    graph = build(words(), progress or (lambda _done: None))
    # With no room for it, or with the damaged file still open on Windows, it serves this once.
    with suppress(OSError), replacing(path) as scratch, scratch.open("wb") as file:
        file.write(graph.data)
        file.write(np.int64(_checksum(path, graph)).tobytes())
    graph.flags.writeable = False
    return graph if (kept := _mapped(path)) is None else kept


def _mapped(path: Path) -> Numbers | None:
    """The file is the graph and then its checksum. The generator trusts every number in it."""
    try:
        numbers = np.asarray(np.memmap(path, np.int64, mode="r"))
    except (OSError, ValueError):
        return None
    graph = numbers[:-1]
    return graph if len(graph) and numbers[-1] == _checksum(path, graph) else None


def _checksum(path: Path, graph: Numbers) -> int:
    return crc32(graph.data, crc32(path.name.encode()))


def too_large() -> Unusable:
    return Unusable(_("This word list is too large for the coach."))


def build(words: bytes, progress: Progress) -> Numbers:
    progress(0)
    ways = (b"\n" + words).translate(_AS_WAYS)
    if max(map(ways.count, range(_WAYS))) > _MOST_OF_A_LETTER:
        raise too_large()
    letters = np.frombuffer(ways, np.uint8)
    graph, table = np.zeros(_MOST_NODES + _WAYS, np.int64), np.zeros(_TABLE_SIZE, np.int32)
    # While building, the first number counts those in use.
    graph[0] = 1
    # Row d holds the children found so far of the path's node at depth d, and then its bits.
    open_nodes = np.zeros((_LONGEST_PATH + 1, _WAYS + 1), np.int64)
    for way in range(_WAYS):
        starts = np.flatnonzero(letters[:-1] == way)
        paths = np.zeros((len(starts), _LONGEST_PATH), np.uint8)
        _spell_paths(letters, starts, paths)
        paths.view(f"S{_LONGEST_PATH}").sort(axis=0)
        _add_paths(paths, open_nodes, graph, table)
        if graph[0] >= _MOST_NODES:
            raise too_large()
        progress((way + 1) / _WAYS)
    root = _close(open_nodes[0], graph, table)
    size, graph[0] = graph[0], root
    return graph[:size]


@compiled
def _spell_paths(letters: Letters, starts: Numbers, paths: Letters) -> None:
    """Each path as its ways plus one, so that 0 ends it. One from a line feed is a plain word."""
    for row in range(len(starts)):
        size, at = 0, starts[row]
        while letters[at]:
            paths[row, size] = letters[at] + 1
            size, at = size + 1, at - 1
        at = starts[row] + 1
        if letters[at]:
            paths[row, size] = TURN + 1
        while letters[at]:
            paths[row, size + 1] = letters[at] + 1
            size, at = size + 1, at + 1


@compiled
def _add_paths(
    paths: Letters, open_nodes: Numbers, graph: Numbers, table: NDArray[np.int32]
) -> None:
    """The paths are sorted, so a node is complete as soon as the next path leaves it."""
    for row in range(len(paths)):
        size = shared = 0
        while size < _LONGEST_PATH and paths[row, size]:
            size += 1
        while (
            row + 1 < len(paths) and shared < size and paths[row, shared] == paths[row + 1, shared]
        ):
            shared += 1
        open_nodes[size, _WAYS] |= IS_WORD
        for depth in range(size, shared, -1):
            node, way = _close(open_nodes[depth], graph, table), paths[row, depth - 1] - 1
            parent = open_nodes[depth - 1]
            distances = node >> ENDS_AT & ((2 << FARTHEST_END) - 1)
            parent[bit_count(parent[_WAYS] & (IS_WORD - 1))] = node
            parent[_WAYS] |= 1 << way | as_ends(distances << (way != TURN))


@compiled
def _close(row: Numbers, graph: Numbers, table: NDArray[np.int32]) -> int:
    """The node for a row, with its children stored unless the same ones already are."""
    bits, row[_WAYS] = row[_WAYS], 0
    count, slot = bit_count(bits & (IS_WORD - 1)), 0
    if not count or graph[0] >= _MOST_NODES:
        return int(bits)
    for at in range(count):
        slot = (slot ^ slot >> 31 ^ row[at]) * 0x2545F4914F6CDD1D
    slot = slot >> 40 & (_TABLE_SIZE - 1)
    while table[slot]:
        same = 0
        while same < count and graph[table[slot] + same] == row[same]:
            same += 1
        if same == count:
            break
        slot = (slot + 1) & (_TABLE_SIZE - 1)
    if not table[slot]:
        table[slot] = graph[0]
        for at in range(count):
            graph[graph[0] + at] = row[at]
        graph[0] += count
    return int(bits | np.int64(table[slot]) << CHILDREN_AT)
