import pytest
from PIL import Image

from muimine import i18n
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.shading import paint_shades
from muimine.content.translations import load_translation
from muimine.mines.grid import Cell
from muimine.mines.record import Aid
from muimine.mui.core.events import Mouse
from muimine.mui.geometry import Point, Rect
from muimine.mui.theme.painter import Painter
from muimine.play.advice import GROUP_LETTERS, Shade, ShadeKind
from muimine.store.settings import CellSize
from support.desk import Desk

WALL = "..... ..... *..*. ..*.."
"""It opens as five 1s above a wall, whose middle cell is safe by 1-1."""
SAFE = Cell(2, 2)


@pytest.fixture
def desk():
    with Desk(WALL) as desk:
        desk.click(Cell(0, 0))
        yield desk


def arrow(desk, way):
    note, font = desk.screen.note, desk.screen.theme.font
    return note.steps.arrows(note.steps_row(note.steps, font), font)[way]


def test_keys_step_through_a_hint_and_stop_at_its_ends(desk):
    desk.key("h", ",")
    assert desk.screen.note_text == "This cell is safe. Pattern: 1-1. Press > to see why."
    opening = desk.picture()
    desk.key(".")
    assert desk.screen.note_text == "The cells marked A hold exactly 1 mine, because of the 1."
    assert desk.board().split()[2].startswith("~~")
    desk.assert_nothing_stale()
    desk.key(">", ">")
    assert desk.screen.note_text.endswith("So its other cell is safe.")
    desk.key("<", "<")
    assert desk.picture() == opening


def test_the_arrows_in_the_note_step_too_and_stay_where_they_are(desk):
    desk.key("h")
    forward, back = arrow(desk, 1), arrow(desk, -1)
    desk.click(forward)
    desk.click(forward)
    assert desk.table.assistant.step == 2
    desk.click(back)
    assert (desk.table.assistant.step, arrow(desk, 1)) == (1, forward)


def test_the_note_keeps_off_the_proof_and_takes_the_clicks_that_miss_its_arrows():
    rows = ["." * 29] * 27 + ["*.." * 9 + "*."]
    with Desk(" ".join(rows), pixels=(640, 400), cell=CellSize(16, exact=True)) as desk:
        desk.click(Cell(0, 0))
        desk.key("h", ".")
        note, game = desk.screen.note, desk.table.match.game
        assert note.rect.y == 0
        desk.click(Point(note.rect.centre.x, note.rect.bottom - 2), Mouse.RIGHT)
        assert (desk.table.match.game, desk.table.assistant.step) == (game, 1)


def test_a_hint_takes_the_cursor_so_that_space_opens_its_cell(desk):
    desk.key("right", "h")
    assert desk.game.field.contents.marks[SAFE] is Mark.SAFE
    desk.key(".", "space")
    assert desk.table.match.game.is_open(SAFE)
    assert (desk.screen.note, dict(desk.game.field.contents.shading)) == (None, {})


def test_w_asks_about_the_pointed_cell_or_the_cursor_whichever_moved_last(desk):
    desk.move(Cell(0, 2))
    desk.key("w")
    assert desk.screen.note_text.startswith("Nothing settles this cell yet. Its risk is 50%.")
    desk.key("right", "right", "w")
    assert desk.table.assistant.advice.target == SAFE
    assert Aid.HINT in desk.table.match.record.aids


def test_from_the_menu_the_next_click_asks_and_opens_nothing(desk):
    game = desk.table.match.game
    desk.game.ask()
    desk.wait(0)
    assert desk.screen.note_text == "Click the cell that you want explained."
    desk.click(Cell(0, 2))
    assert (desk.table.match.game, desk.table.assistant.advice.target) == (game, (0, 2))
    desk.game.ask()
    desk.key("escape")
    desk.click(SAFE)
    assert desk.table.match.game.is_open(SAFE)


def test_the_proof_after_a_loss_is_shown_on_the_field_as_it_was(desk):
    desk.click(Cell(0, 2))
    lost = desk.board()
    assert "the marked cell was provably safe. Pattern: 1-1. Press >" in desk.screen.note_text
    desk.key(".")
    assert not desk.game.field.contents.game.over
    desk.assert_nothing_stale()
    desk.key(",")
    assert desk.board() == lost
    desk.move(Cell(3, 2))
    desk.key("w")
    assert "Its risk is 50%" in desk.screen.note_text
    assert Aid.HINT not in desk.table.match.record.aids


@pytest.mark.parametrize(
    ("flag", "chord", "more"),
    [(SAFE, (2, 1), "Logic could have shown that this cell was safe"), ((1, 2), (0, 1), "risked")],
)
def test_a_chord_that_loses_is_blamed_on_its_flag(desk, flag, chord, more):
    desk.click(Cell(*flag), Mouse.RIGHT)
    desk.click(Cell(*chord), Mouse.MIDDLE)
    assert desk.screen.note_text.startswith("A wrong flag made that chord open a mine.")
    assert more in desk.screen.note_text
    assert desk.table.assistant.advice.target == SAFE


def test_a_pause_hides_the_proof_and_keeps_its_place(desk):
    desk.key("h", ".", "p", ".")
    assert desk.screen.note.steps is None
    desk.key("p")
    assert desk.table.assistant.step == 1


@pytest.mark.parametrize("side", [8, 16, 25, 48])
def test_every_letter_is_told_from_the_others_by_its_black_ink_alone(desk, side):
    def ink(letter):
        canvas, cell = Image.new("RGB", (side, side), "white"), Rect(0, 0, side, side)
        painter = Painter(canvas, cell, desk.screen.theme)
        paint_shades(painter, [(cell, Shade(ShadeKind.GROUP, letter))])
        return canvas.convert("L").point(lambda grey: grey < 30).tobytes()

    assert len(set(map(ink, GROUP_LETTERS))) == len(GROUP_LETTERS)


def test_the_shell_steps_through_the_same_proof(desk):
    desk.menu("Workbench", "Shell")
    desk.command("term")
    desk.type("H>")
    assert desk.table.assistant.shown.text.startswith("The cells marked A hold exactly 1 mine")
    desk.assert_nothing_stale()


def test_japanese_sentences_are_joined_with_no_latin_space(desk):
    i18n.use(load_translation("ja")[0])  # Not by the setting, which needs a font.
    desk.key("h")
    assert desk.game.remark().count("。") == 3 and "。 " not in desk.game.remark()


@pytest.mark.parametrize(
    ("act", "said"),
    [
        (lambda desk: desk.key("h"), "This cell is safe."),
        (lambda desk: (desk.move(SAFE), desk.key("w")), "This cell is safe."),
        (lambda desk: desk.click(Cell(0, 2)), "You cleared"),
    ],
    ids=["hint", "explain", "loss"],
)
def test_a_passing_note_does_not_hide_an_answer_or_a_verdict(desk, act, said):
    desk.key("m")
    assert desk.screen.note_text == "Sound is off."
    act(desk)
    assert said in desk.screen.note_text
