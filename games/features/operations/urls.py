from django.urls import path

from games.features.operations.health import health
from games.features.operations.metrics import scrape

pages = [path("healthz", health), path("metrics", scrape)]
