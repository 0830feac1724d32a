from django.urls import include, path, register_converter

from sirag.web import errors, pages
from sirag.web.games.api import api
from sirag.web.links import TokenConverter

register_converter(TokenConverter, "token")

urlpatterns = [
    path("", include("sirag.web.games.urls")),
    path("", include("sirag.web.notices.urls")),
    path("", include("sirag.web.refereeing.urls")),
    path("", include("sirag.web.accounts.urls")),
    path("", include("sirag.web.desk.urls")),
    path("", include("sirag.web.hosting.urls")),
    path("", include("sirag.web.coach.urls")),
    path("api/", api.urls),
    path("help/", pages.how_to_play, name="help"),
    path("preferences/", pages.preferences, name="preferences"),
    path("healthz", pages.health, name="health"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("service-worker.js", pages.service_worker, name="service-worker"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
