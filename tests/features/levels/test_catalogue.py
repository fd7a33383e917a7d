"""The shipped deals: enough of them, all winnable, harder at every level, and rebuilt the same."""

import json
from io import StringIO
from itertools import islice, pairwise
from statistics import mean

import pytest
from django.core.management import CommandError, call_command

from games.bots.game import CAREFUL, CASUAL, HASTY, RANDOM, games, win_rate
from games.bots.grading import winning_line
from games.features.levels.catalogue import LEVELS, draw_of, seeds_of
from games.features.levels.grades import DEALS_PER_LEVEL
from games.rules.deal import deal, tidy_seed
from games.rules.moves import play_all


def tables_of(level):
    return [deal(seed, draw_of(level)) for seed in seeds_of(level)]


def test_the_draws_are_those_of_the_rules():
    assert [draw_of(level) for level in LEVELS] == [1, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3]


@pytest.mark.parametrize("level", [0, 13])
@pytest.mark.parametrize("look_up", [draw_of, seeds_of])
def test_there_are_no_other_levels(look_up, level):
    with pytest.raises(KeyError):
        look_up(level)


def test_every_level_has_its_own_tidy_seeds():
    seeds = [seed for level in LEVELS for seed in seeds_of(level)]
    assert all(len(seeds_of(level)) == DEALS_PER_LEVEL >= 100 for level in LEVELS)
    assert len(set(seeds)) == len(seeds)
    assert all(seed == tidy_seed(seed) for seed in seeds)


@pytest.mark.parametrize("level", LEVELS)
def test_every_shipped_deal_is_won_on_the_engine(level):
    for table in tables_of(level):
        assert play_all(table, winning_line(table)).won


@pytest.mark.slow
def test_the_casual_win_rate_falls_at_every_level_on_fresh_plays():
    rates = [
        mean(win_rate(CASUAL, table, f"test {table.text()}", 50) for table in tables_of(level))
        for level in LEVELS
    ]
    assert all(easier > harder for easier, harder in pairwise(rates))
    assert rates[0] >= 0.85
    assert 0.36 <= rates[4] <= 0.44
    assert rates[11] <= 0.03


@pytest.mark.slow
@pytest.mark.parametrize("player", [RANDOM, HASTY], ids=lambda player: player.name)
def test_the_win_rate_of_random_moves_falls_at_every_level_on_fresh_plays(player):
    rates = [
        mean(win_rate(player, table, f"test {table.text()}", 50) for table in tables_of(level))
        for level in LEVELS
    ]
    assert all(easier > harder for easier, harder in pairwise(rates))


def test_the_careful_player_wins_every_deal_of_level_12_now_and_then():
    rates = []
    for table in tables_of(12):
        attempts = games(CAREFUL, table, f"test {table.text()}")
        rates.append(mean(game.won for game in islice(attempts, 10)))
        assert rates[-1] or any(game.won for game in islice(attempts, 300))
    assert 0.08 < mean(rates) < 0.30


@pytest.mark.slow
def test_the_command_rebuilds_the_start_of_the_shipped_catalogue(tmp_path, capsys):
    output, said = tmp_path / "catalogue.json", StringIO()
    call_command("build_levels", deals=1, output=output, stdout=said)
    assert json.loads(output.read_text()) == {str(level): [seeds_of(level)[0]] for level in LEVELS}
    assert "Wrote 12 deals" in said.getvalue()
    assert "Level 12, draw 3" in capsys.readouterr().err


def test_the_command_refuses_bad_options_before_it_starts(tmp_path):
    with pytest.raises(CommandError, match="at least one"):
        call_command("build_levels", deals=0, output=tmp_path / "catalogue.json")
    for output in (tmp_path, tmp_path / "missing" / "catalogue.json"):
        with pytest.raises(CommandError, match="folder that exists"):
            call_command("build_levels", output=output)
