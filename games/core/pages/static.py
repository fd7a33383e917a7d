"""Serves static files from memory at `/static/<release>/js/…`, where the release is one hash of all the files.

Because the hash is in the folder's name, modules can import each other by relative paths and still be cached forever.
There is no `collectstatic` step.
"""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

import brotli
import django
import drf_spectacular_sidecar
from django.conf import settings
from django.contrib import admin
from django.core.files.storage import Storage
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from games.core.pages.joined_modules import joined_modules, with_joined_imports
from games.core.pages.stylesheets import joined_sheet
from games.web.api.encodings import accepts

FOLDER = settings.FRONTEND_DIR / "static"
API_DOCS_FOLDER = Path(drf_spectacular_sidecar.__file__).parent / "static"
ADMIN_FOLDER = Path(admin.__file__).parent / "static"
# The system's MIME table can be wrong for these, and a browser refuses a module that has the wrong type.
TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}


@cache
def _index() -> tuple[str, dict[str, Path]]:
    files = _files_in(FOLDER)
    fingerprint = hashlib.sha256(f"{drf_spectacular_sidecar.__version__} {django.__version__}".encode())
    for name, path in files.items():
        fingerprint.update(name.encode() + b"\0" + path.read_bytes())
    files |= _files_in(API_DOCS_FOLDER) | _files_in(ADMIN_FOLDER)
    return fingerprint.hexdigest()[:12], files


@cache
def _joined(release: str) -> frozenset[str]:
    return joined_modules(FOLDER)


def release() -> str:
    if settings.DEBUG:
        _index.cache_clear()
        _content.cache_clear()
    return _index()[0]


def static_files() -> list[str]:
    """The names of the game's own files, without the modules that are sent as one."""
    current, files = _index()
    return [
        name for name, path in files.items() if path.is_relative_to(FOLDER) and name not in _joined(current)
    ]


def _source(name: str) -> bytes:
    current, files = _index()
    path = files[name]
    if path.is_relative_to(FOLDER) and path.suffix == ".css":
        return joined_sheet(path, FOLDER / "css/tokens.css").encode()
    if path.is_relative_to(FOLDER) and path.suffix == ".js":
        return with_joined_imports(name, path.read_text(encoding="utf-8"), _joined(current)).encode()
    return path.read_bytes()


@cache
def _content(name: str, encoding: str) -> bytes:
    content = _source(name)
    if encoding == "br":
        return bytes(brotli.compress(content, quality=9))
    return gzip.compress(content, mtime=0) if encoding == "gzip" else content


def static_text(name: str) -> str:
    return _content(name, "").decode()


class ReleaseStorage(Storage):
    """Gives `{% static %}` the URL of a file in the current release."""

    def url(self, name: str | None) -> str:
        return f"{settings.STATIC_URL}{release()}/{name}"


@require_safe
def serve(request: HttpRequest, name: str) -> HttpResponse:
    current, files = _index()
    path = files.get(name.removeprefix(f"{current}/"))
    if path is None:
        raise Http404
    encodings = ("br", "gzip") if path.suffix in TEXT_TYPES else ()
    encoding = next((encoding for encoding in encodings if accepts(request, encoding)), "")
    content_type = TEXT_TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
    response = HttpResponse(_content(name.removeprefix(f"{current}/"), encoding), content_type=content_type)
    if encoding:
        response["Content-Encoding"] = encoding
    response["Vary"] = "Accept-Encoding"
    response["ETag"] = f'W/"{current}"'
    response["Cache-Control"] = (
        "public, max-age=31536000, immutable" if name.startswith(current) else "no-cache"
    )
    return get_conditional_response(request, etag=response["ETag"], response=response) or response
