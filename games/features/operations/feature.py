from games.core.play.registry import Feature
from games.features.operations.daily_backups import daily_backups


class Operations(Feature):
    background_tasks = (daily_backups.back_up_if_due,)


FEATURE = Operations()
