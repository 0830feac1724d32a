"""A stored review, laid out for its page."""

from typing import Any, NamedTuple

from sirag.rules import Game, Turn
from sirag.rules.lead import leads
from sirag.web.games.events import move_from

CHART_WIDTH, CHART_HEIGHT = 320, 90


class Step(NamedTuple):
    turn: Turn
    placements: int
    choices: list[Game]
    """The game after each of the best moves; the one with common words comes first."""
    has_familiar: bool
    missed: int


def steps(game: Game, reviewed: list[dict[str, Any]]) -> list[Step]:
    found, before = [], game.rewound(0)
    for turn, facts in zip(game.turns, reviewed, strict=True):
        moves = dict.fromkeys(map(move_from, filter(None, [facts["familiar"], *facts["best"]])))
        choices = list(map(before.make, moves))
        missed = max([0, *(choice.turns[-1].score - turn.score for choice in choices)])
        found.append(Step(turn, facts["placements"], choices, bool(facts["familiar"]), missed))
        before = before.make(turn.move)
    return found


def chart_bars(game: Game) -> list[dict[str, Any]]:
    """A bar for each turn: up where red leads, down where blue does."""
    all_leads = leads(game)
    width = CHART_WIDTH / len(all_leads)
    highest, lowest = max(10, *all_leads), min(-10, *all_leads)
    scale = CHART_HEIGHT / (highest - lowest)
    return [
        {
            "leader": "A" if lead > 0 else "B",
            "x": round(at * width, 1),
            "width": round(0.8 * width, 1),
            "y": round((highest - max(0, lead)) * scale, 1),
            "height": round(max(1, abs(lead) * scale), 1),
        }
        for at, lead in enumerate(all_leads)
    ]
