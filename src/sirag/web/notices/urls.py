from django.urls import path

from sirag.web.notices import mail_pages, views

urlpatterns = [
    path("g/<token:token>/notices", views.notices, name="notices"),
    path("g/<token:token>/email", views.choose_address, name="email"),
    path("g/<token:token>/push", views.turn_on, name="push"),
    path("g/<token:token>/push/off", views.turn_off, name="push-off"),
    path("mail/<token:key>/verify/", mail_pages.verify, name="verify"),
    path("mail/<token:key>/stop/", mail_pages.unsubscribe, name="unsubscribe"),
]
