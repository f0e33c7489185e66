"""Whatever the language or the colours, everything fits and can be read."""

import pytest

from muimine.content.skins.imagery import Choice, load_imagery
from muimine.content.skins.library import list_skins
from muimine.content.translations import available_languages
from muimine.desktop.menus import opener
from muimine.desktop.replay_window import watch_last_game
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Size
from muimine.mui import font
from muimine.mui.geometry import Rect
from muimine.mui.menu_panel import Panel
from muimine.mui.painter import Painter
from muimine.mui.pens import PEN_SETS, make_pens, stands_out
from muimine.mui.screen import USUAL_EXTENT
from muimine.mui.text import wrap, wrap_evenly
from muimine.play.request import Request
from support.desk import Desk

WINDOWS = {
    "AboutMui": "about",
    "ProgramInfo": "about",
    "ControlsWindow": "controls",
    "ImageryWindow": "imagery_window",
    "MazeWindow": "maze_window",
    "SettingsWindow": "settings_window",
    "StatisticsWindow": "statistics_window",
    "LevelEditor": "level_editor",
}


@pytest.fixture
def cut(monkeypatch):
    """Every text that is painted shortened, or in too little room."""
    found, paint = set(), Painter.text

    def text(painter, words, rect, *others, **options):
        if font.text_width(words) > rect.width or words[1:].endswith("…"):
            found.add(words)
        paint(painter, words, rect, *others, **options)

    monkeypatch.setattr(Painter, "text", text)
    return found


def tour(desk):
    """Stops at each window in turn."""
    desk.click(Cell(0, 0))
    yield
    desk.key("p")
    yield
    desk.key("p")
    desk.win()
    yield
    desk.key("return")
    yield
    watch_last_game(desk.desktop)
    yield
    desk.window._save()
    yield
    desk.key("escape")
    for kind, module in WINDOWS.items():
        desk.window.close()
        opener(desk.desktop, module, kind)()
        yield
    desk.window._presets()
    yield
    desk.key("escape")
    desk.window._delete()
    yield


@pytest.mark.parametrize("language", [code for code, _ in available_languages()])
def test_every_window_fits_the_usual_screen_and_cuts_no_text(language, cut):
    with Desk(request=Request(size=BEGINNER, seed=1)) as desk:
        desk.desktop.change(save=False, language=language)
        for _ in tour(desk):
            desk.wait(0)
            window = desk.window
            assert desk.screen.wish() == USUAL_EXTENT, window.title
            assert desk.screen.room.covers(window.rect), window.title
            assert window.border.inside.covers(window.root.rect), window.title
    assert not cut


@pytest.mark.parametrize("language", [code for code, _ in available_languages()])
def test_every_submenu_fits_beside_its_menu(language):
    with Desk() as desk:
        desk.desktop.change(save=False, language=language)
        screen = desk.screen

        def width(items):
            own = Panel(items, screen.rect.origin, screen.rect).rect
            assert screen.room.height >= own.height
            return own.width + max((width(item.items) for item in items if item.items), default=0)

        assert all(width(menu.items) <= screen.rect.width for menu in desk.desktop.menus())


def test_text_stands_out_in_every_skin_and_set_of_pens():
    skins = [load_imagery(Choice(entry.spec))[0].pens for entry in list_skins()[0]]
    for pens in map(make_pens, [*skins, *PEN_SETS.values()]):
        for ground in pens.background, pens.paper, pens.halfshine:
            assert stands_out(pens.text, ground), pens
        assert stands_out(pens.fill_text, pens.fill), pens
        assert pens.fill not in (pens.background, pens.paper, pens.halfshine), pens


@pytest.mark.parametrize("size", [EXPERT, Size(40, 30, 250)])
def test_a_note_of_two_lines_keeps_clear_of_the_game(size):
    with Desk(request=Request(size=BEGINNER)) as desk:
        desk.grows = True
        desk.desktop.new_game(size)
        desk.wait(0)
        before = desk.picture(desk.game.rect)
        desk.desktop.notify("One\nTwo")
        desk.wait(0)
        assert desk.picture(desk.game.rect) == before


def test_a_replay_in_a_large_skin_gets_the_room_for_all_of_its_field():
    with Desk(request=Request(size=BEGINNER, seed=1), skin="deluxe") as desk:
        desk.grows = True
        desk.win()
        watch_last_game(desk.desktop)
        desk.wait(0)
        assert desk.window.field.in_view == (8, 8)


def test_odds_far_from_any_number_are_shown_quietly():
    with Desk("*..... ...... .....* ....*.") as desk:
        desk.click(Cell(1, 0))

        def colours(cell):
            middle = Rect(*desk.at(cell), 0, 0).middle(10, 8)
            return {colour for _, colour in desk.picture(middle).getcolors()}

        near, far = Cell(0, 0), Cell(5, 3)
        plain = colours(far)
        desk.key("o")
        assert len(colours(far) - plain) == 1
        assert len(colours(near) - plain) == 2


def test_centred_text_leaves_no_word_alone_on_the_last_line():
    text, width = "aaa bbb ccc ddd\n\nunbreakable x", 12 * font.WIDTH
    assert wrap(text, width) == ["aaa bbb ccc", "ddd", "", "unbreakable", "x"]
    assert wrap_evenly(text, width) == ["aaa bbb", "ccc ddd", "", "unbreakable", "x"]
