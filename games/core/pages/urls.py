from games.core.pages import root_files, search_engines, views
from games.core.pages.privacy import privacy_page
from games.core.pages.rendering import page, render_page

urlpatterns = [
    page("", views.home_page, public=True),
    page("games", render_page, template="features/my-games/page.html"),
    page("games/<slug:game_id>", views.game_page, template="table.html"),
    page("own-deal", render_page, public=True, template="features/own-deal/page.html"),
    page("settings", render_page, template="features/settings/page.html"),
    page("learn", render_page, public=True, template="features/learn/page.html"),
    page("help", views.help_page, public=True, template="help/rules.html"),
    page("help/rule-sets", views.rule_sets_page, public=True),
    page("help/tips", views.help_page, public=True, template="help/tips.html"),
    page("help/questions", views.questions_page, public=True),
    page("privacy", privacy_page, public=True),
    page("sw.js", root_files.service_worker),
    page("manifest.webmanifest", root_files.manifest),
    page("robots.txt", search_engines.robots),
    page("sitemap.xml", search_engines.sitemap),
    page("favicon.ico", root_files.favicon),
]
