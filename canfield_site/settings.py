"""Every setting, read from the environment. docs/deployment.md describes them."""

import os
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
from csp.constants import NONE, SELF
from django.utils.translation import to_language

from canfield_site import environment as env
from canfield_site.database_url import postgres
from canfield_site.secret import load_or_create_secret

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries the front end inside this package; a checkout has it alongside.
FRONTEND_DIR = next(
    d for d in (PACKAGE_DIR / "frontend", PACKAGE_DIR.parent / "frontend") if (d / "static").is_dir()
)
DATA_DIR = env.folder("CANFIELD_DATA_DIR", platformdirs.user_data_dir("canfield"))
CACHE_DIR = env.folder("CANFIELD_CACHE_DIR", str(DATA_DIR / "cache"), may_be_read_only=True)
os.environ["CANFIELD_CACHE_DIR"] = str(CACHE_DIR)  # for the solver, which does not use these settings

DEBUG = env.boolean("DEBUG", False)
# Quotes stay part of the key, or it would change for a server that has been running with them.
SECRET_KEY = os.environ.get("SECRET_KEY", "").strip() or load_or_create_secret(DATA_DIR / "secret-key")
LISTEN_HOST: str = env.listen_host("CANFIELD_HOST", "127.0.0.1")
PUBLIC_URL: str = env.site_address("CANFIELD_PUBLIC_URL")
TRUSTED_PROXIES = env.networks("CANFIELD_TRUSTED_PROXIES")
REDIS_URL: str = env.redis("REDIS_URL")
RATE_LIMITS: bool = env.boolean("CANFIELD_RATE_LIMITS", True)
SOLVER_WORKERS: int = env.integer("CANFIELD_SOLVER_WORKERS", 1, least=1, most=64)
METRICS_TOKEN: str = env.secret("CANFIELD_METRICS_TOKEN", shortest=16)
OPERATOR_NAME: str = env.text("CANFIELD_OPERATOR_NAME")
OPERATOR_CONTACT: str = env.text("CANFIELD_OPERATOR_CONTACT")
PRIVATE: bool = env.boolean("CANFIELD_PRIVATE", False)
BACKUPS: int = env.integer("CANFIELD_BACKUPS", 7, least=0, most=365)
BACKGROUND_TASKS = True  # whether serving a request starts the background work

HTTPS = env.boolean("CANFIELD_HTTPS", False)
if HTTPS and not PUBLIC_URL.startswith("https://"):
    raise env.BadSetting(
        "CANFIELD_PUBLIC_URL", "must be the site's https:// address when CANFIELD_HTTPS is on."
    )
if HTTPS and not TRUSTED_PROXIES:
    raise env.BadSetting(
        "CANFIELD_TRUSTED_PROXIES",
        "must hold your proxy's address, like 127.0.0.1, when CANFIELD_HTTPS is on.",
    )
_public_host = urlsplit(PUBLIC_URL).hostname or ""
ALLOWED_HOSTS = env.host_names("CANFIELD_ALLOWED_HOSTS") or [_public_host if HTTPS else "*"]
SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
_hsts_days = env.integer("CANFIELD_HSTS_DAYS", 30, least=0, most=730)
SECURE_HSTS_SECONDS = _hsts_days * 24 * 60 * 60 if HTTPS else 0
SECURE_REDIRECT_EXEMPT = [r"^(healthz|metrics)$"]
# There are no CSRF tokens: the RefuseCrossSite middleware refuses cross-site writes by Origin and Sec-Fetch-Site.
# The operator's pages have their own sessions, logins and messages, which the OperatorPages middleware adds.
SILENCED_SYSTEM_CHECKS = ["security.W003", "admin.E408", "admin.E409"]

INSTALLED_APPS = [
    "games",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",  # its table holds only the operator's logins
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.web.api.middleware.PageCompression",
    "csp.middleware.CSPMiddleware",
    "games.web.api.languages.Languages",
    "games.web.api.middleware.RefuseCrossSite",
    "games.core.pages.mistyped.RedirectMistyped",
    "canfield_site.database_errors.DatabaseErrorMiddleware",
    "games.core.players.cookies.Sessions",
    "games.features.private_site.middleware.MembersOnly",
    "games.features.moderation.middleware.OperatorPages",
]
ROOT_URLCONF = "canfield_site.urls"
ASGI_APPLICATION = "canfield_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [FRONTEND_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.core.pages.context.site",
            ]
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [FRONTEND_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "games.core.pages.static.ReleaseStorage"}}
LANGUAGE_CODE = "en-gb"
LOCALE_PATHS = [FRONTEND_DIR / "locale"]
# List only the languages that have a translation, so that a page's `lang` is always the language of its text.
LANGUAGES = [
    (code, code)
    for code in (LANGUAGE_CODE, *map(to_language, sorted(d.name for d in LOCALE_PATHS[0].glob("*/"))))
]
LANGUAGE_COOKIE_NAME = "canfield_language"
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

