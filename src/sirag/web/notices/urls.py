from django.urls import path

from sirag.web.notices import views

urlpatterns = [
    path("g/<token:token>/notices/", views.notices, name="notices"),
    path("g/<token:token>/push/", views.push, name="push"),
    path("mail/<token:key>/verify/", views.verify, name="verify"),
    path("mail/<token:key>/stop/", views.unsubscribe, name="unsubscribe"),
]
