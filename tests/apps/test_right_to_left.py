"""The Workbench in a language that is read from right to left."""

import pytest

from muimine.apps.mines.replay.window import watch_last_game
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, Size
from muimine.mui.theme.font import in_visual_order
from muimine.mui.theme.styles import STYLE_NAMES
from muimine.play.request import Request
from support import catalogs
from support.desk import Desk

ADVICE = "Hold the right button for menus"


def hebrew(folder, texts=None):
    body = catalogs.entries({"Game": "משחק", "_Close": "_סגירה"} | (texts or {}))
    return str(catalogs.put(folder / "he.po", catalogs.po(body, "he")))


def speak(desk, language):
    desk.workbench.preferences.use(language=language)
    desk.wait(0)


@pytest.mark.parametrize("style", STYLE_NAMES)
def test_a_change_of_language_mirrors_open_windows_and_leaves_nothing_behind(style, tmp_path):
    with Desk(request=Request(size=BEGINNER, seed=1), style=style) as desk:
        desk.menu("Game", "Setup Levels...")
        english, window = desk.picture(), desk.window
        assert window.list.rect.x == window.root.rect.x
        speak(desk, hebrew(tmp_path))
        assert window.list.rect.right == window.root.rect.right
        desk.assert_nothing_stale()
        speak(desk, "en")
        assert desk.picture() == english


@pytest.mark.parametrize("size", [BEGINNER, Size(60, 40, 400)])
def test_the_field_its_scrollers_and_the_counters_are_not_mirrored(size, tmp_path):
    with Desk(request=Request(size=size, seed=1)) as desk:
        desk.click(Cell(0, 0))
        english = desk.picture(desk.game.root.rect)
        same_title = {"MUI Mine - {level}": "MUI Mine - {level}", ("name", "Beginner"): "Beginner"}
        speak(desk, hebrew(tmp_path, same_title))  # A title can widen the window.
        assert desk.picture(desk.game.root.rect) == english


def test_a_replays_time_runs_from_the_left(tmp_path):
    with Desk(request=Request(size=BEGINNER, seed=1)) as desk:
        speak(desk, hebrew(tmp_path))
        desk.win()
        watch_last_game(desk.mines, desk.table)
        desk.wait(0)
        window = desk.window
        assert window.mines_left.rect.x < window.seconds.rect.x
        assert window.play_button.rect.x < window.slider.rect.x == window.slider.knob.x - 1
        assert desk.gadget("סגירה").rect.x == window.root.rect.x


def test_icons_stand_at_the_right(tmp_path):
    with Desk() as desk:
        speak(desk, hebrew(tmp_path))
        icons = desk.screen.backdrop.rects().values()
        assert min(rect.x for rect in icons) > desk.screen.rect.right - 100


@pytest.mark.parametrize(("length", "clock"), [(70, True), (78, False)])
def test_in_a_crowded_bar_the_advice_comes_first(length, clock, tmp_path):
    with Desk() as desk:
        speak(desk, hebrew(tmp_path, {ADVICE: "m" * length}))
        assert (desk.screen.bar_text, bool(desk.screen.clock_text)) == ("m" * length, clock)


@pytest.mark.parametrize(
    ("language", "seen"), [("en", "B, A, E"), ("he", "E ,A ,B"), ("ar", "E ,A ,B")]
)
def test_a_list_of_keys_runs_the_way_that_its_meanings_do(language, seen):
    with Desk() as desk:
        speak(desk, language)
        desk.key("f1")
        drawn = ("".join(filter(str.isprintable, in_visual_order(text))) for text in desk.texts())
        assert {seen, "<  >"} <= set(drawn)
