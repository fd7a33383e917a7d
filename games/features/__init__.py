"""The list of features. Each is a package with a `feature.py` and a `urls.py`."""

FEATURES = [
    "games.links",
    "games.coach",
    "games.levels",
    "games.daily",
    "games.races",
    "games.clubs",
    "games.puzzles",
    "games.challenges",
    "games.moderation",
]
