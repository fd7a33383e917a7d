"""This process's pool of solver workers."""

from django.conf import settings

from games.core.solving.jobs import warm_up
from games.web.pool.workers import Pool

pool = Pool(settings.SOLVER_WORKERS, warm_up)
