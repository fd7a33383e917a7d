import json
import logging
import sys

import pytest

from canfield_site.logs import Json, OmitRequest, Text

RUDE = "one\nERROR two\r\x1b[2J\u2028"


@pytest.fixture
def failure(rf):
    """A record as Django makes one for a view that raised."""
    try:
        raise ValueError(RUDE)
    except ValueError:
        details = {"name": "django.request", "msg": "Internal Server Error: %s", "args": ("/private",)}
        return logging.makeLogRecord(
            {**details, "exc_info": sys.exc_info(), "request": rf.get("/private?secret")}
        )


def test_a_failure_is_one_line_of_json_with_its_traceback_and_without_its_address(failure):
    assert OmitRequest().filter(failure)
    [line] = Json().format(failure).splitlines()
    assert "ValueError" in json.loads(line)["exc_info"]
    assert "private" not in line


def test_at_a_terminal_no_text_can_pass_for_a_record_or_steer_the_cursor(failure):
    OmitRequest().filter(failure)
    failure.detail = RUDE
    first, *rest = Text().format(failure).splitlines()
    assert first.isprintable()
    assert all(line.startswith("    ") and line.isprintable() for line in rest)
