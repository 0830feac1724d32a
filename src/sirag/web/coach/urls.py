from django.urls import include, path

from sirag.web.coach.views import exercising, practising, reviewing

seat_urls = [
    path("hint/", practising.hint, name="hint"),
    path("take-back/", practising.take_back, name="take-back"),
    path("review/", reviewing.review, name="review"),
    path("review/again/", reviewing.try_again, name="try-again"),
    path("review/moves/", reviewing.every_move, name="every-move"),
]

urlpatterns = [
    path("practice/", practising.practice, name="practice"),
    path("puzzle/", exercising.puzzle, name="puzzle"),
    path("g/<token:token>/", include(seat_urls)),
]
