"""A stored review, laid out for its page."""

from typing import Any, NamedTuple

from sirag.rules import Game, Turn
from sirag.rules.lead import leads
from sirag.web.games.events import move_from

CHART_WIDTH, CHART_HEIGHT = 320, 90


class Step(NamedTuple):
    before: Game
    turn: Turn
    choices: list[Game]
    """The game after each of the best moves; the one with common words comes first."""
    has_familiar: bool
    better: Turn | None
    """The top score, if the move played had less."""
    findable: Turn | None
    """A good move that a child could have found."""


def steps(game: Game, reviewed: list[dict[str, Any]]) -> list[Step]:
    found, before = [], game.rewound(0)
    for turn, facts in zip(game.turns, reviewed, strict=True):
        moves = dict.fromkeys(map(move_from, filter(None, [facts["familiar"], *facts["best"]])))
        choices = list(map(before.make, moves))
        tops = (choice.turns[-1] for choice in choices if choice.turns[-1].score > turn.score)
        better = max(tops, key=lambda one: one.score, default=None)
        findable = facts["findable"] and before.make(move_from(facts["findable"])).last_turn
        has_familiar = bool(facts["familiar"])
        found.append(Step(before, turn, choices, has_familiar, better, findable))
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
