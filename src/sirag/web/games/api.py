"""The HTTP API, on the same actions as the pages."""

import re
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI
from ninja.errors import ValidationError
from ninja.security import HttpBearer

from sirag import __version__
from sirag.referee import Report
from sirag.referee.wording import explain
from sirag.rules import BadString, Player, TileString
from sirag.rules.turn import turn_index
from sirag.web.games import schemas, typed_moves
from sirag.web.games.actions import consent, mediation, playing
from sirag.web.games.actions.common import Actor, require_version
from sirag.web.games.actions.starting import arbiters_seat, start_game
from sirag.web.games.api_docs import LocalSwagger
from sirag.web.games.downloads import sheet_response
from sirag.web.games.events import Proposal
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.refusals import Gone, Refused, Unplayable
from sirag.web.games.state import State
from sirag.web.games.story import describe_proposal
from sirag.web.games.views.access import find_seat, is_at_the_desk
from sirag.web.limits.rates import Limit, count_visitor
from sirag.web.links import TokenConverter, absolute
from sirag.web.pages import errors
from sirag.web.wordlists import store


class SeatToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Seat | None:
        seat = find_seat(token) if re.fullmatch(TokenConverter.regex, token) else None
        return None if seat and is_at_the_desk(seat) else seat


api = NinjaAPI(
    title="Sirag",
    version=__version__,
    description="Correspondence Scrabble for chat bots and club sites.",
    auth=SeatToken(),
    docs=LocalSwagger(),
)

_REFUSALS = frozenset({400, 401, 403, 404, 409, 413, 422, 429, 503})
_GAME = {200: schemas.Game, _REFUSALS: schemas.Problem}


@api.exception_handler(Refused)
def _refused(request: HttpRequest, error: Any) -> HttpResponse:
    if isinstance(error, Unplayable):
        findings = [finding.as_json() for finding in error.findings]
        return JsonResponse({"detail": str(error), "findings": findings}, status=422)
    return JsonResponse({"detail": str(error)}, status=404 if isinstance(error, Gone) else 409)


@api.exception_handler(BadString)
def _bad_string(request: HttpRequest, error: Any) -> HttpResponse:
    problem = {"detail": explain(error), "missing": error.missing, "extra": error.extra}
    return JsonResponse(problem, status=422)


@api.exception_handler(ValidationError)
def _bad_json(request: HttpRequest, error: Any) -> HttpResponse:
    # A fault's place is “body”, the view's parameter, and then the field, if it is in one.
    faults = (
        f"{'.'.join(map(str, one['loc'][2:])) or one['loc'][0]}: {one['msg']}"
        for one in error.errors
    )
    return JsonResponse({"detail": "; ".join(faults), "findings": []}, status=422)


api.add_exception_handler(Http404, errors.not_found)  # type: ignore[arg-type]


def _seat(request: HttpRequest, game_id: str) -> Seat:
    seat: Seat = request.auth  # type: ignore[attr-defined]
    if seat.game_id != game_id:
        raise Http404
    return seat


def _actor(request: HttpRequest, game_id: str, act: schemas.Gesture) -> Actor:
    seat = _seat(request, game_id)
    if not seat.player:
        raise Http404
    return Actor(seat, act.for_partner)


def _game(state: State) -> JsonResponse:
    """Sent as it is: validating each turn against the schema would take longer than the move."""
    online = {
        "id": state.stored.id,
        "version": state.version,
        "status": state.status,
        "phase": state.phase,
        "awaited": state.awaited,
        "request": state.proposal and _proposal(state, state.proposal),
        "called_by": state.call and state.call.role,
        "has_arbiter": bool(state.stored.arbiter),
        "confirmed": sorted(state.confirmed),
    }
    content = Report(state.record).as_json() | online
    return JsonResponse(content, json_dumps_params={"ensure_ascii": False})


def _proposal(state: State, proposal: Proposal) -> dict[str, Any]:
    game, index, move = state.game, proposal.index, proposal.move
    turn = None if index is None else game.turns[index]
    after = game if index is None else consent.outcome_of(state, index, move)
    may_doubt = index is not None and state.stored.may_look_up
    return {
        "number": proposal.number,
        "asker": proposal.asker,
        "kind": "admit" if not turn else "take_back" if move is None else "change",
        "turn": turn and turn.number,
        "player": turn and turn.player,
        "move": None if move is None else str(move),
        "drawn": None if move is None else move.drawn,
        "words": proposal.words,
        "doubted": consent.doubted_in(state, index or 0, after) if may_doubt else [],
        "taken_back": list(map(str, game.turns[len(after.turns) :])),
        "totals": after.totals,
        "sentence": describe_proposal(proposal, game, state.record),
    }


