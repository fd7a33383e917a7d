"""Starting a game. The request is validated first, so that an invalid one creates no player."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.core.play import access, offers, permissions, registry, saving, shown
from games.core.play.registry import Started
from games.core.players.identity import Caller, Visitor
from games.core.solving.graded_deals import graded_seed
from games.core.solving.ready_deals import winnable_seed
from games.core.store import totals
from games.core.store.models import Game
from games.rules.cards import Pile
from games.rules.deal import NO_SEED, checked_deck, random_seed, tidy_seed
from games.rules.errors import BadDeck, BadSeed
from games.rules.rule_sets import CLASSIC, RULE_SETS, RuleSet
from games.web.errors import Invalid
from games.web.limits import rates

DEFAULT_DRAW = CLASSIC.default_draw


def start(caller: Caller, options: Mapping[str, Any]) -> Started:
    """`options` is the body of `POST /games`."""
    if "retry" in options:
        return _retry(caller, options)
    if "offer" in options:
        return _take_offer(caller, options)
    for mode in registry.modes():
        if mode.name in options:
            _require_rules(options, CLASSIC)
            return mode.start(caller, options)
    return Started(_start_free_game(caller, options))


def player_for_new_deal(caller: Caller) -> Visitor:
    """Create the player if need be, and count a new game against the rate limits."""
    who = caller.ensure_player()
    rates.count_new_game(*caller.requester)
    totals.add_older_games(who.player_id)
    return who


def require_draw(options: Mapping[str, Any], draw: int) -> None:
    if options.get("draw", draw) != draw:
        raise Invalid(_("draw: This deal is played at draw %(draw)d.") % {"draw": draw})


def _require_rules(options: Mapping[str, Any], rules: RuleSet) -> None:
    if options.get("rules", rules.name) != rules.name:
        raise Invalid(_("rules: This deal is played under the %(rules)s rules.") % {"rules": rules.name})


def deal_again(player_id: int, game: Game, own: bool) -> Started:
    """A game on the same deal. `own` says that `game` is this player's."""
    return registry.mode_of(game).deal_again(player_id, game, own) or Started(
        saving.create(
            player_id,
            game.seed,
            game.draw,
            game.cards,
            game.rule_set,
            winnable=game.known_winnable,
            difficulty=game.difficulty,
        )
    )


def _retry(caller: Caller, options: Mapping[str, Any]) -> Started:
    game, access_level = access.to_read(caller.visitor, options["retry"])
    require_draw(options, game.draw)
    _require_rules(options, game.rule_set)
    permissions.require(game, access_level, "retry")
    return deal_again(player_for_new_deal(caller).player_id, game, own=access_level == "own")


def _take_offer(caller: Caller, options: Mapping[str, Any]) -> Started:
    fields = offers.read(options["offer"])
    require_draw(options, fields["draw"])
    _require_rules(options, CLASSIC)
    again = offers.stored(caller.player_id, fields)
    return again or offers.take(player_for_new_deal(caller).player_id, fields)


def _start_free_game(caller: Caller, options: Mapping[str, Any]) -> Game:
    rules = RULE_SETS[options.get("rules", CLASSIC.name)]
    if (draw := options.get("draw", rules.default_draw)) not in rules.draws:
        values = {"rules": rules.name, "draws": ", ".join(map(str, rules.draws))}
        raise Invalid(_("draw: The %(rules)s rules are played at draw %(draws)s.") % values)
    if "seed" in options:
        seed = read_seed(options["seed"])
        return saving.create(player_for_new_deal(caller).player_id, seed, draw, rules=rules)
    if "deck" in options:
        return _start_from_deck(caller, options["deck"], draw, rules)
    if difficulty := options.get("difficulty"):
        player_id = player_for_new_deal(caller).player_id
        seed = graded_seed(draw, difficulty, caller.requester)
        return saving.create(player_id, seed, draw, winnable=True, difficulty=difficulty)
    player_id, winnable = player_for_new_deal(caller).player_id, options.get("winnable", True)
    seed = winnable_seed(draw, rules, caller.requester) if winnable else random_seed()
    return saving.create(player_id, seed, draw, rules=rules, winnable=winnable)


def _start_from_deck(caller: Caller, cards: Sequence[str], draw: int, rules: RuleSet) -> Game:
    deck = read_cards(cards)
    player_id = player_for_new_deal(caller).player_id
    shown.refuse_where_no_mark_counts(player_id, deck)
    return saving.create(player_id, NO_SEED, draw, deck, rules)


def read_seed(typed: str) -> str:
    try:
        return tidy_seed(typed)
    except BadSeed as reason:
        raise Invalid(_(str(reason))) from None


def read_cards(cards: Sequence[str]) -> Pile:
    try:
        return checked_deck(cards)
    except BadDeck as reason:
        raise Invalid(f"deck: {reason.message(_)}") from None
