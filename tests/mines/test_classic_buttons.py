import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muimine.mines.classic_buttons import ClickSettings, MouseEvent, MouseInput, act_out, follow
from muimine.mines.game import Action
from support.boards import field, picture
from support.replays import muddled_game, replay_of

INPUTS = {
    "L": MouseInput.LEFT_DOWN, "l": MouseInput.LEFT_UP,
    "R": MouseInput.RIGHT_DOWN, "r": MouseInput.RIGHT_UP,
    "M": MouseInput.MIDDLE_DOWN, "m": MouseInput.MIDDLE_UP,
    "S": MouseInput.SHIFT_LEFT_DOWN, "B": MouseInput.BOTH_DOWN,
    "<": MouseInput.LEFT_CHANGES, ">": MouseInput.RIGHT_CHANGES, "^": MouseInput.MIDDLE_CHANGES,
    "F": MouseInput.EARLY_FLAG, "?": MouseInput.SWITCH_MARKS,
}  # fmt: skip
CORNERS = "*... .... ...*"
READY = "Ll11 Rr00"  # A 1 is open, and its mine is flagged.


def played(script, rows=CORNERS, **click_settings):
    """Each word is buttons (capitals go down) and then the column and row that they act on."""
    events = [
        MouseEvent(0, INPUTS[letter], int(word[-2]) * 16 + 15, int(word[-1]) * 16)
        for word in script.split()
        for letter in word[:-2]
    ]
    return follow(field(rows), events, ClickSettings(**click_settings))


def actions(script, **click_settings):
    return [move.action.name for move in played(script, **click_settings).moves]


def test_a_cell_opens_where_the_left_button_is_released():
    assert picture(played("L00").outcome) == "#### #### ####"
    assert picture(played("L00 l11").outcome) == "#### #1## ####"


def test_a_mark_is_made_where_the_right_button_is_pressed():
    assert picture(played("R00 r11").outcome) == "F### #### ####"


@pytest.mark.parametrize(
    "chord", ["LRlr", "LRrl", "RLlr", "RLrl", "Mm", "Sl", "LBlr", "<><>", "^^"]
)
def test_every_spelling_of_a_chord_is_one_click(chord):
    assert actions(f"{READY} {chord}11") == ["OPEN", "FLAG", "CHORD"]


def test_the_second_release_of_a_chord_opens_nothing():
    assert picture(played("Ll11 LRr11 l00").outcome) == "#### #1## ####"


def test_a_held_button_allows_more_chords():
    assert actions("Ll11 R00 Ll22 Ll22 r22") == ["OPEN", "FLAG", "CHORD", "CHORD"]
    assert actions("Ll11 L22 Rr22 Rr22 l22") == ["OPEN", "CHORD", "CHORD"]


@pytest.mark.parametrize("click", ["Ll11", "Rr11"])
def test_a_click_on_a_number_counts_but_does_nothing(click):
    result = played(f"{READY} {click}")
    assert (picture(result.outcome), len(result.moves)) == ("F### #1## ####", 3)


def test_a_left_click_chords_only_by_habit():
    assert actions(f"{READY} Ll11", left_chords=True)[-1] == "CHORD"


def test_question_marks_follow_the_setting_as_it_changes():
    assert actions("RrRr00") == ["FLAG", "UNMARK"]
    assert actions("RrRrRr00", question_marks=True) == ["FLAG", "QUERY", "UNMARK"]
    assert actions("Rr?Rr00") == ["FLAG", "QUERY"]


def test_a_recording_may_begin_with_flags_and_a_release():
    assert picture(played("F00 l11 l32").outcome) == "F### #1## ####"


def test_nothing_happens_off_the_field_or_after_the_end():
    assert actions("Ll93 Rr93 Mm93 Ll00 Ll11") == ["OPEN"]


def test_a_click_that_strays_off_the_field_in_mid_game_counts_and_does_nothing():
    script = "Ll11 L22 l93 Rr93 RLlr93"
    assert actions(script) == ["OPEN", "OPEN", "FLAG"]
    assert picture(played(script).outcome) == "#### #1## ####"


def test_a_chord_on_a_blank_finishes_a_flood_that_a_flag_held_back():
    result = played("Rr10 Ll00 Rr10 Mm00", rows="....*")
    assert result.outcome.won


def test_our_idle_chord_on_a_blank_stays_idle_for_others():
    replay = replay_of("....*", "0 flag 1 0; 0 open 0 0; 5 unmark 1 0; 9 chord 0 0")
    events = act_out(replay.field, replay.record.moves, [], question_marks=False)
    assert picture(follow(replay.field, events, ClickSettings()).outcome) == ".####"


@settings(max_examples=25)
@given(st.integers(0, 10_000), st.booleans())
def test_any_game_acted_out_is_followed_to_the_same_end(seed, marks):
    replay = muddled_game(seed)
    moves, ours = replay.record.moves, replay.outcome
    events = act_out(replay.field, moves, replay.record.trail, marks)
    again = follow(replay.field, events, ClickSettings(marks))
    theirs = again.outcome
    assert (theirs.opened, theirs.flagged, theirs.exploded, theirs.queried) == (
        ours.opened, ours.flagged, ours.exploded, ours.queried if marks else 0,
    )  # fmt: skip
    assert again.moves[-1].ms == moves[-1].ms
    assert marks or Action.QUERY not in {move.action for move in again.moves}
