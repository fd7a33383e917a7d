"""The list of features. Each has a `urls.py`, and a `feature.py` if it uses the hooks in `core/play/registry.py`."""

FEATURES = [
    "games.features.redeeming",  # its routes come before `links/<id>`
    "games.features.links",
    "games.features.coach",
    "games.features.levels",
    "games.features.daily",
    "games.features.races",
    "games.features.clubs",
    "games.features.puzzles",
    "games.features.challenges",
    "games.features.you",
    "games.features.private_site",
    "games.features.moderation",
    "games.features.operations",
]
