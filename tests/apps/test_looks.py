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
from muimine.mui.theme.font import Font
from muimine.mui.theme.own_font import OWN_FONT
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import PEN_SETS, make_pens, stands_out
from muimine.mui.theme.roles import Frame
from muimine.mui.theme.workbench3 import WORKBENCH_3
from muimine.play.request import Request
from support.desk import Desk

WINDOWS = (
    ("MUI", "About MUI..."),
    ("MUI", "MUI Settings..."),
    ("Game", "Program Info..."),
    ("Game", "Controls..."),
    ("Game", "Setup Imagery..."),
    ("Game", "Statistics..."),
    ("Workbench", "Cursor Maze"),
    ("Workbench", "Back Up..."),
    ("Workbench", "Open..."),
    ("Game", "Setup Levels..."),
)


@pytest.fixture
def cut(monkeypatch):
    """Every text that is painted shortened, or in too little room."""
    found, paint = set(), Painter.text

    def text(painter, words, rect, *others, **options):
        if (
            painter.font.text_width(words) > rect.width
            or painter.font.height > rect.height
            or words[1:].endswith("…")
        ):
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


def test_no_gadget_keeps_a_measure_of_its_own(cut):
    """In a theme with taller, proportional letters and thicker frames, everything makes room."""

    def mask(text, bold=False):
        return OWN_FONT.text_mask(text, bold).resize((max(1, width(text)), 20))

    def width(text):
        return sum(5 if char in "il.,' " else 11 for char in text)

    frames = {
        frame: look._replace(margin=Extent(look.margin.width + 2, look.margin.height + 2))
        for frame, look in WORKBENCH_3.frames.items()
        if frame not in (Frame.NONE, Frame.WELL)
    }
    with Desk(request=Request(size=BEGINNER, seed=1), pixels=(1000, 700)) as desk:
        theme = desk.screen.theme
        font = Font(11, 20, width, mask)
        desk.screen.set_theme(theme._replace(font=font, frames={**theme.frames, **frames}))
        for _ in tour(desk):
            desk.wait(0)
            assert desk.screen.theme.font is font
            assert desk.window.border.inside.covers(desk.window.root.rect), desk.window.title
            desk.assert_nothing_stale()
    assert not cut


def test_text_stands_out_in_every_skin_and_set_of_pens():
    skins = [load_imagery(SkinChoice(entry.spec))[0].pens for entry in list_skins()[0]]
    for pens in map(make_pens, [*skins, *PEN_SETS.values()]):
        for ground in pens.background, pens.paper, pens.halfshine:
            assert stands_out(pens.text, ground), pens
        assert stands_out(pens.fill_text, pens.fill), pens
        assert pens.fill not in (pens.background, pens.paper, pens.halfshine), pens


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
