from django.urls import include, path, register_converter

from sirag.web.games.api import api
from sirag.web.links import TokenConverter
from sirag.web.pages import browser_files, errors, preferences, views

register_converter(TokenConverter, "token")

urlpatterns = [
    path("", include("sirag.web.games.urls")),
    path("", include("sirag.web.notices.urls")),
    path("", include("sirag.web.refereeing.urls")),
    path("", include("sirag.web.accounts.urls")),
    path("", include("sirag.web.desk.urls")),
    path("", include("sirag.web.inbox.urls")),
    path("", include("sirag.web.hosting.urls")),
    path("", include("sirag.web.coach.urls")),
    path("", include("sirag.web.bulletin.urls")),
    path("", include("sirag.web.reports.urls")),
    path("api/", api.urls),
    path("preferences/", preferences.choose, name="preferences"),
    path("healthz", views.health, name="health"),
    path("manifest.webmanifest", browser_files.manifest, name="manifest"),
    path("service-worker.js", browser_files.service_worker, name="service-worker"),
    path("pocket/", browser_files.app_page, name="pocket"),
    path("pocket/<path:path>", browser_files.app_file, name="pocket-file"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
