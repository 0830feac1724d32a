from django.urls import path

from sirag.web.reports import views

urlpatterns = [
    path("desk/<int:contest>/reports/", views.everyone, name="reports"),
    path("desk/<int:contest>/reports/print/", views.start_printing, name="print-reports"),
    path("desk/<int:contest>/reports/print/<token:token>/", views.printed, name="printed-reports"),
    path("desk/<int:contest>/reports/<int:number>/sent/", views.tick, name="tick-report"),
]
