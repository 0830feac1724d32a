from django.urls import path

from sirag.web.hosting import views

urlpatterns = [
    path("owner/", views.owner, name="owner"),
    path("owner/mail/", views.send_again, name="send-again"),
    path("owner/backup/", views.backup, name="backup"),
    path("owner/password/<int:number>/", views.password_link, name="password-link"),
]
