"""Run as a program, it calls every compiled function once, so that Numba stores them all."""

from sirag.engine.finder import Finder
from sirag.engine.graph_building import build
from sirag.engine.packing import packed
from sirag.rules import Board

if __name__ == "__main__":
    graph = build(b"DA\n", lambda _done: None)
    # A mapped graph is read-only, which to Numba is another type.
    graph.flags.writeable = False
    Finder(graph).shortlist(packed(Board().squares), packed("DA"))
