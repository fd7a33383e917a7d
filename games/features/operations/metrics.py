"""`/metrics`, for Prometheus. It exists only when CANFIELD_METRICS_TOKEN is set."""

import os
from collections.abc import Iterator

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from games.features.operations.health import faults
from games.features.operations.usage import Usage, recent_usage
from games.web.errors import Unauthorized

BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

_own = CollectorRegistry()
REQUESTS = Counter("canfield_requests", "HTTP answers", ["method", "route", "status"], registry=_own)
SECONDS = Histogram("canfield_request_seconds", "Time to answer", ["route"], buckets=BUCKETS, registry=_own)
SOCKETS = Gauge("canfield_sockets", "Open websockets", multiprocess_mode="livesum", registry=_own)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    if settings.METRICS_TOKEN:
        REQUESTS.labels(method, route, status).inc()
        SECONDS.labels(route).observe(seconds)


class Health(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        up = GaugeMetricFamily("canfield_up", "1 while this part works", labels=["part"])
        for part, fault in faults().items():
            up.add_metric([part], not fault)
        yield up


class DailyUsage(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            days = dict(zip(("today", "yesterday"), recent_usage(2).values(), strict=True))
        except DatabaseError:  # `canfield_up` reports it
            return
        for name in Usage._fields:
            gauge = GaugeMetricFamily(f"canfield_daily_{name}", f"{name} on one UTC date", labels=["day"])
            for day, usage in days.items():
                gauge.add_metric([day], getattr(usage, name))
            yield gauge


@require_safe
@never_cache
def scrape(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return HttpResponse("Set CANFIELD_METRICS_TOKEN to turn metrics on.\n", "text/plain", status=404)
    given = request.headers.get("Authorization", "")
    if not constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}"):
        challenge = Unauthorized.challenge if given.startswith("Bearer ") else "Bearer"
        return HttpResponse(status=401, headers={"WWW-Authenticate": challenge})
    registry = CollectorRegistry()
    registry.register(Health())
    registry.register(DailyUsage())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # report the totals of all worker processes
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(_own)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
