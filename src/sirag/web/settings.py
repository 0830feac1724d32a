"""Django's settings, from the environment variables that docs/hosting.md lists."""

import hashlib
import os
import secrets
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from sirag.contest.pace import ZONE
from sirag.language import Unusable, _, default_language
from sirag.pocket.address import server_address
from sirag.saving import data_folder

_HERE = Path(__file__).parent


def _text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def _number(name: str, default: int) -> int:
    value = _text(name, str(default))
    if not value.isdecimal():
        raise Unusable(
            _("%(name)s must be a whole number, not “%(value)s”.", name=name, value=value)
        )
    return int(value)


DATA = data_folder()
PUBLIC_URL = server_address(_text("SIRAG_URL"))
# Where the web server and the worker can be reached, which `serve` tells its processes.
SERVED_AT = _text("SIRAG_SERVED_AT", "http://127.0.0.1:8000")
# `sirag desk` tells its processes so: one arbiter, with no password, and nobody else's phone.
THIS_COMPUTER_ONLY = bool(_text("SIRAG_THIS_COMPUTER_ONLY"))
BELL_PORT = _number("SIRAG_BELL_PORT", 0)
WEB_PROCESSES = max(1, _number("SIRAG_PROCESSES", 2))


_public = urlsplit(PUBLIC_URL)
_https = _public.scheme == "https"
# Sirag speaks no TLS itself, so an https address means a proxy in front of it.
PROXIES = _number("SIRAG_PROXIES", int(_https))
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if PROXIES or _https else None
SECURE_SSL_REDIRECT = _https
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 * _https
# These two ask for HTTPS on every subdomain, which is not ours to promise for a club's domain.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# `serve` keeps the key in the database, so that all machines and every backup share it.
SECRET_KEY = _text("SIRAG_SECRET_KEY") or secrets.token_urlsafe(50)
ALLOWED_HOSTS = [_public.hostname, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
if THIS_COMPUTER_ONLY:
    ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
    # A host's cookies go to all its ports, where another Sirag may be serving.
    SESSION_COOKIE_NAME = "desk-session"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = _https
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "sirag.web.pages.errors.stale_form"
# A page's address is its key, so no Referer may carry it. `no-referrer` would also blank the
# Origin header that the CSRF check reads.
SECURE_REFERRER_POLICY = "strict-origin"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "sirag.web.hosting",
    "sirag.web.limits",
    "sirag.web.channels",
    "sirag.web.wordlists",
    "sirag.web.games",
    "sirag.web.refereeing",
    "sirag.web.notices",
    "sirag.web.jobs",
    "sirag.web.accounts",
    "sirag.web.desk",
    "sirag.web.inbox",
    "sirag.web.coach",
    "sirag.web.bulletin",
    "sirag.web.reports",
]
MIDDLEWARE = [
    "sirag.web.pages.middleware.assume_https",
    "sirag.web.pages.middleware.privacy_headers",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "sirag.web.pages.middleware.chosen_language",
    "sirag.web.pages.middleware.Refusals",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "sirag.web.hosting.computer.guard.this_computer_only",
]
AUTH_USER_MODEL = "accounts.Account"
LOGIN_URL = "sign-in"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator", "OPTIONS": options}
    for name, options in (("MinimumLength", {"min_length": 10}), ("CommonPassword", {}))
]
ROOT_URLCONF = "sirag.web.urls"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_HERE / "pages/jinja2"],
        "APP_DIRS": True,
        "OPTIONS": {"environment": "sirag.web.pages.templating.environment"},
    },
]


def _database() -> Any:
    if url := _text("DATABASE_URL"):
        if not url.startswith(("postgres://", "postgresql://")):
            raise Unusable(_("DATABASE_URL must look like postgresql://user:password@host/name."))
        database = dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True)
        database.setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
        return database
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / "sirag.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 5,
            # `storage.checkpoint` says why SQLite makes none of its own.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
            "PRAGMA secure_delete=ON; PRAGMA wal_autocheckpoint=0; "
            "PRAGMA journal_size_limit=16000000",
        },
    }


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

DATA_UPLOAD_MAX_MEMORY_SIZE = 12_000_000
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
FILE_UPLOAD_HANDLERS = [
    "sirag.web.limits.sizes.FileCounter",
    "django.core.files.uploadhandler.MemoryFileUploadHandler",
    "sirag.web.scratch.NamelessFiles",
]
# The preview of the largest roster has eight fields a player, and a copied one nine.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 41_000

LANGUAGE_CODE = default_language()
TIME_ZONE = ZONE.key

STATICFILES_DIRS = [_HERE / "static", _HERE.parent / "browser/icons"]
# The address changes with the files, so phones may keep them for good.
_files = (path for folder in STATICFILES_DIRS for path in sorted(folder.rglob("*")))
_static = b"".join(path.read_bytes() for path in _files if path.is_file())
STATIC_URL = f"/static/{hashlib.sha256(_static).hexdigest()[:8]}/"
# Swagger's. As an installed app, django-ninja would add 12 MB to processes that serve no API.
STATICFILES_DIRS.append(Path(str(distribution("django-ninja").locate_file("ninja/static"))))
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 365 * 24 * 60 * 60

EMAIL_HOST = _text("SIRAG_SMTP_HOST")
EMAIL_PORT = _number("SIRAG_SMTP_PORT", 587)
EMAIL_HOST_USER = _text("SIRAG_SMTP_USER")
EMAIL_HOST_PASSWORD = os.environ.get("SIRAG_SMTP_PASSWORD", "")
# A password never travels in clear unless the setting asks for that.
_must_encrypt = EMAIL_PORT == 587 or EMAIL_HOST_USER or EMAIL_HOST_PASSWORD
_usual_security = "tls" if EMAIL_PORT == 465 else "starttls" if _must_encrypt else "none"
_security = _text("SIRAG_SMTP_SECURITY", _usual_security)
if _security not in ("tls", "starttls", "none"):
    raise Unusable(_("SIRAG_SMTP_SECURITY must be tls, starttls or none."))
EMAIL_USE_SSL, EMAIL_USE_TLS = _security == "tls", _security == "starttls"
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = _text("SIRAG_MAIL_FROM", f"Sirag <sirag@{_public.hostname or 'localhost'}>")

PUSH_SERVICES = [one.rstrip("/") for one in _text("SIRAG_PUSH_SERVICES").replace(",", " ").split()]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "sirag.web.hosting.logs.Discreet"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
