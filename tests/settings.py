"""The real settings, in a throw-away data folder. CANFIELD_TEST_DATABASE=postgres runs the tests on PostgreSQL."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from tests.services import database_url_for

_data = tempfile.mkdtemp(prefix="canfield-test-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
os.environ["CANFIELD_DATA_DIR"] = _data
# One compile serves every test and every server that they start.
os.environ.setdefault("CANFIELD_CACHE_DIR", str(Path(__file__).parent.parent / ".numba_cache"))
# Playwright's synchronous API leaves an event loop in the main thread, which Django would mistake for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

os.environ["REDIS_URL"] = ""
os.environ["DATABASE_URL"] = database_url_for(_data)

from canfield_site.settings import *  # noqa: E402, F403
from canfield_site.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": f"{_data}/test.sqlite3"}  # a file, so that threads can share it
RATE_LIMITS = False
BACKGROUND_TASKS = False
