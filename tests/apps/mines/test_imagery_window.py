from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.mines.grid import Cell
from muimine.mui.core.events import Drop
from muimine.mui.geometry import Rect
from support.desk import Desk
from support.skins import BLUE, GREEN, RED, amiga, colour_of, lha, png, write

PACK = {"skins/zz.lha": lha({"Digits/Red": amiga("digits"), "Digits/Sky": amiga("digits", BLUE)})}


def previewed(desk):
    return {colour for _, colour in desk.picture(desk.window.preview.rect).getcolors(1 << 20)}


def titles(desk):
    return [title for (title,) in desk.window.skins.rows]


def test_a_new_skin_is_listed_credited_and_previewed_before_it_is_used(home):
    script = 'return { name = "Zebra", author = "Ann_e", licence = "CC0" }'
    write(home / "skins/z", {"skin.lua": script, "field.png": png("field", GREEN)})
    with Desk() as desk:
        before = desk.workbench.looks.imagery
        desk.menu("Game", "Setup Imagery...")
        place = desk.window.rect
        assert GREEN not in previewed(desk)
        desk.click(desk.window.skins.row_rect(titles(desk).index("Zebra")))
        assert GREEN in previewed(desk)
        assert desk.window.credits.text.strip() == "Zebra\nAnn_e\nLicence: CC0"
        assert desk.window.rect == place
        desk.assert_nothing_stale()
        desk.click("Cancel")
        assert (desk.window, desk.workbench.looks.imagery) == (desk.game, before)


def test_changing_skin_keeps_the_game_and_is_saved():
    with Desk("*.... ..... ..*.. ..... ....*") as desk:
        desk.click(Cell(4, 0))
        board = desk.board()
        desk.key("ctrl+g", "end", "return")
        assert desk.workbench.looks.imagery == load_imagery(SkinChoice("workbench13"))[0]
        assert desk.board() == board
        assert desk.table.match.under_way
    with Desk() as desk:
        desk.key("ctrl+g")
        assert titles(desk)[desk.window.skins.active] == "Workbench 1.3"


def test_each_part_is_offered_the_skins_that_have_it_and_is_chosen_by_keyboard(home):
    write(home, PACK)
    with Desk() as desk:
        desk.key("ctrl+g")
        assert desk.window.parts["time"].entries[-2:] == ["zz: Red", "zz: Sky"]
        assert "zz: Red" not in desk.window.parts["face"].entries
        desk.key("l", "end", "up", "t", "end")
        assert {RED, BLUE} <= previewed(desk)
        desk.key("o")
        imagery = desk.workbench.looks.imagery
        assert (colour_of(imagery.mines), colour_of(imagery.time)) == (RED, BLUE)
        desk.key("ctrl+g", "t", "home", "o")
        assert desk.workbench.looks.imagery.time == load_imagery(SkinChoice())[0].time


def test_a_skin_given_as_a_flag_is_shown_but_not_saved(tmp_path):
    strip = write(tmp_path, {"my_faces.png": png("face", GREEN)}) / "my_faces.png"
    with Desk(skin=str(strip)) as desk:
        desk.key("ctrl+g")
        assert titles(desk)[desk.window.skins.active] == "my_faces"
        assert GREEN in previewed(desk)
        desk.key("m", "o")
    with Desk() as desk:
        assert (desk.workbench.settings.skin, desk.workbench.settings.field_skin) == (
            "",
            "workbench",
        )


def test_a_pack_named_without_its_variant_is_not_listed_twice(home):
    write(home, PACK)
    with Desk(skin="ZZ") as desk:
        desk.key("ctrl+g")
        assert titles(desk)[desk.window.skins.active :] == ["zz: Red", "zz: Sky"]


def test_it_says_which_file_overrides_the_choice(home):
    write(home, {"def_FaceButtonImage": amiga("face", GREEN)})
    with Desk() as desk:
        desk.key("ctrl+g", "down")
        assert desk.window.note.text == "def_FaceButtonImage overrides the choice of skin."
        assert GREEN in previewed(desk)


def test_f5_shows_new_work_and_its_faults_and_keeps_the_choice(home):
    with Desk() as desk:
        desk.key("ctrl+g", "s")
        write(home / "skins/z", {"face.png": png((52, 9))})
        desk.key("f5", "shift+tab", "shift+tab", "end")
        assert desk.window.parts["face"].chosen == 1
        desk.key("s", "end")
        assert "50 and 55" in desk.window.note.text


def test_a_dropped_pack_joins_the_list_and_is_chosen(tmp_path):
    with Desk() as desk:
        desk.key("ctrl+g", "down")
        desk.send(Drop([write(tmp_path, PACK) / "skins/zz.lha"]))
        assert titles(desk)[desk.window.skins.active] == "zz: Red"
        assert RED in previewed(desk)


def test_a_skin_that_has_gone_can_be_left_behind():
    with Desk(skin="gone", face_skin="lost") as desk:
        desk.key("escape", "ctrl+g")
        assert "no skin called gone" in desk.window.note.text
        desk.key("home", "s", "home", "o")
        assert (desk.window, desk.workbench.looks.imagery) == (
            desk.game,
            load_imagery(SkinChoice())[0],
        )


def test_it_fits_the_smallest_screen_whatever_a_skin_holds(home):
    long = "W" * 150
    script = f'return {{ name = "{long}", author = "{long}", licence = "{long}", base = "{long}" }}'
    write(home, {"skins/z/skin.lua": script, "def_MineFieldImage": png((1600, 300))})
    write(home, {"def_FaceButtonImage": png("face"), "def_DigitsImage": png("digits")})
    with Desk() as desk:
        desk.key("ctrl+g", "end")
        assert Rect(0, 0, 640, 400).covers(desk.window.rect)
        desk.assert_nothing_stale()