@api.post("/games", auth=None, response={201: schemas.Started, _REFUSALS: schemas.Problem})
def create_game(request: HttpRequest, new: schemas.NewGame) -> HttpResponse:
    """Start a game. Each token plays one seat."""
    string = TileString.parse(new.string) if new.string is not None else TileString.for_friends()
    count_visitor(Limit.NEW_GAMES, request)
    names = zip(Player, (new.a, new.b), strict=True)
    seats = [
        Seat(role=player, name=name, on_paper=player == new.on_paper) for player, name in names
    ]
    linked = {"A": Role.A, "B": Role.B, "view": Role.VIEWER}
    if new.arbiter:
        seats.append(arbiters_seat(new.arbiter))
        linked["arbiter"] = Role.ARBITER
    stored = start_game(
        StoredGame(string=string.tiles, last_day=new.last_day, word_list=store.usual()), seats
    )
    links = {
        key: absolute(stored.seat[role].get_absolute_url(), request) for key, role in linked.items()
    }
    tokens = {player: stored.seat[player].token for player in Player}
    return JsonResponse({"id": stored.id, "tokens": tokens, "links": links}, status=201)


@api.get("/games/{id}", response=_GAME)
def read_game(request: HttpRequest, id: str) -> HttpResponse:
    return _game(State.of(_seat(request, id).game))


@api.post("/games/{id}/moves", response=_GAME)
def send_move(request: HttpRequest, id: str, move: schemas.NewMove) -> HttpResponse:
    """A stale version or a move out of turn gets 409; a retry of the last move gets 200."""
    actor = _actor(request, id, move)
    state = State.of(actor.seat.game)
    return _game(typed_moves.send(state, actor, move.message, move.version, move.insist))


@api.post("/games/{id}/resign", response=_GAME, url_name="api-resign")
def resign(request: HttpRequest, id: str, act: schemas.Act) -> HttpResponse:
    return _game(playing.resign(_actor(request, id, act), act.version))


@api.post("/games/{id}/confirm", response=_GAME, url_name="api-confirm")
def confirm(request: HttpRequest, id: str, act: schemas.Act) -> HttpResponse:
    """Confirm the final scores. Twice is harmless."""
    return _game(playing.confirm(_actor(request, id, act), act.version))


@api.post("/games/{id}/requests/correction", response=_GAME)
def ask_correction(request: HttpRequest, id: str, asked: schemas.NewCorrection) -> HttpResponse:
    """Ask the partner to change a turn, or to take it back."""
    actor = _actor(request, id, asked)
    state, index = State.of(actor.seat.game), turn_index(asked.turn, Player(asked.player))
    require_version(state, asked.version)
    move = typed_moves.replacement(state, index, asked.message, asked.as_played)
    return _game(consent.ask_correction(actor, index, move, asked.version))


@api.post("/games/{id}/requests/admission", response=_GAME)
def ask_admission(request: HttpRequest, id: str, asked: schemas.NewAdmission) -> HttpResponse:
    """Ask the partner to admit the words of a move that the game's list lacks."""
    actor = _actor(request, id, asked)
    words = typed_moves.refused_words(State.of(actor.seat.game), actor, asked.message)
    return _game(consent.ask_admission(actor, words, asked.version))


@api.post("/games/{id}/requests/{int:number}/answer", response=_GAME)
def answer_request(
    request: HttpRequest, id: str, number: int, answer: schemas.Answer
) -> HttpResponse:
    return _game(consent.answer(_actor(request, id, answer), number, answer.version, answer.agree))


@api.post("/games/{id}/requests/{int:number}/withdraw", response=_GAME)
def withdraw_request(
    request: HttpRequest, id: str, number: int, act: schemas.Gesture
) -> HttpResponse:
    return _game(consent.withdraw(_actor(request, id, act), number))


@api.post("/games/{id}/arbiter", response=_GAME)
def call_arbiter(request: HttpRequest, id: str, act: schemas.Gesture) -> HttpResponse:
    """Nobody moves until the arbiter has ruled, or the call is withdrawn."""
    return _game(mediation.call_arbiter(_actor(request, id, act)))


@api.post("/games/{id}/arbiter/withdraw", response=_GAME)
def withdraw_call(request: HttpRequest, id: str, act: schemas.Gesture) -> HttpResponse:
    return _game(mediation.withdraw_call(_actor(request, id, act)))


def _file(media_type: str) -> dict[str, Any]:
    content = {media_type: {"schema": {"type": "string", "format": "binary"}}}
    return {
        "response": {_REFUSALS: schemas.Problem},
        "openapi_extra": {"responses": {200: {"description": "The sheet", "content": content}}},
    }


@api.get("/games/{id}/sheet.pdf", **_file("application/pdf"))
def sheet_pdf(request: HttpRequest, id: str) -> HttpResponse:
    return sheet_response(request, _seat(request, id).game, "pdf")


@api.get("/games/{id}/sheet.png", **_file("image/png"))
def sheet_png(request: HttpRequest, id: str) -> HttpResponse:
    return sheet_response(request, _seat(request, id).game, "png")
