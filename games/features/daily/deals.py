"""Choosing each date's deal, naming its difficulty, and working out its par."""

from datetime import date

from django.utils.crypto import salted_hmac

from games.core.solving import jobs
from games.core.solving.pool import pool
from games.features.daily import calendar
from games.features.daily.models import DailyDeal, Par
from games.rules.deal import deal
from games.web.limits.rates import Requester
from games.web.pool.workers import THE_SERVER


def deal_for(day: date, requester: Requester = THE_SERVER) -> DailyDeal:
    """Never call this in a transaction: it may wait for a search. The first process to store a deal decides it."""
    if stored := DailyDeal.objects.filter(date=day).first():
        return stored
    plan = calendar.plan_for(day)
    key = salted_hmac("canfield.daily", day.isoformat(), algorithm="sha256").digest()
    seed = pool.run(
        jobs.daily_seed, key, plan.draw, plan.easiest, plan.hardest, requester=requester, urgent=True
    )
    chosen = {"seed": seed, "draw": plan.draw, "fits_plan": True}
    return DailyDeal.objects.get_or_create(date=day, defaults=chosen)[0]


def difficulty_of(day: date) -> str:
    """The weekday's label, which a deal still to be chosen will have. Empty if the stored deal has not earned it."""
    unearned = DailyDeal.objects.filter(date=day).exclude(fits_plan=True).exists()
    return "" if unearned else str(calendar.plan_for(day).difficulty)


def grade_stored_deals() -> None:
    """Grade the deals that were chosen by another grading, newest first."""
    for daily in DailyDeal.objects.filter(fits_plan=None).order_by("-date"):
        plan = calendar.plan_for(daily.date)
        daily.fits_plan = daily.draw == plan.draw and pool.run(
            jobs.fits_daily, daily.seed, plan.draw, plan.easiest, plan.hardest, can_wait=True
        )
        daily.save(update_fields=["fits_plan"])


def par_for(day: date, requester: Requester = THE_SERVER) -> Par | None:
    """Like `deal_for`, it may wait for a search."""
    if stored := Par.objects.filter(deal=day).first():
        return stored
    daily = deal_for(day, requester)
    found = pool.run(jobs.par_of, deal(daily.seed, daily.draw), requester=requester, can_wait=True)
    return Par.objects.get_or_create(deal=daily, defaults=found)[0] if found else None


def prepare_ahead() -> float:
    """A background task: store the deals and pars of the dates that are open, and of the next two."""
    days = [calendar.newest_date() + offset * calendar.DAY for offset in (-1, 0, -2, 1, 2)]
    for day in days:
        deal_for(day)
    grade_stored_deals()
    for day in days:
        par_for(day)
    return 600.0
