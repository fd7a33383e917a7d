"""The list of features. Each is a package with a `feature.py` and a `urls.py`."""

FEATURES = [
    "games.features.links",
    "games.features.coach",
    "games.features.levels",
    "games.features.daily",
    "games.features.races",
    "games.features.clubs",
    "games.features.puzzles",
    "games.features.challenges",
    "games.features.moderation",
]
