from django.urls import include, path, re_path
from django.views.generic import RedirectView

from sirag.web.games.views import arrivals, home, pages, playing, starting
from sirag.web.pages import browser_files, word_graphs

seat_urls = [
    path("", pages.game, name="game"),
    path("open", arrivals.arrive, name="arrive"),
    path("join", arrivals.join, name="join-game"),
    path("reclaim", arrivals.reclaim, name="reclaim"),
    path("snapshot", playing.snapshot, name="snapshot"),
    path("command", playing.command, name="command"),
    path("history/", pages.history, name="history"),
    path("paper/", pages.set_way, name="paper"),
    re_path(r"^sheet\.(?P<form>pdf|png)$", pages.sheet, name="sheet"),
    path("game.txt", pages.game_file, name="game-file"),
    path("game.gcg", pages.gcg, name="gcg"),
    # Bookmarks, and a tab that stayed open over an upgrade: it keeps its unsent move, and reloads.
    re_path(
        r"^(?:(?:options|arbiter|correct|check|resign|link|word|notices|hand-in|send)/|stamp)$",
        RedirectView.as_view(pattern_name="game"),
        name="former-game-page",
    ),
]

urlpatterns = [
    path("", browser_files.app_page, name="home"),
    path("app/games", home.games, name="my-games"),
    path("app/start", home.start, name="start-game"),
    re_path(
        r"^words/(?P<digest>[0-9a-f]{64})-[0-9a-f]+\.(?P<kind>bin|coach\.bin)$",
        word_graphs.graph,
        name="word-graph",
    ),
    path("new/", starting.new_game, name="new-game"),
    re_path(r"^links/(?P<tokens>[A-Za-z0-9.]{22,68})/$", starting.links, name="links"),
    path("learn/", RedirectView.as_view(url="/#learn"), name="lesson"),
    path("help/", RedirectView.as_view(url="/#learn"), name="help"),
    re_path(r"^(?:paper|paper/new|open|word)/$", RedirectView.as_view(url="/"), name="former-page"),
    path("g/<token:token>/", include(seat_urls)),
]
