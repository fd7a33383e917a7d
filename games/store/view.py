"""What a viewer may see of a game. This is an allow-list, and the only way that cards leave the server."""

from typing import TypedDict, cast

from games.rules.cards import SUITS, pile_of
from games.rules.moves import legal_moves
from games.rules.outlook import is_stuck
from games.rules.table import Table
from games.store.models import Game, Mode, Status


class ReserveView(TypedDict):
    count: int
    top: str | None


class TableView(TypedDict):
    """Every pile runs from bottom to top."""

    base: str
    draw: int
    home: int
    foundations: dict[str, list[str]]
    columns: list[list[str]]
    reserve: ReserveView
    stock: list[str]
    waste: list[str]
    legal: list[str]


class GameView(TypedDict):
    """While `competing`, `seed` and `deck` are null, and `seen` is the deck with null for each face-down card.

    `line` holds the moves that stand and `undone` those that redo would bring back, last first; `s12` is twelve turns.
    A ranked attempt that is still being played when its board closes becomes `late`, and is no longer `ranked`.
    """

    id: str
    mode: Mode
    seed: str | None
    deck: list[str] | None
    seen: list[str | None] | None
    level: int | None
    daily: str | None
    race: str | None
    ranked: bool
    late: bool
    competing: bool
    winnable: bool
    version: int
    revision: int
    status: Status
    stuck: bool
    can_undo: bool
    can_redo: bool
    card_moves: int
    seconds: int
    assisted: bool
    put_away: bool
    line: str
    undone: str
    started_at: str
    played_at: str
    table: TableView


class ResultView(TypedDict):
    """`ranked` is null unless the deal is a daily."""

    name: str
    you: bool
    status: Status
    stuck: bool
    ranked: bool | None
    draw: int
    home: int
    card_moves: int
    seconds: int
    assisted: bool


def table_view(table: Table) -> TableView:
    return TableView(
        base=table.base,
        draw=table.draw,
        home=table.home,
        foundations={suit: list(table.foundation(suit)) for suit in SUITS},
        columns=[list(column) for column in table.columns],
        reserve=ReserveView(count=len(table.reserve), top=table.reserve[-1] if table.reserve else None),
        stock=list(table.stock),
        waste=list(table.waste),
        legal=legal_moves(table),
    )


def game_view(game: Game) -> GameView:
    table, deck = Table.from_text(game.table), pile_of(game.deck)
    face_down = max(0, len(table.reserve) - 1)
    return GameView(
        id=game.id,
        mode=cast(Mode, game.mode),
        seed=None if game.competing else game.seed,
        deck=None if game.competing else list(deck),
        seen=[*[None] * face_down, *deck[face_down:]] if game.competing else None,
        level=game.level,
        daily=game.daily.isoformat() if game.daily else None,
        race=game.race or None,
        ranked=game.ranked and not game.late,
        late=game.late,
        competing=game.competing,
        winnable=game.winnable,
        version=game.version,
        revision=game.revision,
        status=cast(Status, game.status),
        stuck=is_stuck(table),
        can_undo=game.playing and bool(game.line),
        can_redo=game.playing and bool(game.undone),
        card_moves=game.card_moves,
        seconds=game.seconds,
        assisted=game.assisted,
        put_away=game.put_away_at is not None,
        line=game.line,
        undone=game.undone,
        started_at=game.started_at.isoformat(),
        played_at=game.played_at.isoformat(),
        table=table_view(table),
    )


def result_view(game: Game, viewer_id: int | None) -> ResultView:
    """How a game went, with no card in it."""
    return ResultView(
        name=game.player.name,
        you=game.player_id == viewer_id,
        status=cast(Status, game.status),
        stuck=game.stuck,
        ranked=game.ranked and not game.late if game.daily else None,
        draw=game.draw,
        home=game.home,
        card_moves=game.card_moves,
        seconds=game.seconds,
        assisted=game.assisted,
    )
