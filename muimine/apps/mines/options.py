"""Minesweeper's page in the Preferences window."""

from __future__ import annotations

from muimine.i18n import tr
from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.play.wording import grade_name
from muimine.workbench.options import Option, PreferencePage


def preference_page() -> PreferencePage:
    # i18n: What the first click is promised: as in the Options menu.
    rules = {
        FirstClick.ANY: tr("Any", context="first click"),
        FirstClick.SAFE: tr("Safe", context="first click"),
        FirstClick.OPENING: tr("Opening", context="first click"),
        FirstClick.NO_GUESS: tr("No Guess", context="first click"),
    }
    # i18n: The label of a setting. _ marks its hot key, which Save, Use and Cancel must not have.
    options = [
        Option("first_click", tr("_First click"), choices=rules),
        Option(
            "grade",
            tr("Grade"),
            tr("How hard the reasoning is. A board with a grade never needs a guess."),
            {grade: grade_name(grade) for grade in Grade},
        ),
        Option("marks", tr("_Question marks")),
        Option("left_chords", tr("Left click c_hords")),
        Option(
            "animation",
            # i18n: The label of a setting. It has no hot key.
            tr("Animation"),
            tr("Bounce a ball after a win, and set off the mines one by one after a loss."),
        ),
        Option(
            "pause_on_leaving",
            tr("Pause on lea_ving"),
            tr("Stop the clock while another window is in use."),
        ),
    ]
    return PreferencePage(tr("Game"), options)
