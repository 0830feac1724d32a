from django.urls import path

from sirag.web.hosting import views
from sirag.web.hosting.computer import views as computer

urlpatterns = [
    path("owner/", views.owner, name="owner"),
    path("owner/mail/", views.send_again, name="send-again"),
    path("owner/backup/", views.backup, name="backup"),
    path("owner/password/<int:number>/", views.password_link, name="password-link"),
    path("desk/pocket.zip", views.pocket_zip, name="pocket-zip"),
    path("in/<token:token>/", computer.let_in, name="let-in"),
    path("computer/", computer.computer, name="computer"),
    path("computer/offer/<token:token>/", computer.offer_backup, name="offer-backup"),
    path("computer/restore/<slug:name>/", computer.restore, name="restore"),
    path("computer/close/", computer.close, name="close"),
]
