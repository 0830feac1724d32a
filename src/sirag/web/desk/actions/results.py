"""Accepting a game's result."""

from sirag.web.desk.models import Pairing
from sirag.web.games.actions import results
from sirag.web.games.ledger import locked
from sirag.web.games.summary import Scores


def accept(pairing: Pairing, version: int) -> None:
    with locked(str(pairing.game_id)) as state:
        results.accept(state, version)


def accept_scores(pairing: Pairing, scores: Scores, version: int) -> None:
    with locked(str(pairing.game_id)) as state:
        results.accept_scores(state, scores, version)
