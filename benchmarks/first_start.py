"""A first start with an empty cache, and memory at rest: `uv run benchmarks/first_start.py`."""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.load import print_memory
from sirag.rules import TileString
from sirag.web.helper.pool import IDLE_SECONDS
from tests.samples import MESSAGES
from tests.servers import Server, eventually


def practise(server, level):
    from sirag.web.coach.partner import start_practice

    seat = start_practice("Ana", level, TileString.shuffled())
    game, start = f"/api/games/{seat.game_id}", time.perf_counter()
    server.call(f"{game}/moves", {"message": "pas", "version": 0}, seat.token)
    eventually(lambda: server.call(game, token=seat.token)[1]["version"] == 2, 120)
    print(f"the partner's answer at level {level}: {time.perf_counter() - start:.2f} s")


def review(server):
    from sirag.web.coach.asking import ask_about
    from tests.web.games import Online

    online = Online(len(MESSAGES))
    ask_about(online.state, "review")
    eventually(lambda: b"step-by-step" in server.call(online.url("A", "review/moves/"))[1], 120)
    for page in ("", "sheet.pdf", "sheet.png") * 4:
        server.call(online.url("A", page))


def main(folder):
    os.environ |= {"SIRAG_DATA": str(folder / "data"), "SIRAG_CACHE": str(folder / "cache")}
    os.environ.pop("DATABASE_URL", None)
    from sirag.web.hosting.startup import prepare

    with Server(folder) as server:
        prepare()
        time.sleep(60)
        practise(server, 3)
        time.sleep(IDLE_SECONDS + 2)
        print("once the helper has ended:")
        practise(server, 3)
        practise(server, 1)
        review(server)
        print_memory("just after a review and some sheets", server)
        time.sleep(IDLE_SECONDS + 2)
        print_memory("at rest", server)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
