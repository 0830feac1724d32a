from django.urls import path

from sirag.web.refereeing import views

urlpatterns = [
    path("referee/", views.referee_page, name="referee"),
    path("referee/keep/", views.keep, name="referee-keep"),
    path("compare/", views.compare_page, name="compare"),
]