_postgres = postgres("DATABASE_URL")
# Each kind of work has its own threads, so that none can starve another. SQLite takes one writer at a time.
THREADS: dict[str, int] = {
    "moves": 3 if _postgres else 1,
    "writes": 3,
    "reads": 4,
    "exports": 1,
    "matching": 1,  # quick match seats one player at a time
    "sockets": 2,
    "background": 6,
}
_sync = env.choice("CANFIELD_SQLITE_SYNC", ("normal", "full"), "full")
SQLITE_LOG_BYTES = 4 * 2**20
SQLITE_DATABASE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "canfield.sqlite3",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 3,
        # Without fullfsync, macOS leaves a commit in the drive's cache. web/db/checkpoints.py makes the checkpoints.
        "init_command": f"PRAGMA journal_mode=WAL; PRAGMA synchronous={_sync}; PRAGMA fullfsync=ON;"
        f"PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={SQLITE_LOG_BYTES}",
    },
}
if _postgres:
    _postgres["OPTIONS"] = {
        "connect_timeout": 3,
        "tcp_user_timeout": 10_000,
        # A short timeout stops the pool from backing off for minutes. The next request makes it reconnect.
        "pool": {"min_size": 1, "max_size": sum(THREADS.values()), "timeout": 2, "reconnect_timeout": 1},
        **_postgres["OPTIONS"],
    }
DATABASES: dict[str, dict[str, Any]] = {"default": _postgres or {**SQLITE_DATABASE}}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "games.web.broadcast.shared.SharedLayer", "CONFIG": {"url": REDIS_URL}}
    if REDIS_URL
    else {"BACKEND": "games.web.broadcast.local.LocalLayer"}
}

SESSION_ENGINE = "games.core.players.session"
SESSION_COOKIE_NAME = "canfield_session"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
# From here to the password validators, the settings concern only the operator's pages.
CSRF_COOKIE_NAME = "canfield_csrf"
CSRF_COOKIE_PATH = "/admin"
CSRF_COOKIE_AGE = None
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "games.features.moderation.site.csrf_failure"
CSRF_COOKIE_SECURE = HTTPS
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["games.web.api.parsing.ObjectParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.web.api.parsing.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "games.web.api.schema.ApiSchema",
    "EXCEPTION_HANDLER": "games.web.api.exceptions.handle_exception",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Canfield",
    "DESCRIPTION": "Play Canfield solitaire. With a cookie jar, the first write creates the player. "
    "Without one, get a token from `POST /tokens`.",
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "cookie": {"type": "apiKey", "in": "cookie", "name": SESSION_COOKIE_NAME},
            "token": {"type": "http", "scheme": "bearer", "description": "From `POST /tokens`"},
        }
    },
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_PATCH": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "POSTPROCESSING_HOOKS": [
        "games.core.play.api.examples.add_examples",
        "games.core.play.permissions.list_actions_in_schema",
    ],
}

_at_a_terminal = sys.stderr.isatty()
ACCESS_LOG: bool = env.boolean("CANFIELD_ACCESS_LOG", not _at_a_terminal)
LOG_ADDRESSES: str = env.choice("CANFIELD_LOG_ADDRESSES", ("short", "whole", "none"), "short")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "canfield_site.logs.Json"}, "text": {"()": "canfield_site.logs.Text"}},
    "filters": {"omit_request": {"()": "canfield_site.logs.OmitRequest"}},
    "handlers": {
        "stderr": {
            "()": "canfield_site.logs.BackgroundHandler",
            "formatter": env.choice(
                "CANFIELD_LOG_FORMAT", ("json", "text"), "text" if _at_a_terminal else "json"
            ),
            "filters": ["omit_request"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "canfield_site": {"level": "INFO"},
        "games": {"level": "INFO"},
        "django": {"handlers": [], "level": "ERROR"},
        # An outage is logged where it is handled, not at each of these libraries' retries.
        "channels_redis": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
    },
}
