from django.urls import path

from games.core.pages.rendering import page, render_page
from games.features.puzzles.api import Answer, GamePuzzles, NextPuzzle, OnePuzzle, Progress
from games.features.puzzles.pages import puzzle_page

api = [
    path("games/<slug:id>/puzzles", GamePuzzles.as_view()),
    path("puzzles", Progress.as_view()),
    path("puzzles/next", NextPuzzle.as_view()),
    path("puzzles/<slug:id>", OnePuzzle.as_view()),
    path("puzzles/<slug:id>/answer", Answer.as_view()),
]
pages = [
    page("puzzles", render_page, public=True, template="features/puzzles/page.html"),
    page("puzzles/<slug:puzzle_id>", puzzle_page),
]
