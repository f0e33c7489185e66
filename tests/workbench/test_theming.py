"""A skin dresses the screen, and the player has the last word."""

import os

import pytest

from muimine.mines.grid import Cell
from muimine.mui.core.events import Drop, Focus
from muimine.mui.theme.own_font import OWN_FONT
from muimine.mui.theme.styles import style_theme
from support.desk import Desk
from support.fonts import TRUETYPE, blocks, contents_file
from support.skins import BLUE, GREEN, RED, amiga, png, write

YELLOW = (220, 220, 0)
LUA = """return {
  name = "Whole", style = "xen", font = "Tall.font", backdrop = "back.iff",
  background = "paper.png",
  pointer = { picture = "hand.png", hotspot = { 2, 3 } }, icons = { shell = "shell.png" },
}"""
WHOLE = {
    "skin.lua": LUA,
    "Tall.font": contents_file({"tall/20": 20}),
    "Tall/20": blocks(20),
    "back.iff": amiga((5, 5), RED),
    "paper.png": png((7, 7), GREEN),
    "hand.png": png((5, 5), BLUE),
    "shell.png": png((30, 30), YELLOW),
}


@pytest.fixture
def whole(home):
    return write(home / "skins" / "whole", WHOLE)


def backdrop(desk):
    return desk.picture().getpixel((desk.screen.rect.right - 2, desk.screen.rect.bottom - 2))


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 20)}


def choose(desk, key, words):
    if not hasattr(desk.window, "register"):
        desk.menu("MUI", "MUI Settings...")
        desk.key("ctrl+pagedown")
    cycle = desk.window.controls[key]
    cycle.choose(cycle.entries.index(words))
    desk.wait(0)


def test_a_skin_reaches_every_part_of_the_screen(whole):
    with Desk(skin="whole") as desk:
        theme = desk.screen.theme
        assert theme.border == style_theme("xen", {}).border
        assert theme.bar_height > theme.font.height >= 20
        assert backdrop(desk) == RED
        assert GREEN in colours(desk.picture(desk.game.rect))
        assert YELLOW in colours(desk.picture(desk.screen.backdrop.rects()["shell"]))
        desk.move((600, 300))
        assert colours(desk.screen.canvas.crop((598, 297, 603, 302))) == {BLUE}
        desk.assert_nothing_stale()


def test_setup_imagery_previews_its_backdrop(whole):
    with Desk(skin="whole", backdrop=":plain") as desk:
        desk.key("ctrl+g")
        assert RED in colours(desk.picture(desk.window.rect))


def test_preferences_overrule_it_at_once_and_cancel_brings_it_back(whole):
    with Desk(skin="whole") as desk:
        before = desk.picture().tobytes()
        choose(desk, "font", "Fixed")
        assert desk.screen.theme.font == OWN_FONT
        choose(desk, "font", "Proportional")
        assert desk.screen.theme.font.text_width("i") < desk.screen.theme.font.text_width("m")
        choose(desk, "style", "Workbench 1.3")
        assert desk.screen.theme.border == style_theme("workbench13", {}).border
        choose(desk, "backdrop", "Plain")
        assert backdrop(desk) != RED
        desk.assert_nothing_stale()
        desk.click("Cancel")
        desk.wait(10_000)
        assert desk.picture().tobytes() == before


@pytest.mark.parametrize(
    ("files", "name", "height"),
    [
        ({"Tall/20": blocks(20)}, "Tall-20", 21),
        ({"Tall.font": WHOLE["Tall.font"], "tall/20": blocks(20)}, "Tall-20", 21),
        ({"Round.ttf": TRUETYPE}, "Round", 15),
    ],
)
def test_a_dropped_font_is_offered_and_outlasts_its_file(tmp_path, files, name, height):
    dropped = write(tmp_path, files) / next(iter(files))
    with Desk() as desk:
        desk.send(Drop((dropped,)))
        assert f"Use {name} as the screen's font?" in desk.texts()
        assert desk.screen.theme.font == OWN_FONT
        desk.key("y")
    dropped.unlink()
    with Desk() as desk:
        assert (desk.window, desk.screen.theme.font.height) == (desk.game, height)


def test_a_dropped_picture_is_offered_as_the_backdrop(tmp_path, home):
    for folder, colour in ("a", RED), ("b", BLUE):
        write(tmp_path / folder, {"holiday.png": png((400, 300), colour)})
    with Desk() as desk:
        desk.send(Drop((tmp_path / "a" / "holiday.png",)))
        desk.key("escape")
        assert not (home / "backdrops").exists()
        for folder, colour in ("a", RED), ("b", BLUE):
            desk.send(Drop((tmp_path / folder / "holiday.png",)))
            desk.key("y")
            assert backdrop(desk) == colour
        choose(desk, "backdrop", "holiday")
        assert backdrop(desk) == RED, "one of the same name must not replace it"


def test_a_font_that_has_gone_is_reported_and_the_skins_is_used(whole):
    with Desk(skin="whole", font="Gone.bdf") as desk:
        assert "Gone.bdf" in " ".join(desk.texts())
        assert desk.screen.theme.font.height >= 20


def test_a_changed_skin_is_read_again_on_coming_back_and_the_game_goes_on(whole):
    with Desk("*.. ... ..*", skin="whole") as desk:
        desk.click(Cell(1, 0))
        imagery = desk.workbench.looks.imagery
        desk.send(Focus(False), Focus(True))
        assert desk.workbench.looks.imagery is imagery
        desk.send(Focus(False))
        write(whole, {"back.iff": amiga((5, 5), BLUE)})
        os.utime(whole / "back.iff", (1, 1))
        desk.send(Focus(True))
        assert backdrop(desk) == BLUE
        assert desk.table.match.game.is_open(Cell(1, 0))


@pytest.mark.parametrize("height", [4, 34, 128])
def test_no_font_keeps_the_player_from_the_preferences_that_undo_it(home, height):
    write(home / "fonts", {"odd": blocks(height, "He")})
    with Desk(font="odd", pixels=(1366, 768)) as desk:
        desk.apps.prefs.open()
        desk.wait(0)
        desk.assert_nothing_stale()
        assert desk.screen.rect.covers(desk.window.controls["pens"].rect)
