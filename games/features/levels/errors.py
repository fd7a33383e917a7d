from games.web.errors import ApiError


class LevelLocked(ApiError):
    status, code = 403, "level_locked"
