from django.urls import include, path, re_path

from sirag.web.games.views import (
    arbitrating,
    calling,
    consent,
    home,
    moving,
    options,
    showing,
    starting,
)

seat_urls = [
    path("", showing.game, name="game"),
    path("stamp", showing.stamp, name="stamp"),
    path("history/", showing.history, name="history"),
    re_path(r"^sheet\.(?P<form>pdf|png|svg)$", showing.sheet, name="sheet"),
    path("game.txt", showing.game_file, name="game-file"),
    path("link/", showing.by_link, name="by-link"),
    path("game.gcg", showing.gcg, name="gcg"),
    path("word/", moving.look_up, name="look-up"),
    path("its-me/", showing.its_me, name="its-me"),
    path("claim/", starting.claim, name="claim"),
    path("preview", moving.preview, name="preview"),
    path("check/", moving.check, name="check"),
    path("send/", moving.send, name="send"),
    path("confirm/", moving.confirm, name="confirm"),
    path("resign/", moving.resign, name="resign"),
    path("correct/", consent.correct, name="correct"),
    path("ask/", consent.ask, name="ask"),
    path("answer/", consent.answer, name="answer"),
    path("arbiter/", calling.call_arbiter, name="call-arbiter"),
    path("arbiter/add/", calling.appoint, name="appoint"),
    path("options/", options.options, name="options"),
    path("say/", options.say, name="say"),
    path("away/", options.away, name="away"),
    path("phone/", options.phone, name="phone"),
    path("paper/", options.paper, name="paper"),
    path("rule/", arbitrating.rule, name="rule"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("new/", starting.new_game, name="new-game"),
    re_path(r"^links/(?P<tokens>[A-Za-z0-9.]{22,68})/$", starting.links, name="links"),
    path("paper/", starting.on_paper, name="on-paper"),
    path("paper/new/", starting.paper_partner, name="paper-partner"),
    path("open/", home.open_link, name="open-link"),
    path("forget/", home.forget, name="forget"),
    path("g/<token:token>/", include(seat_urls)),
]
