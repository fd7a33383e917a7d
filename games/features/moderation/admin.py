"""The operator's lists."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Exists, Model, OuterRef, Q
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.html import format_html, format_html_join

from games.core.play import accounts
from games.core.players import rescues
from games.core.players.models import NameKind, NameReset, Player, Rescue
from games.core.players.public_names import why_not_public
from games.features.clubs.models import Club, Member
from games.features.daily.models import Attempt
from games.features.moderation.actions import (
    label,
    rescue,
    reset_club_name,
    reset_name,
    reset_reported,
    set_removed,
)
from games.features.moderation.finding import activity, players_like, resets_like
from games.features.moderation.list_page import ListPage, Rows, action, link
from games.features.moderation.models import Report
from games.features.moderation.reports import one_for_each_subject
from games.features.moderation.site import shown_link, site
from games.web.api.addresses import site_url
from games.web.api.dates import parse_date
from games.web.errors import ApiError, Invalid, NotFound


def old_names(resets: Rows) -> str:
    return format_html_join(", ", "<bdi>{}</bdi>", resets.order_by("created_at").values_list("old_name"))


@admin.register(Report, site=site)
class Reports(ListPage):
    """One row for each name and holder."""

    list_display = ("reported_name", "reporters", "kind", "about", "created_at")
    actions = [
        action("Reset the name", "Reset the reported name", reset_reported),
        action("Dismiss", "Dismissed the reports", lambda row: row.with_same_subject().delete()),
    ]

    def get_queryset(self, request: HttpRequest) -> Rows:
        return one_for_each_subject().select_related("player")

    def subject_of(self, row: Report) -> tuple[Model, str]:
        """The log keeps no name that it could not remove when that player is deleted."""
        return (row.player, row.name) if row.player else (row, "A reported name")

    @admin.display(description="Name", ordering="name_key")
    def reported_name(self, row: Report) -> str:
        return format_html("<bdi>{}</bdi>", row.name or "(deleted)")

    @admin.display(ordering="reporters")
    def reporters(self, row: Any) -> int:
        return int(row.reporters)

    def about(self, row: Report) -> str:
        """Under the names that they have now."""
        who = link(Player, label(row.player), id=row.player.pk) if row.player else "a player who is gone"
        if not row.club_id:
            return who
        club = Club.objects.filter(pk=row.club_id).first()
        where = link(Club, club.name, id=club.pk) if club else "a club that has ended"
        if row.kind == NameKind.CLUB:
            return format_html("{}, owned then by {}", where, who)
        return format_html("{} in {}", who, where)


class RefusedNames(admin.SimpleListFilter):
    title, parameter_name = "nickname", "refused"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Would be refused today")]

    def queryset(self, request: HttpRequest, queryset: Rows) -> Rows:
        if not self.value():
            return queryset
        chosen = queryset.exclude(named_at=None).values_list("pk", "name")
        return queryset.filter(pk__in=[pk for pk, name in chosen if why_not_public(name)])


@admin.action(description="Make a rescue link")
def make_a_rescue_link(page: ListPage, request: HttpRequest, rows: Rows) -> TemplateResponse | None:
    """The link is on the answer's page alone. A message would be stored in the operator's session."""
    try:
        if len(rows) != 1:
            raise Invalid("Select just one player to rescue.")
        url = rescue(request.user.pk, rows[0], site_url(request))
    except ApiError as error:
        page.message_user(request, str(error.message), "error")
        return None
    context = {
        "title": "Rescue link",
        "player": label(rows[0]),
        "link": shown_link(url),
        "hours": rescues.HOURS,
    }
    return TemplateResponse(request, "features/moderation/rescue.html", site.each_context(request) | context)


@admin.register(Player, site=site)
class Players(ListPage):
    list_display = ("nickname", "id", "created_at", "activity", "status", "reset_names", "results", "clubs")
    list_filter = ("hidden", "bot", RefusedNames)
    ordering = ("-pk",)
    search_help_text = "Part of a present or reset nickname, one with its number such as Bob #12, or an id"
    actions = [
        action("Reset the nickname", "Reset the nickname", lambda row: reset_name(row.pk, row.name)),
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
        make_a_rescue_link,
    ]

    def search(self, rows: Rows, typed: str) -> Rows:
        return rows.filter(players_like(typed))

    @admin.display(ordering="name_key")
    def nickname(self, row: Player) -> str:
        return format_html("<bdi>{}</bdi>", label(row))

    def activity(self, row: Player) -> str:
        return format_html('<span class="nowrap">{}</span>', activity(row))

    def status(self, row: Player) -> str:
        return ", ".join(word for word, true in (("Bot", row.bot), ("Hidden", row.hidden)) if true)

    def reset_names(self, row: Player) -> str:
        return old_names(row.name_resets.all())

    def clubs(self, row: Player) -> str:
        return link(Member, "Clubs", player=row.pk)

    def results(self, row: Player) -> str:
        return link(Attempt, "Daily results", player=row.pk)


def _revoke(row: Rescue) -> None:
    if not rescues.revoke(Rescue.objects.filter(pk=row.pk)):
        raise NotFound("That link has already been used, or has expired.")


@admin.register(Rescue, site=site)
class Rescues(ListPage):
    list_display = ("created_at", "nickname", "expires_at", "used_at", "used_on")
    list_select_related = ("player",)
    ordering = ("-created_at",)
    search_fields = ["player__name"]
    actions = [action("Revoke", "Revoked a rescue link", _revoke)]

    def subject_of(self, row: Rescue) -> tuple[Model, str]:
        return row.player, row.player.name

    def nickname(self, row: Rescue) -> str:
        return link(Player, label(row.player), id=row.player_id)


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
    list_display = ("name", "first_month", "reset_names", "people")
    ordering = ("-first_month", "name")
    actions = [
        action("Reset the name", "Reset the club's name", lambda row: reset_club_name(row.pk, row.name))
    ]

    def search(self, rows: Rows, typed: str) -> Rows:
        former = resets_like(typed, NameKind.CLUB).values("club_id")
        return super().search(rows, typed) | rows.filter(pk__in=former)

    def reset_names(self, row: Club) -> str:
        return old_names(NameReset.objects.filter(kind=NameKind.CLUB, club_id=row.pk))

    def people(self, row: Club) -> str:
        return link(Member, "Members", club=row.pk)


@admin.register(Member, site=site)
class Members(ListPage):
    list_display = ("name", "club_name", "nickname", "joined_at")
    list_select_related = ("club", "player")
    ordering = ("-joined_at",)
    actions = [
        action(
            "Reset the name in the club",
            "Reset the name in a club",
            lambda row: reset_name(row.player_id, row.name),
        )
    ]

    def search(self, rows: Rows, typed: str) -> Rows:
        in_club = resets_like(typed, NameKind.MEMBER).filter(
            player=OuterRef("player"), club_id=OuterRef("club")
        )
        as_nickname = Q(uses_nickname=True, player__in=resets_like(typed, NameKind.NICKNAME).values("player"))
        return super().search(rows, typed) | rows.filter(as_nickname | Exists(in_club))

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
