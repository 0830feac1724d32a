from django.urls import include, path

from sirag.web.inbox.views import handing_in, past_games, piles, results

contest_urls = [
    path("inbox/", piles.inbox, name="inbox"),
    path("inbox/drop/<token:token>/", piles.drop, name="drop"),
    path("inbox/cancel/", piles.cancel, name="cancel-upload"),
    path("inbox/accept/", piles.accept, name="accept-ready"),
    path("inbox/<int:number>/", piles.piece, name="piece"),
    path("inbox/<int:number>.jpg", piles.picture, name="piece-picture"),
    path("inbox/<int:number>-names.jpg", past_games.names_picture, name="names-picture"),
    path("inbox/strings/", past_games.give_strings, name="give-strings"),
    path("inbox/who/", past_games.who_played, name="who-played"),
    path("games/<int:number>/apart/", past_games.take_apart, name="take-apart"),
    path("games/<int:number>/", results.result, name="result"),
    path("games/<int:number>/colours/", results.swap_colours, name="swap-colours"),
]

urlpatterns = [
    path("desk/<int:contest>/", include(contest_urls)),
    path("g/<token:token>/sheets", handing_in.receipts, name="receipts"),
    path("g/<token:token>/sheets/read", handing_in.read_photo, name="read-photo"),
    path("g/<token:token>/sheets/hand-in", handing_in.hand_in, name="hand-in"),
    path("g/<token:token>/sheets/<int:number>/remove", handing_in.take_back, name="take-sheet"),
]
