"""What the operator's lists share. A row changes only through an action, and each action is logged."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponseBadRequest
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.text import capfirst, slugify

from games.core.players.models import Player
from games.core.players.names import name_key
from games.features.moderation import log
from games.web.errors import ApiError

Rows = QuerySet[Any]


def action(title: str, done: str, work: Callable[[Any], object]) -> Any:
    """`done` is the log's text, and may use the fields of the `row`. It must hold no player's name."""

    def run(page: "ListPage", request: HttpRequest, rows: Rows) -> None:
        for row in rows:
            subject, name = page.subject_of(row)
            try:
                work(row)
            except ApiError as error:
                page.message_user(request, f"{name}: {error.message}", "error")
                continue
            log.record(request.user.pk, subject, name, done.format(row=row))
            page.message_user(request, f"{done.format(row=row)}: {name}", "success")

    run.__name__ = slugify(title).replace("-", "_")
    return admin.action(description=title)(run)


def link(model: type[Model], text: object, **query: str | int) -> str:
    address = reverse(f"admin:games_{model._meta.model_name}_changelist")
    return format_html('<a href="{}?{}"><bdi>{}</bdi></a>', address, urlencode(query), text)


def are_ids(model: type[Model], texts: list[str]) -> bool:
    """Whether the model's primary key could hold each text. The database raises an error for any other."""
    key = model._meta.pk
    try:
        for text in texts:
            getattr(key, "target_field", key).clean(text, None)
    except ValidationError:
        return False
    return "\0" not in "".join(texts)


class ListPage(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display_links = None
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    search_fields = ["name"]

    def subject_of(self, row: Any) -> tuple[Model, str]:
        """What the log files an action under, and its name."""
        return row, row.name

    def search(self, rows: Rows, typed: str) -> Rows:
        """Names are compared as people see them."""
        key = name_key(typed)
        return rows.filter(
            pk__in=[pk for pk, name in rows.values_list("pk", self.search_fields[0]) if key in name_key(name)]
        )

    def get_search_results(self, request: HttpRequest, queryset: Rows, search_term: str) -> tuple[Rows, bool]:
        return self.search(queryset, search_term.strip()) if search_term.strip() else queryset, False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        own = [*request.GET.getlist("id"), *request.POST.getlist(ACTION_CHECKBOX_NAME)]
        if not (are_ids(self.model, own) and are_ids(Player, request.GET.getlist("player"))):
            return HttpResponseBadRequest("That is not a valid id.", "text/plain")
        return super().changelist_view(request, {"title": capfirst(self.opts.verbose_name_plural)})

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the filters and links that these pages offer."""
        return lookup in ("id", "player", "club", "refused", "hidden__exact", "bot__exact", "unlisted__exact")

    def get_urls(self) -> list[URLPattern]:
        """A row has no page of its own."""
        return [url for url in super().get_urls() if str(url.name).endswith("_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
