import json
import os
from io import BytesIO, StringIO, TextIOWrapper

import pytest
from django.core.management import CommandError, call_command

from games.rules.deal import deal, deck_for
from games.rules.line import Line
from games.rules.moves import play_all
from games.rules.rule_sets import RULE_SETS
from games.solver.solve import solve
from games.solver.survey import SurveyResult


def run(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue().splitlines()


def test_solve_prints_a_line_of_json_for_each_tidied_seed():
    won, lost = map(json.loads, run("solve", "--json", " C1 ", "c0"))
    assert list(won) == ["seed", "draw", "verdict", "moves", "nodes", "seconds"]
    assert (won["seed"], won["draw"], won["verdict"]) == ("c1", 3, "winnable")
    assert play_all(deal("c1", 3), won["moves"]).won
    assert (lost["verdict"], lost["moves"]) == ("lost", [])
    assert lost["nodes"] > 0
    assert lost["seconds"] > 0


def test_solve_prints_a_line_that_a_person_can_follow():
    heading, line = run("solve", "--draw", "1", "c0")
    assert heading.startswith("c0, draw 1: winnable")
    assert Line.from_text(line).played_from(deal("c0", 1)).won


def test_solve_says_what_to_do_when_time_runs_out():
    heading, advice = run("solve", "--seconds", "1e-9", "c427")
    assert "unknown" in heading
    assert "--seconds" in advice


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve"], "required: SEED"),
        (["solve", "c1", " "], "1 to 64 characters"),
        (["solve", "x" * 65], "1 to 64 characters"),
        (["solve", "a\x07"], "control characters"),
        (["solve", "\udcff"], "broken Unicode"),
        (["solve", "--draw", "4", "c1"], "invalid choice"),
        *((["solve", f"--seconds={text}", "c1"], "above 0") for text in ("nan", "inf", "-1", "0", "soon")),
        *((["survey", f"--deals={text}"], "1 or more") for text in ("0", "-5", "1.5")),
        (["survey", "--seconds=nan"], "above 0"),
        (["survey", "--draw", "0"], "invalid choice"),
        (["solve", "--rules", "vegas", "c1"], "invalid choice"),
        (["autoplay", "--rules", "rainbow", "--draw", "3", "c1"], "rainbow rules are played at draw 1"),
        (["survey", "--rules", "rainbow", "--draw", "2"], "rainbow rules are played at draw 1"),
        (["survey", "--rules", "casino", "--no-packing-on-base"], "only with the classic rules"),
        (["solve", " ".join(deck_for("c1"))], "looks like a list of cards.*--deck"),
        (["solve", "--deck", "no-such-file"], "Cannot read 'no-such-file'"),
        (["solve", "--deck", os.devnull], "There are no cards"),
    ],
)
def test_bad_arguments_are_refused_with_the_reason(arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)


def test_survey_counts_the_solvers_verdicts_at_each_draw():
    rows = list(map(json.loads, run("survey", "--json", "--deals", "12", "--seconds", "60")))
    assert [row["draw"] for row in rows] == [1, 2, 3]
    for row in rows:
        wins = sum(solve(deal(f"survey-{n}", row["draw"]), 60).verdict == "winnable" for n in range(12))
        assert (row["winnable"], row["lost"], row["unknown"]) == (wins, 12 - wins, 0)
        assert row["interval"][0] < row["share"] <= row["interval"][1]


def test_survey_can_play_the_stricter_variant():
    arguments = ("survey", "--json", "--draw", "1", "--deals", "300")
    [ours], [stricter] = run(*arguments), run(*arguments, "--no-packing-on-base")
    assert json.loads(stricter)["winnable"] < json.loads(ours)["winnable"]


def test_survey_shows_progress_on_a_terminal_and_keeps_it_out_of_the_result(monkeypatch, capsys):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    [line] = run("survey", "--draw", "1", "--deals", "5")
    assert line.startswith("Draw 1: ")
    assert "95% interval" in line
    assert "100%" in capsys.readouterr().err


def test_the_interval_is_wilsons_and_undecided_deals_widen_it():
    assert SurveyResult(50, 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert SurveyResult(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert SurveyResult(50, 40, 10).interval == (
        SurveyResult(50, 50).interval[0],
        SurveyResult(60, 40).interval[1],
    )


def test_autoplay_prints_a_whole_game_for_each_seed():
    [played] = map(json.loads, run("autoplay", "--json", "--draw", "2", " C1 "))
    assert list(played) == ["seed", "draw", "home", "moves", "chances", "seconds"]
    assert play_all(deal("c1", 2), played["moves"]).home == played["home"]
    assert len(played["chances"]) == sum(move != "s" for move in played["moves"])
    heading, line = run("autoplay", "c3")
    assert heading.startswith(
        f"c3, draw 3: stuck with {Line.from_text(line).played_from(deal('c3', 3)).home} of 52"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_solve_reads_a_deck_from_a_file_as_windows_saves_it(tmp_path, encoding):
    file = tmp_path / "deal.txt"
    file.write_bytes("\r\n".join(deck_for("c1")).replace("T", "10").replace("D", "♦").encode(encoding))
    [answer] = map(json.loads, run("solve", "--json", "--deck", str(file)))
    assert answer["seed"] is None
    assert play_all(deal("c1", 3), answer["moves"]).won
    with pytest.raises(CommandError, match="not both"):
        run("solve", "--deck", str(file), "c1")


def test_autoplay_reads_a_deck_from_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(" ".join(deck_for("c1")).encode())))
    heading, line = run("autoplay", "--deck", "-", "--rules", "Rainbow")
    assert heading.startswith("The deck, draw 1, rainbow: ")
    assert "chance" not in heading
    assert Line.from_text(line).played_from(deal("c1", 1, RULE_SETS["rainbow"])).home > 1


@pytest.mark.parametrize(
    ("options", "draw", "rules"),
    [([], 2, "casino"), (["--draw", "1"], 1, "casino"), (["--rules", "classic"], 2, None)],
)
def test_a_share_link_gives_the_defaults_for_draw_and_rules(tmp_path, options, draw, rules):
    file = tmp_path / "deal.url"
    file.write_text("[InternetShortcut]\nURL=https://example.org/?seed=c1&draw=2&rules=casino\n")
    [answer] = map(json.loads, run("solve", "--json", "--seconds", "1e-9", "--deck", str(file), *options))
    assert (answer["draw"], answer.get("rules")) == (draw, rules)


@pytest.mark.parametrize(
    ("seeds", "warning"),
    [
        (["deal.json"], "looks like a file"),
        (["AS", "2S", "10D"], "list of cards"),
        (["c1", "c2", "c3"], None),
    ],
)
def test_a_seed_that_looks_like_a_file_or_cards_gets_a_warning(seeds, warning, capsys):
    assert len(run("solve", "--json", "--draw", "1", *seeds)) == len(seeds)
    said = capsys.readouterr().err
    assert (warning in said and "--deck" in said) if warning else not said


def test_solve_and_survey_take_a_rule_set():
    [answer] = map(json.loads, run("solve", "--json", "--rules", "relaxed", "c0"))
    assert answer["rules"] == "relaxed"
    assert play_all(deal("c0", 3, RULE_SETS["relaxed"]), answer["moves"]).won
    [row] = map(json.loads, run("survey", "--json", "--rules", "rainbow", "--deals", "4"))
    assert (row["rules"], row["draw"], row["deals"]) == ("rainbow", 1, 4)
