from django.urls import path

from sirag.web.coach import views

urlpatterns = [
    path("practice/", views.practice, name="practice"),
    path("g/<token:token>/review/", views.review, name="review"),
    path("desk/<int:contest>/rounds/fair/", views.fair_strings, name="fair-strings"),
]
