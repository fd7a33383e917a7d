from games.core.pages.rendering import page, render_page

pages = [
    page("you", render_page, template="features/you/page.html"),
    page("stats", render_page, template="features/you/page.html"),
]
