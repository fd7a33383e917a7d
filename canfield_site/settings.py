"""Every setting, read from the environment."""

from pathlib import Path
from typing import Any

import environ
import platformdirs
from csp.constants import NONE, SELF
from django.utils.translation import to_language

from canfield_site.secret import kept_secret

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries the front end inside this package; a checkout has it alongside.
FRONTEND_DIR = next(
    d for d in (PACKAGE_DIR / "frontend", PACKAGE_DIR.parent / "frontend") if (d / "static").is_dir()
)
DATA_DIR = Path(env.str("CANFIELD_DATA_DIR", "") or platformdirs.user_data_dir("canfield"))
DATA_DIR.mkdir(parents=True, exist_ok=True, mode=0o700)

DEBUG = env.bool("DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "") or kept_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = ["*"]
PUBLIC_URL: str = env.str("CANFIELD_PUBLIC_URL", "").rstrip("/")
LISTEN_HOST: str = env.str("CANFIELD_HOST", "127.0.0.1")
REDIS_URL: str = env.str("REDIS_URL", "")
RATE_LIMITS: bool = env.str("CANFIELD_RATE_LIMITS", "on") != "off"
SOLVER_WORKERS: int = env.int("CANFIELD_SOLVER_WORKERS", 1)

INSTALLED_APPS = ["games", "rest_framework", "drf_spectacular", "drf_spectacular_sidecar"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.web.middleware.PageCompression",
    "csp.middleware.CSPMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "games.web.middleware.Guard",
    "django.contrib.sessions.middleware.SessionMiddleware",
]
ROOT_URLCONF = "canfield_site.urls"
ASGI_APPLICATION = "canfield_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [FRONTEND_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": ["django.template.context_processors.request", "games.pages.context.site"]
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [FRONTEND_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "games.web.static.ReleaseStorage"}}
LANGUAGE_CODE = "en-gb"
LOCALE_PATHS = [FRONTEND_DIR / "locale"]
# Only the languages that have a translation, so that a page never claims one that it is not in.
LANGUAGES = [
    (code, code) for code in (LANGUAGE_CODE, *map(to_language, (d.name for d in LOCALE_PATHS[0].glob("*/"))))
]
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

DATABASES: dict[str, dict[str, Any]]
if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db("DATABASE_URL")}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "canfield.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 5,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            },
        }
    }
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {"default": {"BACKEND": "games.broadcast.local.LocalLayer"}}

SESSION_ENGINE = "games.players.session"
SESSION_COOKIE_NAME = "canfield_session"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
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
    "DEFAULT_PARSER_CLASSES": ["games.web.parsing.ObjectParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.web.parsing.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "games.web.schema.RouteSchema",
    "EXCEPTION_HANDLER": "games.web.errors.handle_exception",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Canfield",
    "DESCRIPTION": "Play Canfield solitaire. A client needs only a cookie jar: the first write creates the player.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_PATCH": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "POSTPROCESSING_HOOKS": ["games.web.schema.add_shapes"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
