"""The lesson, and the page that sums it up."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from sirag.rules import Game, TileString
from sirag.web.pages.responses import local_path

_RULEBOOKS_STRING = (
    "INETCUVRIV OTIPETMANE SOTDAEDLLB ?UZAEGAPTD BEPHATORLR "
    "AIMXNETIIU PINFCERILS UAEAICON?G MASUJROASC FNRRSCIAUD"
)


@require_safe
def lesson(request: HttpRequest) -> HttpResponse:
    return render(request, "games/lesson.html")


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    venit = Game.start(TileString.parse(_RULEBOOKS_STRING)).play("H4", "VENIT")
    tiv = venit.play("G5", "TIV")
    context = {"venit": venit, "tiv": tiv, "vant": tiv.play("4H", "VANT")}
    back = local_path(request.GET.get("back", ""), "")
    return render(request, "games/how_to_play.html", context | {"back": back})
