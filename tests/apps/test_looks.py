"""Whatever the language or the colours, everything fits and can be read."""

from functools import cache

import pytest

from muimine import i18n
from muimine.apps.mines.replay.window import watch_last_game
from muimine.apps.preview.fitting import find_misfits
from muimine.apps.preview.scenes import SCENES
from muimine.apps.preview.session import preview_session
from muimine.content import paths
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.library import list_skins
from muimine.content.translations import available_languages, load_translation
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Size
from muimine.mui.geometry import Extent, Rect
from muimine.mui.menus.panel import MenuPanel
from muimine.mui.theme.own_font import covers
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import PEN_SETS, stands_out
from muimine.mui.theme.roles import Frame
from muimine.mui.theme.styles import STYLE_NAMES, style_theme
from muimine.play.request import Request
from muimine.text import fold_key
from muimine.workbench import looks
from support.desk import Desk
from support.themes import made_up_font
from support.writing import bar_font, forget_fonts, stand_in_system


@pytest.fixture
def cut(monkeypatch):
    """Every symbol that is painted in too little room."""
    found, paint = set(), Painter.symbol

    def symbol(painter, which, rect, *others):
        if not rect.extent.holds(painter.theme.symbol_size(which)):
            found.add(which)
        paint(painter, which, rect, *others)

    monkeypatch.setattr(Painter, "symbol", symbol)
    return found


@cache
def font_for_every_catalog():
    texts = (path.read_text(encoding="utf-8") for path in paths.shipped("locale").glob("*.po"))
    chars = set("語あア한국어中文雷").union(*texts)  # The first are those that the game asks for.
    return bar_font([char for char in chars if not covers(char)], 10)


@pytest.fixture
def any_computer(monkeypatch, tmp_path):
    """Its one font has every character of our catalogs, whatever fonts this computer has."""
    fonts = stand_in_system(monkeypatch, tmp_path, "win32")
    (fonts / "msgothic.ttc").write_bytes(font_for_every_catalog())
    yield
    forget_fonts()


def tour(cut, language="en", scenes=SCENES):
    """Stops at each picture of each scene, and adds to `cut` the texts that are."""
    translation, problems = load_translation(language)
    assert problems == []
    for scene in scenes:
        with preview_session(translation) as session:
            for name in SCENES[scene](session):
                misfits = find_misfits(session.screen)
                cut |= {(name, one.text[one.start : one.end]) for one in misfits.cut}
                for window in session.screen.windows:
                    assert session.screen.room.covers(window.rect), name
                    assert window.border.inside.covers(window.root.rect), name
                yield name, session, misfits


@pytest.mark.parametrize("language", [code for code, _ in available_languages()])
@pytest.mark.usefixtures("any_computer")
def test_every_window_and_menu_fits_the_usual_screen_and_cuts_no_text(language, cut):
    for name, session, misfits in tour(cut, language):
        assert i18n.language() == language
        assert not misfits.too_large, name
        screen = session.screen
        for window in screen.windows:
            keys = [fold_key(one.hot_key, language) for one in window.root.family() if one.hot_key]
            assert len(keys) == len(set(keys)), (name, keys)
        if name == "game":
            for menu in session.apps.manager.menus():
                assert width_with_submenus(screen, menu.items) <= screen.rect.width, menu.label
    assert not cut


def width_with_submenus(screen, items):
    own = MenuPanel(items, screen.rect.origin, screen.rect, screen.theme).rect
    assert screen.room.height >= own.height
    inner = (width_with_submenus(screen, item.items) for item in items if item.items)
    return own.width + max(inner, default=0)


@pytest.fixture
def assert_all_has_room(cut, monkeypatch):
    def check(theme):
        monkeypatch.setattr(looks, "make_theme", lambda *_: theme)
        for name, session, _ in tour(cut, scenes=SCENES.keys() - {"menus", "shell", "guru"}):
            assert session.screen.theme is theme, name
        assert not cut

    return check


@pytest.mark.parametrize("height", [8, 11, 13, 18, 24])
@pytest.mark.parametrize("style", STYLE_NAMES)
def test_layout_follows_the_font(style, height, assert_all_has_room):
    assert_all_has_room(style_theme(style, {})._replace(font=made_up_font(height)))


def test_layout_follows_the_thickness_of_frames(assert_all_has_room):
    theme = style_theme("workbench3", {})
    frames = {
        frame: look._replace(margin=Extent(look.margin.width + 2, look.margin.height + 2))
        for frame, look in theme.frames.items()
        if frame not in (Frame.NONE, Frame.WELL)
    }
    assert_all_has_room(theme._replace(frames={**theme.frames, **frames}))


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
