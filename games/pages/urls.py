from games.pages import root_files, views
from games.pages.rendering import page, render_page

urlpatterns = [
    page("", views.game_page, template="table.html"),
    page("games", render_page, template="games.html"),
    page("games/<slug:game_id>", views.game_page, template="table.html"),
    page("own-deal", render_page, template="own-deal.html"),
    page("stats", render_page, template="stats.html"),
    page("settings", render_page, template="settings.html"),
    page("learn", render_page, template="learn.html"),
    page("help", views.help_page, template="help/rules.html"),
    page("help/rule-sets", views.rule_sets_page),
    page("help/tips", views.help_page, template="help/tips.html"),
    page("help/questions", views.help_page, template="help/questions.html"),
    page("sw.js", root_files.service_worker),
    page("manifest.webmanifest", root_files.manifest),
    page("robots.txt", root_files.robots),
    page("favicon.ico", root_files.favicon),
]
