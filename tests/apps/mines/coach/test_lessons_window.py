import pytest

from muimine import i18n
from muimine.apps.mines.field.counters import Face
from muimine.apps.mines.field.marks import Mark
from muimine.mines.grid import Cell
from muimine.mui.core.events import Mod, Mouse
from muimine.mui.geometry import Extent
from support import boards, invariants
from support.desk import Desk
from support.lessons import Pupil

OFFER = "New to the game? Double-click the Lessons icon."


@pytest.fixture
def pupil():
    with Pupil() as pupil:
        yield pupil


def shown(pupil):
    return boards.picture(pupil.lessons.field.contents.game)


def test_opening_a_mine_is_explained_and_taken_back(pupil):
    pupil.click(Cell(3, 1))
    assert shown(pupil) == "..111 ..1## ..111"
    assert pupil.answer.startswith("That move is taken back. This is a mine")
    assert pupil.lessons.field.contents.marks[Cell(3, 1)] is Mark.MINE
    assert pupil.lessons.face.face is Face.LOST
    pupil.click(Cell(4, 1))
    assert (pupil.answer, pupil.lessons.face.face) == ("Well done!", Face.WON)


@pytest.mark.parametrize("button", [Mouse.LEFT, Mouse.RIGHT])
@pytest.mark.parametrize("cell", [Cell(0, 0), Cell(3, 0)], ids=["safe", "mine"])
def test_a_move_that_is_not_proved_is_taken_back_whatever_lies_there(pupil, cell, button):
    pupil.choose("The 1-2 pattern")
    before = shown(pupil)
    pupil.click(cell, button)
    assert shown(pupil) == before
    assert pupil.answer.startswith("That was a guess, so it is taken back.")


def test_an_answer_names_the_key_that_the_player_chose_for_proofs(pupil):
    pupil.workbench.preferences.change(keys="step_on x")
    pupil.choose("The 1-1 pattern")
    pupil.click(Cell(2, 0), Mouse.RIGHT)
    assert pupil.answer.endswith("Press X to see why.")


def test_a_flag_on_a_safe_cell_is_refuted_in_steps(pupil):
    pupil.choose("The 1-1 pattern")
    pupil.click(Cell(2, 0), Mouse.RIGHT)
    assert shown(pupil) == "#### 1111 ...."
    assert (first := pupil.answer).endswith("This cell is safe. Pattern: 1-1. Press > to see why.")
    pupil.key(".")
    assert {Cell(0, 0), Cell(1, 0)} <= pupil.lessons.field.contents.shading.keys()
    pupil.key(",", ",")
    assert (pupil.answer, pupil.lessons.field.contents.shading) == (first, {})
    pupil.assert_nothing_stale()


def test_show_me_goes_on_through_the_proof_and_puts_the_cursor_on_its_cell(pupil):
    pupil.choose("The 1-1 pattern")
    said = []
    for _ in range(4):
        pupil.click("Show Me")
        said.append(pupil.answer)
    assert (len(set(said)), said[3]) == (3, said[0])
    pupil.key("space")
    assert shown(pupil) == "##1# 1111 ...."


def test_w_explains_the_cell_under_the_pointer(pupil):
    pupil.move(Cell(3, 1))
    pupil.key("w")
    assert pupil.answer.startswith("This is a mine")


def test_the_keyboard_alone_is_enough(pupil):
    pupil.key("tab", "tab", "tab", "down", "return")
    assert pupil.window.title == "Flags - 1/3"
    pupil.key("right", "down", "f", *["right"] * 4, "f")
    assert shown(pupil) == "111.1## 1F1.1F# 111.111"
    pupil.key("return")
    assert pupil.window.title == "Flags - 2/3"


@pytest.mark.parametrize(
    ("button", "mods"), [(Mouse.MIDDLE, Mod.NONE), (Mouse.LEFT, Mod.SHIFT), (Mouse.RIGHT, Mod.NONE)]
)
def test_the_chord_lesson_wants_a_chord_in_any_of_the_games_ways(pupil, button, mods):
    pupil.choose("Chords, the trap")
    pupil.click(Cell(5, 0))
    assert pupil.answer == "That cell is safe, but open it with a chord."
    pupil.click(Cell(4, 1), button, mods)
    assert pupil.run.game.won


def test_a_chord_with_too_few_flags_says_so(pupil):
    pupil.click(Cell(4, 0), Mouse.MIDDLE)
    assert pupil.answer == "A chord needs as many flags around the number as it shows."


