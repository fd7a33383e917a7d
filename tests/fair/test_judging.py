from itertools import islice

import msgspec
import pytest

from games.bots.game import CASUAL, games
from games.fair import judging
from games.fair.advice import advise, second_opinion
from games.fair.autoplay import autoplay
from games.fair.faults import Flaw
from games.fair.findings import Findings, Grade, grade_for, is_noticeable
from games.fair.judging import analyse
from games.fair.options import Rated, options_of
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import play_all
from games.rules.stock import turn, within_reach
from games.solver.steps import run_to_end
from tests.fair.tables import played_tables


def analysed(table, moves):
    return run_to_end(analyse(table, Line.of(moves)))


def test_the_fair_players_own_game_has_no_fault():
    table = deal("c4", 3)
    played = run_to_end(autoplay(table))
    findings = analysed(table, played.moves)
    assert {choice.grade for choice in findings.choices} <= {Grade.BEST, Grade.FORCED}
    assert [choice.chance for choice in findings.choices] == played.chances
    assert (findings.accuracy, findings.passes) == (100, [])


@pytest.mark.slow
def test_a_careless_games_findings_agree_with_its_moves():
    grades = set()
    for number in range(8):
        table = deal(f"careless {number}", 3)
        moves = next(games(CASUAL, table, "analysis")).moves
        findings = analysed(table, moves)
        assert [choice.at for choice in findings.choices] == [
            i for i, move in enumerate(moves) if move != "s"
        ]
        assert msgspec.convert(msgspec.json.decode(msgspec.json.encode(findings)), Findings) == findings
        for choice in findings.choices:
            before, after = play_all(table, moves[: choice.at]), play_all(table, moves[: choice.at + 1])
            play_all(before, choice.best.moves)
            assert 0 <= choice.played <= choice.chance <= 1
            assert (choice.grade == Grade.FORCED) == (len(options_of(before)) == 1)
            assert bool(choice.turned_up) == (len(before.reserve) > len(after.reserve) > 0)
            assert choice.turned_up or not choice.luck
            assert bool(choice.fault) == bool(choice.options) == is_noticeable(choice.loss)
            grades.add(choice.grade)
    assert grades == set(Grade)


def test_turning_past_the_best_card_is_the_fault_of_the_turns_and_not_of_the_next_move():
    for table in islice((each for each in played_tables("passing") if each.draw == 3), 300):
        turns = len(table.stock) // 3 + 2
        lost = within_reach(table) - within_reach(turn(table, turns))
        if not any(option.card(table) in lost for option in options_of(table)):
            continue
        if left := run_to_end(advise(turn(table, turns))):
            findings = analysed(table, ["s"] * turns + left[0].option.moves)
            if findings.passes:
                break
    [passed], [choice] = findings.passes, findings.choices
    assert (passed.at, passed.fault.flaw) == (0, Flaw.TURNS_PAST)
    assert passed.fault.card == passed.best.card(table)
    assert passed.fault.card in lost
    assert choice.chance <= passed.played < passed.chance


def test_turns_are_blamed_when_the_card_that_they_lose_was_wanted_after_another_move():
    findings = analysed(deal("tt 37", 3), ["s", "wf", *["s"] * 12, "3f"])
    [passed] = findings.passes
    assert (passed.at, passed.best.moves) == (2, ["3f"])
    assert findings.choices[-1].luck > -passed.loss


def test_turns_after_the_last_card_move_are_graded_and_the_chance_is_that_of_the_last_table():
    table, moves = deal("tt 39", 3), ["r2", *["s"] * 7, "wf", "4f", *["s"] * 14]
    findings = analysed(table, moves)
    assert not options_of(play_all(table, moves))
    passed = findings.passes[-1]
    assert (passed.at, passed.grade, passed.played, findings.chance) == (10, Grade.BLUNDER, 0, 0)
    assert passed.passed_card in within_reach(play_all(table, moves[:10]))


def test_a_gap_that_new_shuffles_do_not_confirm_is_no_mistake(monkeypatch):
    table = deal("c4", 3)
    best, second = (option for option, _ in run_to_end(advise(table))[:2])

    def noisy(table):
        rated = yield from advise(table)
        return [Rated(option, 0.9 if option == best else 0.1) for option, _ in rated]

    monkeypatch.setattr(judging, "advise", noisy)
    chances = dict(run_to_end(second_opinion(table, Rated(best, 0.9)))[0])
    assert not is_noticeable(chances[best] - chances[second])
    assert analysed(table, second.moves).faulty == []


def test_grades_go_by_the_chance_lost():
    losses = (0.049, 0.05, 0.099, 0.1, 0.199, 0.2)
    assert [grade_for(loss) for loss in losses] == ["good", *["inaccuracy"] * 2, *["mistake"] * 2, "blunder"]
