"""Decides who won a challenge. The browser only displays these results.

Games are compared by most cards home, then unassisted before assisted, then fewest card moves. A friend who raced the
recording is compared only with the challenger, by their places in that race.
"""

from typing import Literal, NamedTuple, TypedDict

from games.core.play import access
from games.core.players.identity import Visitor
from games.core.players.names import told_apart
from games.core.store.models import Game
from games.core.store.standing import state_of
from games.features.challenges import services as challenges
from games.features.challenges.serializers import ResultJson, result_json
from games.features.links import services as links
from games.features.races.models import Seat

Outcome = Literal["won", "lost", "level"]
WORST_FIRST: tuple[Outcome, ...] = ("lost", "level", "won")


class EntryJson(ResultJson):
    """`rank` is null for an unfinished game and for a race. A stuck game is ranked by its current table.

    For a race, `home` is the most cards home reached, and `seconds` is when. `outcome` is against the challenger.
    """

    challenger: bool
    rank: int | None
    race: str | None
    outcome: Outcome | None


class ChallengeVerdict(TypedDict):
    """The caller's outcome against the player `name`.

    That is the best player who beat the caller, or else one who tied, or else the best of the others. It is not
    `final` while either game is stuck, since its player can undo and play on.
    """

    outcome: Outcome
    name: str
    final: bool


class ChallengeJson(TypedDict):
    """`verdict` is null until the caller and a rival have finished.

    `practice` means that this game does not count, because another game of the same player moved a card first.
    """

    results: list[EntryJson]
    verdict: ChallengeVerdict | None
    practice: bool


class RivalList(TypedDict):
    """`results` has this game and one game for each other player. `challenges` ranks each challenge that it is in.

    `open` means that a challenge or a challenge link exists, so `/ws/games/{id}/rivals` may push updates.
    """

    results: list[ResultJson]
    challenges: list[ChallengeJson]
    open: bool


class Entry(NamedTuple):
    game: Game
    seat: Seat | None = None  # the friend's seat, if they raced the recording
    recording: Seat | None = None  # the recording's seat in that race

    @property
    def finished(self) -> bool:
        return self.final if self.seat else state_of(self.game).has_result

    @property
    def final(self) -> bool:
        """A race's places are final only when the whole race is over."""
        return not self.game.competing if self.seat else state_of(self.game).is_over

    @property
    def sort_key(self) -> tuple[int, bool, int]:
        """Smaller is better."""
        return -self.game.home, self.game.assisted, self.game.card_moves


class Rivals(NamedTuple):
    view: RivalList
    game_ids: set[str]  # a change to any of these can change the view


def rivals_of(who: Visitor | None, game_id: str) -> Rivals:
    """A guest who may play the game gets its owner's view. A watcher gets their own view."""
    game, access_level = access.to_read(who, game_id)
    viewer_id = who.player_id if who and access_level == "watch" else game.player_id
    groups = [challenges.counted_games(each, viewer_id) for each in challenges.challenges_of(game)]
    if access_level == "watch" and not links.granted(viewer_id, game.id):  # such as a club's member
        groups = [games for games in groups if any(each.player_id == viewer_id for each in games)]
    # If two friends challenge each other on one daily deal, show one ranking and not two.
    contests: list[list[Game]] = []
    for games in sorted(groups, key=lambda games: (-len(games), games[0].started_at)):
        if len(games) > 1 and not any(set(games) <= set(other) for other in contests):
            contests.append(games)
    others = {
        each.player_id: each for games in contests for each in games if each.player_id != game.player_id
    }
    results = [game, *sorted(others.values(), key=lambda each: each.started_at)]
    names = told_apart({each.player_id: each.player.name for each in results})
    view = RivalList(
        results=[result_json(each, viewer_id, names) for each in results],
        challenges=[
            _challenge_json(_entries(games), viewer_id, names, practice=game not in games)
            for games in contests
        ],
        open=bool(contests) or game.links.filter(kind="challenge").exists(),
    )
    return Rivals(view, {each.id for games in groups for each in games})


def _entries(games: list[Game]) -> list[Entry]:
    challenger, *friends = games
    seats = list(Seat.objects.filter(race__in=[game.race for game in friends if game.race]))
    recordings = {seat.race_id: seat for seat in seats if seat.recorded_id == challenger.id}
    raced = {seat.game_id: seat for seat in seats if seat.race_id in recordings}
    return [
        Entry(challenger),
        *(Entry(game, raced.get(game.id), recordings.get(game.race)) for game in friends),
    ]


def _outcome(one: Entry, other: Entry, challenger: Entry) -> Outcome | None:
    """How `one` did against `other`, or None if they cannot be compared, or not yet."""
    if one is other or not (one.finished and other.finished):
        return None
    if not (one.seat or other.seat):
        return _compare(one.sort_key, other.sort_key)
    if one.seat and one.recording and other is challenger:
        return _compare(one.seat.standing, one.recording.standing)
    if other.seat and other.recording and one is challenger:
        return _compare(other.recording.standing, other.seat.standing)
    return None


def _compare(own: tuple[int, ...], other: tuple[int, ...]) -> Outcome:
    return "won" if own < other else "lost" if own > other else "level"


def _challenge_json(
    entries: list[Entry], viewer_id: int | None, names: dict[int, str], practice: bool
) -> ChallengeJson:
    challenger = entries[0]
    ranked = [entry for entry in entries if entry.finished and not entry.seat]

    def row(entry: Entry) -> EntryJson:
        result = result_json(entry.game, viewer_id, names)
        if entry.seat:
            result["home"], result["seconds"] = entry.seat.best, entry.seat.best_ms // 1000
        return EntryJson(
            **result,
            challenger=entry is challenger,
            rank=1 + sum(other.sort_key < entry.sort_key for other in ranked) if entry in ranked else None,
            race=entry.game.race if entry.seat else None,
            outcome=_outcome(entry, challenger, challenger),
        )

    ordered = sorted(entries, key=lambda entry: (bool(entry.seat), not entry.finished, entry.sort_key))
    verdicts = [
        ChallengeVerdict(outcome=outcome, name=names[other.game.player_id], final=own.final and other.final)
        for own in entries
        for other in ordered
        if own.game.player_id == viewer_id and (outcome := _outcome(own, other, challenger))
    ]
    return ChallengeJson(
        results=[row(entry) for entry in ordered],
        verdict=min(verdicts, key=lambda verdict: WORST_FIRST.index(verdict["outcome"]), default=None),
        practice=practice,
    )
