"""Whatever the language or the colours, everything fits and can be read."""

import pytest

from muimine.apps.mines.replay.window import watch_last_game
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.library import list_skins
from muimine.content.translations import available_languages
from muimine.i18n import tr
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Size
from muimine.mui.core.screen import USUAL_EXTENT
from muimine.mui.geometry import Extent, Rect
from muimine.mui.menus.panel import MenuPanel
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import PEN_SETS, stands_out
from muimine.mui.theme.roles import Frame
from muimine.mui.theme.styles import STYLE_NAMES, style_theme
from muimine.play.request import Request
from support.desk import Desk
from support.themes import made_up_font

WINDOWS = (
    ("MUI", "About MUI..."),
    ("MUI", "MUI Settings..."),
    ("Game", "Program Info..."),
    ("Game", "Controls..."),
    ("Game", "Setup Imagery..."),
    ("Game", "Statistics..."),
    ("Workbench", "Lessons"),
    ("Workbench", "Cursor Maze"),
    ("Workbench", "Back Up..."),
    ("Workbench", "Open..."),
    ("Game", "Setup Levels..."),
)


@pytest.fixture
def cut(monkeypatch):
    """Every text or symbol that is painted shortened, or in too little room."""
    found, paint, paint_symbol = set(), Painter.text, Painter.symbol

    def text(painter, words, rect, *others, **options):
        if (
            painter.font.text_width(words) > rect.width
            or painter.font.height > rect.height
            or words[1:].endswith("…")
        ):
            found.add(words)
        paint(painter, words, rect, *others, **options)

    def symbol(painter, which, rect, *others):
        if not rect.extent.holds(painter.theme.symbol_size(which)):
            found.add(which)
        paint_symbol(painter, which, rect, *others)

    monkeypatch.setattr(Painter, "symbol", symbol)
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
    watch_last_game(desk.mines, desk.table)
    yield
    desk.window._save()
    yield
    desk.key("escape")
    for route in WINDOWS:
        desk.window.close()
        desk.mines.open()
        desk.menu(*map(tr, route))
        yield
        if route == ("MUI", "MUI Settings..."):
            desk.key("ctrl+pagedown")
            yield
    desk.window._presets()
    yield
    desk.key("escape")
    desk.window._delete()
    yield


@pytest.mark.parametrize("language", [code for code, _ in available_languages()])
def test_every_window_fits_the_usual_screen_and_cuts_no_text(language, cut):
    with Desk(request=Request(size=BEGINNER, seed=1)) as desk:
        desk.workbench.preferences.use(language=language)
        for _ in tour(desk):
            desk.wait(0)
            window = desk.window
            assert desk.screen.wish() == USUAL_EXTENT, window.title
            assert desk.screen.room.covers(window.rect), window.title
            keys = [one.hot_key.casefold() for one in window.root.family() if one.hot_key]
            assert len(keys) == len(set(keys)), (window.title, keys)
            assert window.border.inside.covers(window.root.rect), window.title
    assert not cut


@pytest.mark.parametrize("language", [code for code, _ in available_languages()])
def test_every_submenu_fits_beside_its_menu(language):
    with Desk() as desk:
        desk.workbench.preferences.use(language=language)
        screen = desk.screen

        def width(items):
            own = MenuPanel(items, screen.rect.origin, screen.rect, screen.theme).rect
            assert screen.room.height >= own.height
            return own.width + max((width(item.items) for item in items if item.items), default=0)

        assert all(width(menu.items) <= screen.rect.width for menu in desk.apps.manager.menus())


def assert_all_has_room(theme, cut):
    with Desk(request=Request(size=BEGINNER, seed=1), pixels=(1000, 700)) as desk:
        desk.screen.set_theme(theme)
        for _ in tour(desk):
            desk.wait(0)
            assert desk.screen.theme is theme
            assert desk.window.border.inside.covers(desk.window.root.rect), desk.window.title
            desk.assert_nothing_stale()
    assert not cut


@pytest.mark.parametrize("height", [8, 11, 13, 18, 24])
@pytest.mark.parametrize("style", STYLE_NAMES)
def test_layout_follows_the_font(style, height, cut):
    assert_all_has_room(style_theme(style, {})._replace(font=made_up_font(height)), cut)


def test_layout_follows_the_thickness_of_frames(cut):
    theme = style_theme("workbench3", {})
    frames = {
        frame: look._replace(margin=Extent(look.margin.width + 2, look.margin.height + 2))
        for frame, look in theme.frames.items()
        if frame not in (Frame.NONE, Frame.WELL)
    }
    assert_all_has_room(theme._replace(frames={**theme.frames, **frames}), cut)


@pytest.mark.parametrize("style", STYLE_NAMES)
def test_text_stands_out_in_every_skin_and_set_of_pens(style):
    skins = [load_imagery(SkinChoice(entry.spec))[0].pens for entry in list_skins()[0]]
    for given in {}, *skins, *PEN_SETS.values():
        theme = style_theme(style, given)
        for pens in theme.pens, theme.requester_pens(theme.pens):
            assert stands_out(pens.text, pens.background), given
            assert stands_out(pens.ring, pens.background), given
            assert stands_out(pens.fill_text, pens.fill), given
        pens = theme.pens
        for ground in pens.paper, pens.halfshine:
            assert stands_out(pens.text, ground), given
        assert stands_out(pens.bar_text, pens.bar), given
        assert stands_out(pens.menu_text, pens.menu), given
        assert stands_out(pens.menu_lit_text, pens.menu_lit), given
        assert pens.menu_lit != pens.menu, given
        assert pens.fill not in (pens.background, pens.paper, pens.halfshine, pens.bar), given


@pytest.mark.parametrize("size", [EXPERT, Size(40, 30, 250)])
def test_a_note_of_two_lines_keeps_clear_of_the_game(size):
    with Desk(request=Request(size=BEGINNER)) as desk:
        desk.grows = True
        desk.game.new_game(size)
        desk.wait(0)
        before = desk.picture(desk.game.rect)
        desk.workbench.notices.show_note("One\nTwo")
        desk.wait(0)
        assert desk.picture(desk.game.rect) == before


def test_a_replay_in_a_large_skin_gets_the_room_for_all_of_its_field():
    with Desk(request=Request(size=BEGINNER, seed=1), skin="deluxe") as desk:
        desk.grows = True
        desk.win()
        watch_last_game(desk.mines, desk.table)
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
