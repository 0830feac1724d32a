from django.urls import include, path, re_path
from django.views.generic import RedirectView

from sirag.web.coach import views

seat_urls = [
    path("review/", views.review, name="review"),
    # A phone may have these as bookmarks, or in a tab that is still open.
    re_path(
        r"^(?:hint|review/again|review/moves)/$",
        RedirectView.as_view(pattern_name="game"),
        name="former-coach-page",
    ),
]

urlpatterns = [
    path("practice/", RedirectView.as_view(url="/#practice"), name="practice"),
    path("puzzle/", RedirectView.as_view(url="/#puzzle"), name="puzzle"),
    path("app/help", views.may_help, name="may-help"),
    path("app/search", views.search, name="search"),
    path("g/<token:token>/", include(seat_urls)),
]
