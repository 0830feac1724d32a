from django.urls import path

from sirag.web.bulletin import views

urlpatterns = [
    path("desk/<int:contest>/bulletin/", views.start, name="start-bulletin"),
    path("desk/<int:contest>/bulletin/<token:token>/", views.bulletin, name="bulletin"),
]
