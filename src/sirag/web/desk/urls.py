from django.urls import include, path, re_path

from sirag.web.desk.views import (
    arbiters,
    contests,
    handing_out,
    papers,
    personal,
    players,
    rounds,
)

contest_urls = [
    path("", contests.today, name="today"),
    path("settings/", contests.contest_settings, name="settings"),
    path("mail/", contests.resume_mail, name="resume-mail"),
    path("invite/", arbiters.invite, name="invite-to-contest"),
    path("arbiters/<int:number>/remove/", arbiters.remove, name="remove-arbiter"),
    path("archive/", contests.archive, name="archive"),
    path("delete/", contests.delete, name="delete-contest"),
    path("players/", players.roster, name="players"),
    path("players/enter/", players.enter, name="enter"),
    path("players/consent/", players.record_consent, name="consent"),
    path("players/<int:number>/", players.player, name="player"),
    path("players/<int:number>/export.zip", players.export, name="export-player"),
    re_path(
        r"^players/(?P<number>[0-9]{1,9})/(?P<action>withdraw|return|new-link|erase)/$",
        players.act_on,
        name="act-on-player",
    ),
    path("links/", handing_out.everyone, name="handing-out"),
    path("players/<int:number>/sent/", handing_out.tick, name="tick-sent"),
    path("players/<int:number>/sheets.pdf", handing_out.sheets, name="own-sheets"),
    path("rounds/", rounds.all_rounds, name="rounds"),
    path("rounds/by-hand/", rounds.by_hand, name="by-hand"),
    path("rounds/start/", rounds.start, name="start-rounds"),
    path("rounds/<int:number>/", rounds.one_round, name="round"),
    path("rounds/<int:number>/cancel/", rounds.cancel, name="cancel-round"),
    path("games/<int:number>/string/", rounds.string, name="string"),
    path("standings/", papers.standings, name="standings"),
    path("standings.xlsx", papers.spreadsheet, name="spreadsheet"),
    path("print/", papers.start_printing, name="print"),
    path("print/<token:token>/", papers.printed, name="printed"),
]

urlpatterns = [
    path("desk/", contests.desk, name="desk"),
    path("desk/new/", contests.new_contest, name="new-contest"),
    path("desk/words/", contests.word_lists, name="word-lists"),
    path("desk/<int:contest>/", include(contest_urls)),
    path("p/<token:token>/", personal.personal, name="personal"),
    path("g/<token:token>/desk/", personal.to_desk, name="to-desk"),
    path("g/<token:token>/photos/<int:number>.jpg", personal.photo, name="photo"),
    path("g/<token:token>/photos/<int:number>/remove/", personal.remove_photo, name="remove-photo"),
    path("standings/<token:token>/", papers.public_standings, name="public-standings"),
]
