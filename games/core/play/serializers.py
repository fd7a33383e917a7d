"""A game as JSON. Every viewer gets the same, so one push serves all the game's sockets."""

from typing import TypedDict

from games.core.play.permissions import Permissions, permissions_of
from games.core.play.registry import mode_of
from games.core.play.secrecy import VisibleDeal, visible_deal
from games.core.solving.difficulty import Difficulty
from games.core.store import log
from games.core.store.models import Game, Status
from games.core.store.modes import ModeDetails, ModeName
from games.core.store.standing import State, state_of
from games.rules.cards import SUITS
from games.rules.moves import legal_moves
from games.rules.outlook import is_stuck
from games.rules.table import Table

COURSE_SAMPLES = 12


class ReserveJson(TypedDict):
    count: int
    top: str | None


class TableJson(TypedDict):
    """Every pile runs from bottom to top.

    `redeals` is how often the waste may still be turned over, or null for no limit.
    """

    base: str
    draw: int
    redeals: int | None
    home: int
    foundations: dict[str, list[str]]
    columns: list[list[str]]
    reserve: ReserveJson
    stock: list[str]
    waste: list[str]
    legal: list[str]


class GameJson(VisibleDeal, ModeDetails):
    """While `competing`, `seed` and `deck` are null, and `seen` is the deck with null for each face-down card.
    `seed` is also null if the deal was given as a deck.

    `line` has the moves that have not been undone. `undone` has the moves that can be redone, with the next one last.
    In both, `s12` means twelve turns of the stock. With runs, each is cut to its last 512 steps at most, and if `line`
    is cut, it is played from `line_start`. A review has the whole line.

    `state` is how the game stands. `contests` says whether it counts on the `daily` board, in `clubs` and in its
    `race`, and if not, why. `ranked` means that any card moves in it count on the board, and `late` that the board
    closed before it ended.
    """

    id: str
    mode: ModeName
    rules: str
    may: Permissions
    competing: bool
    winnable: bool
    difficulty: Difficulty | None
    version: int
    revision: int
    status: Status
    state: State
    stuck: bool
    can_undo: bool
    can_redo: bool
    card_moves: int
    seconds: int
    assisted: bool
    put_away: bool
    line: str
    line_start: TableJson | None
    undone: str
    started_at: str
    played_at: str
    table: TableJson


class LogEntry(TypedDict):
    move: str
    ms: int


class LogJson(TypedDict):
    """`course` is the cards home at up to twelve evenly spaced points of the log."""

    entries: list[LogEntry]
    course: list[int]


def table_json(table: Table) -> TableJson:
    return TableJson(
        base=table.base,
        draw=table.draw,
        redeals=table.redeals,
        home=table.home,
        foundations={suit: list(table.foundation(suit)) for suit in SUITS},
        columns=[list(column) for column in table.columns],
        reserve=ReserveJson(count=len(table.reserve), top=table.reserve[-1] if table.reserve else None),
        stock=list(table.stock),
        waste=list(table.waste),
        legal=legal_moves(table),
    )


def game_json(game: Game) -> GameJson:
    table, state = Table.from_text(game.table), state_of(game)
    return GameJson(
        id=game.id,
        mode=ModeName(game.mode),
        rules=game.rules,
        **visible_deal(game, table),
        **mode_of(game).details(game),
        may=permissions_of(game),
        competing=game.competing,
        winnable=game.winnable,
        difficulty=Difficulty(game.difficulty) if game.difficulty else None,
        version=game.version,
        revision=game.revision,
        status=Status(game.status),
        state=state,
        stuck=state == State.NO_MOVES if game.playing else is_stuck(table),
        can_undo=game.playing and bool(game.line),
        can_redo=game.playing and bool(game.undone),
        card_moves=game.card_moves,
        seconds=game.seconds,
        assisted=game.assisted,
        put_away=game.put_away_at is not None,
        line=game.line,
        line_start=table_json(game.line_start()) if game.line_pages else None,
        undone=game.undone,
        started_at=game.started_at.isoformat(),
        played_at=game.played_at.isoformat(),
        table=table_json(table),
    )


def log_entries(entries: list[log.Entry]) -> list[LogEntry]:
    return [{"move": move, "ms": ms} for move, ms in entries]


def log_json(game: Game) -> LogJson:
    entries = log.read(game)
    homes = list(log.cards_home(entries))
    samples = min(COURSE_SAMPLES, len(homes))
    course = [homes[len(homes) * (sample + 1) // samples - 1] for sample in range(samples)]
    return LogJson(entries=log_entries(entries), course=course)
