"""Opening (redeeming) a link, and previewing what that would do to games, challenges and daily results."""
