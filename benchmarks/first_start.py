"""A first start with an empty cache, and memory at rest: `uv run benchmarks/first_start.py`."""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.load import print_memory
from sirag.helper.pool import IDLE_SECONDS
from tests.samples import MESSAGES
from tests.servers import Server, eventually


def search_and_print(server):
    from sirag.web.pages.board import game_json
    from tests.web.games import Online

    online, start = Online(len(MESSAGES)), time.perf_counter()
    wanted = {"game": game_json(online.state.game), "turn": len(MESSAGES) - 2}
    eventually(lambda: "found" in server.call("/app/search", wanted)[1], 120)
    print(f"the first search, which compiles the engine: {time.perf_counter() - start:.1f} s")
    for page in ("", "sheet.pdf", "sheet.png") * 4:
        server.call(online.url("A", page))


def main(folder):
    os.environ |= {"SIRAG_DATA": str(folder / "data"), "SIRAG_CACHE": str(folder / "cache")}
    os.environ.pop("DATABASE_URL", None)
    from sirag.web.hosting.startup import prepare

    with Server(folder) as server:
        prepare()
        search_and_print(server)
        print_memory("just after a search and some sheets", server)
        time.sleep(IDLE_SECONDS + 2)
        print_memory("at rest", server)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
