import pytest

from games.rules.table import Table
from games.solver.cardset import twins_of
from games.solver.column import last_card
from games.solver.deadlock import is_deadlocked
from games.solver.encoding import encode


@pytest.mark.parametrize("suit", "CS")
def test_an_open_twin_is_no_deadlock_while_either_choice_can_leave(suit):
    _, position = encode(Table.from_text(f"A/1/0,0,0,0/A{suit}KH,QHJ{suit},,///"))
    assert is_deadlocked(position.columns)
    first, second, *gaps = position.columns
    assert not is_deadlocked((first, second | twins_of(last_card(second)), *gaps))
