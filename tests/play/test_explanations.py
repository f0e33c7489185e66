import re
from random import Random

import pytest

from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.play.advice import ShadeKind, TargetKind
from muimine.play.reasons import explain, pattern_name
from muimine.solver import PATTERNS, analyse
from support.positions import position, scattered


def drawn(rows, step):
    """As the terminal shows it, without the gaps."""
    return " ".join(
        "".join(
            step.shading[x, y].characters("").strip() if (x, y) in step.shading else glyph
            for x, glyph in enumerate(row)
        )
        for y, row in enumerate(rows.split())
    )


def told(rows, mines, x, y):
    advice = explain(position(rows, mines), Cell(x, y))
    return [advice.text, *((step.text, drawn(rows, step)) for step in advice.steps)]


def test_each_step_marks_the_cells_that_it_counts():
    assert told("#122## ###### ######", 4, 0, 1) == [
        "This cell is safe. Pattern: 1-2.",
        (
            "The 2 at A needs 2 mines. The dotted cell holds at most 1. "
            "That leaves at least 1 for the cells marked A.",
            "#1A2## #AA:## ######",
        ),
        (
            "The 1 at B needs 1 mine. The cells marked A hold at least 1. "
            "So its 2 other cells are safe.",
            "oBA2## oAA### ######",
        ),
    ]


def test_a_pattern_that_shows_only_without_its_flags_says_so():
    text = told(".111. .1F1. 12321 ##### #####", 4, 1, 3)[0]
    assert text == "This is a mine. Pattern: 1-2-1, once known mines are subtracted."


def test_a_supposition_is_drawn_as_one_and_is_gone_once_refuted():
    _, first, *_, clash, last = told("2##3# ##5## 3##4# #3##2 ##3#2", 10, 1, 2)
    assert first[0].startswith("Suppose that this were")
    assert first[1].count("?") == 1
    assert "has too many mines!" in clash[0]
    assert clash[1].count("?") > 2
    assert "after all" in last[0]
    assert "?" not in last[1]


def test_a_cell_in_doubt_has_its_odds_and_two_layouts():
    assert told("1# 1#", 1, 1, 0) == [
        "Nothing settles this cell yet. Its risk is 50%.",
        ("It could be a mine: this layout fits every number.", "1?* 1?o"),
        ("It could be safe: this layout fits them too.", "1?o 1?*"),
    ]
    assert told("1### 1###", 2, 3, 0) == [
        "No number touches this cell. Like all such, it has a risk of 25%."
    ]


def test_a_number_says_what_it_means():
    advice = explain(position("2# ##", 2), Cell(0, 0))
    assert advice.text == "The cells marked A hold exactly 2 mines, because of the 2."
    assert drawn("2# ##", advice) == "2A AA"


def test_whatever_a_step_mentions_is_on_the_field():
    random, steps = Random(4), 0
    for _ in range(35):
        seen = scattered(Size(6, 5, 9), 0.5, random, flags=0.1)[1]
        analysis = analyse(seen)
        for cell in seen.grid.cells(analysis.safe | analysis.mines):
            advice = explain(seen, cell)
            assert (advice.kind is TargetKind.MINE) == (analysis.probability(cell) == 1)
            for step in advice.steps:
                steps += 1
                marks = {(shade.kind, shade.letter) for shade in step.shading.values()}
                for letters in re.findall(r"marked ([A-Z+]+)", step.text):
                    assert {(ShadeKind.GROUP, letter) for letter in letters.split("+")} <= marks
                for digit, letter in re.findall(r"(\d) at ([A-Z])\b", step.text):
                    [number] = step.proof
                    assert (seen.number(number), step.shading[number].letter) == (
                        int(digit),
                        letter,
                    )
                assert ("dotted" in step.text) <= ((ShadeKind.SPARE, "") in marks)
    assert steps > 300


@pytest.mark.parametrize("pattern", PATTERNS)
def test_no_pattern_is_shown_as_a_bare_id(pattern):
    assert not re.search("-[a-z]", pattern_name(pattern))
