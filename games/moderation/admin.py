"""The operator's lists."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Count, Min, Model, OuterRef, Q, Subquery
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from games.api.dates import parse_date
from games.clubs.models import Club, Member
from games.daily.models import Attempt
from games.moderation.actions import label, reset_club_name, reset_member_name, reset_nickname, set_removed
from games.moderation.list_page import ListPage, Rows, action, link
from games.moderation.models import Report
from games.moderation.site import site
from games.play import accounts
from games.players.models import Player
from games.players.names import name_key
from games.players.public_names import why_not_public
from games.players.services import called


def players_like(typed: str) -> Q:
    """By part of the name, by the name with its number, or by id."""
    ids = [player.pk for player in called(typed)]
    if typed.isdecimal() and len(typed) < 15:
        ids.append(int(typed))
    return Q(name_key__contains=name_key(typed)) | Q(pk__in=ids)


@admin.register(Report, site=site)
class Reports(ListPage):
    """One row for each name."""

    list_display = ("name", "reporters", "created_at", "find")
    actions = [
        action(
            "Dismiss",
            "Dismissed the reports",
            lambda row: Report.objects.filter(name_key=row.name_key).delete(),
        )
    ]

    def get_queryset(self, request: HttpRequest) -> Rows:
        firsts = Report.objects.values("name_key").annotate(first=Min("pk")).values("first")
        counts = (
            Report.objects.filter(name_key=OuterRef("name_key")).values("name_key").annotate(all=Count("pk"))
        )
        rows = Report.objects.filter(pk__in=firsts).annotate(reporters=Subquery(counts.values("all")))
        return rows.order_by("-reporters", "pk")

    def subject_of(self, row: Report) -> tuple[Model, str]:
        """The log keeps no name that it could not remove when that player is deleted."""
        holders = called(row.name)
        return (holders[0], row.name) if len(holders) == 1 else (row, "A reported name")

    @admin.display(ordering="reporters")
    def reporters(self, row: Any) -> int:
        return int(row.reporters)

    @admin.display(description="Find it among")
    def find(self, row: Report) -> str:
        lists = {Player: "players", Club: "clubs", Member: "club members"}
        return format_html_join(
            ", ", "{}", ((link(model, text, q=row.name),) for model, text in lists.items())
        )


class RefusedNames(admin.SimpleListFilter):
    title, parameter_name = "nickname", "refused"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Would be refused today")]

    def queryset(self, request: HttpRequest, queryset: Rows) -> Rows:
        if not self.value():
            return queryset
        chosen = queryset.exclude(named_at=None).values_list("pk", "name")
        return queryset.filter(pk__in=[pk for pk, name in chosen if why_not_public(name)])


@admin.register(Player, site=site)
class Players(ListPage):
    list_display = ("nickname", "id", "created_at", "status", "results")
    list_filter = ("hidden", "bot", RefusedNames)
    ordering = ("-pk",)
    search_help_text = "Part of a nickname, a nickname with its number such as Bob #12, or an id"
    actions = [
        action("Reset the nickname", "Reset the nickname", reset_nickname),
        action(
            "Hide from public boards",
            "Hid the player",
            lambda row: accounts.change_listing(row.pk, hidden=True),
        ),
        action(
            "Show on public boards",
            "Showed the player",
            lambda row: accounts.change_listing(row.pk, hidden=False),
        ),
    ]

    def search(self, rows: Rows, typed: str) -> Rows:
        return rows.filter(players_like(typed))

    @admin.display(ordering="name_key")
    def nickname(self, row: Player) -> str:
        return format_html("<bdi>{}</bdi>", label(row))

    def status(self, row: Player) -> str:
        return ", ".join(word for word, true in (("Bot", row.bot), ("Hidden", row.hidden)) if true)

    def results(self, row: Player) -> str:
        return link(Attempt, "Daily results", player=row.pk)


@admin.register(Attempt, site=site)
class Results(ListPage):
    list_display = ("date", "nickname", "home", "card_moves", "seconds", "assisted", "unlisted")
    list_filter = ("unlisted",)
    list_select_related = ("player",)
    ordering = ("-date", "assisted", "-home", "card_moves")
    search_fields = ["player__name"]
    search_help_text = "A player, or a date such as 2027-01-05"
    actions = [
        action(
            "Remove from the board", "Removed the result of {row.date}", lambda row: set_removed(row, True)
        ),
        action(
            "Put back on the board", "Put back the result of {row.date}", lambda row: set_removed(row, False)
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> Rows:
        return super().get_queryset(request).filter(card_moves__gt=0)

    def search(self, rows: Rows, typed: str) -> Rows:
        try:
            return rows.filter(date=parse_date(typed))
        except ValueError:
            return rows.filter(player__in=Player.objects.filter(players_like(typed)))

    def subject_of(self, row: Attempt) -> tuple[Model, str]:
        return row.player, row.player.name

    def nickname(self, row: Attempt) -> str:
        return link(Player, label(row.player), id=row.player_id)


@admin.register(Club, site=site)
class Clubs(ListPage):
    list_display = ("name", "first_month", "people")
    ordering = ("-first_month", "name")
    actions = [action("Reset the name", "Reset the club's name", reset_club_name)]

    def people(self, row: Club) -> str:
        return link(Member, "Members", club=row.pk)


@admin.register(Member, site=site)
class Members(ListPage):
    list_display = ("name", "club_name", "nickname", "joined_at")
    list_select_related = ("club", "player")
    ordering = ("-joined_at",)
    actions = [action("Reset the name in the club", "Reset the name in a club", reset_member_name)]

    def subject_of(self, row: Member) -> tuple[Model, str]:
        return row.player, row.name

    @admin.display(description="Club")
    def club_name(self, row: Member) -> str:
        return link(Club, row.club.name, id=row.club_id)

    def nickname(self, row: Member) -> str:
        return link(Player, label(row.player), id=row.player_id)


@admin.register(LogEntry, site=site)
class Log(ListPage):
    list_display = ("action_time", "user", "change_message", "object_repr")
    search_fields = ["object_repr"]
    actions = None
