"""Minesweeper's pages in the Preferences window."""

from __future__ import annotations

from muimine.i18n import tr
from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.play.wording import grade_name
from muimine.timers import Job
from muimine.workbench.options import Option, PreferencePage


def preference_pages(edit_keys: Job) -> list[PreferencePage]:
    return [_game(), _controls(edit_keys)]


def _game() -> PreferencePage:
    # i18n: What the first click is promised: as in the Options menu.
    rules = {
        FirstClick.ANY: tr("Any", context="first click"),
        FirstClick.SAFE: tr("Safe", context="first click"),
        FirstClick.OPENING: tr("Opening", context="first click"),
        FirstClick.NO_GUESS: tr("No Guess", context="first click"),
    }
    # i18n: The label of a setting. _ marks its hot key, which Save, Use and Cancel must not have.
    options = [
        Option(
            "first_click",
            tr("_First click"),
            choices=rules,
            forced=lambda settings: settings.rule if settings.grade else None,
        ),
        Option(
            "grade",
            tr("Grade"),
            tr("How hard the reasoning is. A board with a grade never needs a guess."),
            {grade: grade_name(grade) for grade in Grade},
        ),
        Option("marks", tr("_Question marks")),
        Option(
            "dim_numbers",
            # i18n: The label of a setting, with no hot key: numbers that need nothing more fade.
            tr("Dim finished numbers"),
        ),
        # i18n: The label of a setting, with no hot key. The time shows once the game is over.
        Option("hide_clock", tr("Hide the clock")),
        # i18n: The label of a setting, with no hot key: measurements such as 3BV/s.
        Option("figures", tr("Show figures")),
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
        # i18n: The label of a setting, with no hot key: best times go to the last name given.
        Option("keep_name", tr("Always use my name")),
    ]
    return PreferencePage(tr("Game"), options)


def _controls(edit_keys: Job) -> PreferencePage:
    options = [
        # i18n: The label of a setting. _ marks its hot key.
        Option("left_chords", tr("Left click c_hords")),
        Option(
            "auto_flags",
            # i18n: The label of a setting. It has no hot key.
            tr("Automatic flags"),
            tr("A click on a number flags its evident mines. Such a game sets no best time."),
        ),
        # i18n: The label of a setting, with no hot key: the left button flags, and the right opens.
        Option("swap_buttons", tr("Swap the buttons")),
        Option(
            "flag_button",
            # i18n: The label of a setting, with no hot key: plain clicks put flags.
            tr("Flag mode"),
            tr("A button beside the face switches clicks between opening and flagging."),
        ),
    ]
    # i18n: A button, which leads to changing the keys. _ marks its hot key.
    return PreferencePage(tr("Controls"), options, (tr("_Keys..."), edit_keys))
