import threading

import pytest

from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT
from muimine.mines.record import Aid
from muimine.play.advice import TargetKind
from muimine.play.request import Request
from support.boards import Clock, field
from support.tables import PolledTable, begin, covered, seat


def played(store, rows, *opened):
    table = seat(store, field=field(rows))
    for cell in opened:
        table.current.act(Action.OPEN, Cell(*cell))
    table.poll()
    return table


def hinted(table):
    table.assistant.hint()
    table.poll()
    return table.assistant.advice


def test_hints_give_a_cell_its_proof_and_a_reason(store):
    table = played(store, ".*..*.", (0, 0), (2, 0))
    text = "This is a mine: the 1 has only as many covered neighbours as mines."
    assert hinted(table)[:4] == (text, (1, 0), TargetKind.MINE, ((0, 0),))
    table.current.mark(Cell(1, 0))
    assert table.assistant.advice is None
    text = "This cell is safe: the 1 already has all its mines."
    assert hinted(table)[:4] == (text, (3, 0), TargetKind.SAFE, ((2, 0),))
    table.current.mark(Cell(3, 0))
    assert hinted(table).text.startswith("This flag is wrong")


def test_a_hint_names_the_count_of_mines_when_that_is_the_reason(store):
    advice = hinted(played(store, "*... ....", (1, 0)))
    assert advice.text == "This cell is safe. Pattern: mine counting."
    assert [step.text for step in advice.steps] == [
        "The cells marked A hold exactly 1 mine, because of the 1.",
        "There is 1 mine left to find. The cells marked A hold exactly 1. "
        "So every other cell is safe.",
    ]


def test_a_hint_admits_to_a_guess(store):
    advice = hinted(played(store, "*... ....", (3, 0)))
    assert advice.text == "Nothing is certain: this is the best guess, with a risk of 50%."
    assert (advice.kind, advice.target.x) == (TargetKind.GUESS, 0)


def test_a_hint_before_the_first_click_spoils_nothing(store):
    table = seat(store)
    assert hinted(table).text == "Open any cell to begin."
    assert table.match.record.aids == Aid.NONE


def test_hints_are_true_all_through_a_game(store):
    table = begin(seat(store, size=EXPERT, seed=5))
    while not table.match.game.over:
        advice = hinted(table)
        mined = advice.target in covered(table, mined=True)
        assert advice.kind in (TargetKind.GUESS, TargetKind.MINE if mined else TargetKind.SAFE)
        assert all(map(table.match.game.is_open, advice.proof))
        assert "{" not in advice.text
        table.current.act(
            Action.FLAG if advice.kind is TargetKind.MINE else Action.OPEN, advice.target
        )
    assert len(table.match.record.moves) > 20


@pytest.mark.parametrize(
    ("rows", "cells", "words", "kind"),
    [
        (".*..*.", [(0, 0), (1, 0)], "Logic could have shown", TargetKind.MINE),
        (
            "*... ....",
            [(1, 0), (0, 0)],
            "risked 20%, but the marked cell was provably",
            TargetKind.SAFE,
        ),
        (
            "*... ....",
            [(3, 0), (0, 0)],
            "you had to guess, and the risk there was 50%",
            TargetKind.GUESS,
        ),
        ("*... ....", [(0, 0)], "you had to guess, and the risk there was 12%", TargetKind.GUESS),
    ],
)
def test_a_loss_gets_a_verdict(store, rows, cells, words, kind):
    advice = played(store, rows, *cells).assistant.advice
    assert words in advice.text
    assert advice.kind is kind


def test_an_answer_about_an_earlier_position_is_dropped(store):
    table = played(store, ".*..*.", (0, 0))
    table.assistant.hint()
    table.current.act(Action.OPEN, Cell(2, 0))
    table.poll()
    assert table.assistant.advice is None


def test_odds_follow_the_game_and_hide_during_a_pause(store):
    table = played(store, "*... ....", (1, 0))
    table.assistant.show_odds(True)
    assert table.assistant.odds is None
    table.poll()
    assert table.assistant.odds.probability(Cell(0, 0)) == pytest.approx(0.2)
    table.current.act(Action.OPEN, Cell(3, 0))
    assert table.assistant.odds is None
    table.poll()
    table.current.mark(Cell(0, 1))
    assert table.assistant.odds.probability(Cell(0, 0)) == pytest.approx(0.5)
    table.current.pause()
    assert table.assistant.odds is None


def test_the_solver_answers_from_its_own_thread(store):
    woken, threads = threading.Event(), set()

    def wake():
        threads.add(threading.current_thread())
        woken.set()

    table = begin(PolledTable(store, Request(size=EXPERT), Clock(), wake))
    table.assistant.hint()
    assert woken.wait(30)
    table.poll()
    assert table.assistant.advice.target
    assert threading.current_thread() not in threads
    table.close()


def test_a_blank_is_not_called_a_zero(store):
    table = seat(store, field=field("....*.*"))
    table.current.mark(Cell(1, 0))
    table.current.act(Action.OPEN, Cell(0, 0))
    assert hinted(table).text == "This flag is wrong: an empty cell has no mines around it."