def test_the_trap_is_taught_as_it_works_in_a_game(pupil):
    pupil.choose("Chords, the trap")
    assert pupil.apps.manager.traps_right_button()
    pupil.key("n", "n")
    pupil.press(Cell(1, 0), Mouse.RIGHT)
    invariants.the_right_button_obeyed(pupil, trapped=False)
    pupil.release(None, Mouse.RIGHT)
    pupil.click(Cell(0, 3))
    assert "The right button flags" in pupil.screen.bar_text
    pupil.solve()
    assert "Hold the right button" in pupil.screen.bar_text


def test_a_riskier_guess_shows_the_odds_and_an_unlucky_best_one_counts(pupil):
    pupil.choose("Guessing well")
    pupil.key("n")
    pupil.click(Cell(3, 0))
    assert pupil.answer.startswith("Another cell is safer")
    assert pupil.lessons.field.contents.odds
    pupil.key("h", "h", "h")
    assert pupil.answer == "Nothing is certain: this is the best guess, with a risk of 33%."
    pupil.key("n", "n")
    pupil.click(Cell(0, 1))
    assert pupil.answer == "Bad luck, but that was the right guess."
    assert pupil.score("Guessing well") == "1/4"


def test_the_face_starts_the_exercise_again(pupil):
    pupil.solve()
    pupil.click(pupil.lessons.face)
    assert (shown(pupil), pupil.answer) == ("..111 ..1## ..111", "")


def test_progress_outlasts_the_program_but_skipping_is_none():
    with Pupil() as pupil:
        for _ in range(4):
            pupil.solve()
            pupil.key("n")
        pupil.key("n", "n")
    with Pupil() as pupil:
        assert (pupil.score("Numbers"), pupil.score("Flags")) == ("3/3", "1/3")
        assert pupil.window.title == "Flags - 2/3"


def test_the_game_on_the_table_and_its_records_are_left_alone():
    with Pupil(board="..*. .... *..*") as pupil:
        pupil.key("escape")
        pupil.click(Cell(0, 0))
        match, record = pupil.table.match, pupil.table.match.record.copy()
        pupil.menu("Workbench", "Lessons")
        for name in "Numbers", "1-1":
            pupil.choose(name)
            pupil.key("h")
            pupil.key("space")
            assert pupil.run.done
        assert pupil.table.match is match
        assert (match.record.moves, match.record.aids) == (record.moves, record.aids)
        assert pupil.store.history.sizes() == []


class Longer:
    """A language in which every text is two fifths longer."""

    language, right_to_left = "", False

    def text(self, message, context):
        filler = " and so on" * 30
        return None if context not in (None, "name") else message + filler[: len(message) * 2 // 5]

    def plural(self, singular, n):
        return None


@pytest.mark.parametrize(
    "look", [{}, {"skin": "magicwb"}, {"style": "workbench13"}, {"style": "xen"}, {"style": "flat"}]
)
def test_the_longest_texts_fit_the_smallest_screen(look):
    with Pupil(**look) as pupil:
        pupil.choose("Chords, the trap")
        i18n.use(Longer())
        pupil.lessons.rebuild()
        pupil.key("n", "n", "h")
        assert pupil.screen.rect.extent == Extent(640, 400)
        assert pupil.screen.room.covers(pupil.window.rect)
        invariants.windows_are_within_reach(pupil)
        assert pupil.lessons.field.in_view == pupil.lessons.field.cells


def test_zooming_the_window_enlarges_the_field():
    with Pupil(pixels=(1000, 800)) as pupil:
        rect, cell = pupil.window.rect, pupil.lessons.field.tile.width
        pupil.menu("View", "Zoom to Fit")
        assert pupil.lessons.field.tile.width >= 2 * cell
        pupil.menu("View", "Zoom to Fit")
        assert pupil.window.rect == rect


def offered(desk):
    desk.apps.lessons.offer_soon()
    desk.wait(0)
    assert desk.screen.note_text != OFFER
    desk.wait(2000)
    return desk.screen.note_text == OFFER


def test_the_lessons_are_offered_once_in_a_passing_note():
    with Desk() as desk:
        assert offered(desk)
        assert desk.screen.windows == [desk.game]
        desk.wait(10_000)
        assert desk.screen.note_text == ""
    with Desk() as desk:
        assert not offered(desk)


def test_they_are_not_offered_to_someone_who_has_played():
    with Desk("..*. .... *..*") as desk:
        desk.win()
    with Desk() as desk:
        assert not offered(desk)
