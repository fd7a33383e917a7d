"""An older report had only a name. It becomes a report of each player who has that name, and of each club and member
that has it in the reporter's clubs. If nobody has it, the report stays as it is.
"""

from typing import Any

from django.db import migrations

from games.migrations._name_key import name_key


def fill_subjects(apps: Any, schema_editor: Any) -> None:
    reports, players, clubs, members = (
        apps.get_model("games", model).objects.using(schema_editor.connection.alias)
        for model in ("Report", "Player", "Club", "Member")
    )
    for report in list(reports.all()):
        holders = list(players.filter(name_key=report.name_key).values_list("pk", flat=True))
        subjects = [("nickname", player_id, "") for player_id in holders]
        seen = clubs.filter(members__player=report.reporter_id)
        for kind, rows in (
            (
                "member",
                members.filter(club__in=seen)
                .exclude(player__in=holders)
                .values_list("name", "player", "club"),
            ),
            ("club", seen.values_list("name", "owner__player", "pk")),
        ):
            subjects += [
                (kind, player, club) for name, player, club in rows if name_key(name) == report.name_key
            ]
        for subject in subjects:
            report.kind, report.player_id, report.club_id = subject
            report.save()
            report.pk = None  # the next subject gets a copy


class Migration(migrations.Migration):
    dependencies = [("games", "0015_report_subjects_and_resets")]

    operations = [migrations.RunPython(fill_subjects, migrations.RunPython.noop)]
