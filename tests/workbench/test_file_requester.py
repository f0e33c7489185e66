import os

import platformdirs
import pytest

from muimine.apps.mines.replay.window import ReplayWindow
from muimine.content.replays import write_game_file
from muimine.content.skins.strips import Role
from muimine.mines.level import Size
from muimine.store.backup import write_backup
from muimine.store.store import Store
from muimine.workbench import drawers
from muimine.workbench.open_requester import OpenRequester
from support import catalogs, skins
from support.desk import Desk
from support.replays import short_win
from support.tables import score


@pytest.fixture
def documents(tmp_path, monkeypatch):
    files = {
        "Boards/small.txt": "*..\n...\n",
        "ball/face.png": skins.png(Role.FACE),
        "fr.po": catalogs.po(catalogs.entries({"Quit": "Partir"}), "fr"),
        "Zoë 地雷.bin": b"noise",
        ".hidden": "",
    }
    folder = skins.write(tmp_path / "Documents", files)
    write_game_file(folder / "win.rawvf", short_win())
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: folder)
    return folder


@pytest.fixture
def desk(documents):
    with Desk() as desk:
        desk.menu("Workbench", "Open...")
        yield desk
        desk.assert_nothing_stale()


def names(desk):
    return [name for name, _ in desk.window.list.rows]


def double_click(desk, name):
    row = desk.window.list.row_rect(names(desk).index(name))
    desk.wait(1000)
    desk.click(row)
    desk.click(row)


def test_drawers_come_first_and_hidden_files_not_at_all(desk):
    assert names(desk) == ["ball", "Boards", "fr.po", "win.rawvf", "Zoë 地雷.bin"]
    assert [size for _, size in desk.window.list.rows][::4] == ["Drawer", "5"]


def test_the_mouse_goes_down_up_and_opens_a_board_and_the_drawer_is_remembered(desk, documents):
    double_click(desk, "ball")
    desk.click("Parent")
    double_click(desk, "Boards")
    double_click(desk, "small.txt")
    assert (desk.window, desk.table.match.record.size) == (desk.game, Size(3, 2, 1))
    desk.menu("Workbench", "Open...")
    assert desk.window.drawer.text == str(documents / "Boards")


def test_the_keyboard_alone_opens_a_replay(desk):
    desk.key("down", "down", "return")
    assert names(desk) == ["small.txt"]
    desk.key("alt+up")
    desk.type("W")
    desk.key("return")
    assert isinstance(desk.window, ReplayWindow)


def test_a_typed_path_leads_anywhere(desk, documents):
    for typed in "Boards/..", "..", str(documents / "fr.po"):
        desk.command(typed)
    assert desk.workbench.settings.language == "fr"
    assert OpenRequester.find(desk.screen) is None


def test_a_tilde_goes_home_past_a_file_that_begins_with_one(documents, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(documents / "Boards"))
    (documents / "~$report.doc").touch()
    with Desk() as desk:
        desk.menu("Workbench", "Open...")
        desk.command("~")
        assert names(desk) == ["small.txt"]


def test_a_file_of_no_known_kind_is_called_that(desk):
    desk.command("Zo")
    assert desk.window.message.endswith("MUIMine cannot open this kind of file.")


@pytest.mark.skipif(os.name != "posix", reason="needs a name that ends in a space")
def test_a_backup_goes_into_the_very_drawer_that_was_entered_and_is_a_zip(documents):
    (documents / "odd ").mkdir()
    with Desk() as desk:
        desk.menu("Workbench", "Back Up...")
        desk.type("mine")
        double_click(desk, "odd ")
        desk.click("Ok")
    assert (documents / "odd /mine.zip").exists()


def test_a_whole_drawer_is_installed_as_a_skin_once_that_is_confirmed(desk):
    desk.command("ba", "")
    assert desk.window.message == "Install the drawer ball as a skin?"
    desk.key("y")
    assert (desk.window, desk.workbench.settings.face_skin) == (desk.game, "ball")


def test_volumes_leads_to_the_users_folders_and_is_above_the_top(desk, documents, home):
    desk.key("alt+v")
    assert {str(documents), str(home), documents.anchor} <= set(names(desk))
    double_click(desk, documents.anchor)
    desk.click("Parent")
    double_click(desk, str(documents))
    assert "win.rawvf" in names(desk)


def test_a_missing_file_or_drawer_is_reported_and_the_requester_stays(desk, documents):
    requester, before = desk.window, names(desk)
    desk.command("absent.evf")
    assert "absent.evf" in desk.window.message
    desk.key("return")
    requester.drawer.activate()
    desk.command(str(documents / "nowhere"))
    assert "nowhere" in desk.window.message
    desk.key("return")
    assert (desk.window, names(desk)) == (requester, before)


def test_a_drawer_past_the_limit_is_refused_but_a_file_in_it_can_be_typed(desk, monkeypatch):
    monkeypatch.setattr(drawers, "MOST_ENTRIES", 0)
    desk.command("Boards")
    assert "A drawer of more than 0 files is not listed." in desk.window.message
    desk.key("return", "ctrl+a")
    desk.command("Boards/small.txt")
    assert desk.table.match.record.size == Size(3, 2, 1)


@pytest.mark.skipif(os.name != "posix", reason="needs links, and names that are not text")
def test_broken_links_and_undecodable_names_do_no_harm(documents):
    (documents / "broken").symlink_to("nothing")
    (documents / "loop").symlink_to("loop")
    (documents / os.fsdecode(b"\xff\n.txt")).write_text("*.\n")
    with Desk() as desk:
        desk.menu("Workbench", "Open...")
        assert len(names(desk)) == 6
        double_click(desk, names(desk)[-1])
        assert desk.table.match.record.size == Size(2, 1, 1)


def test_a_backup_is_taken_in_after_a_question_and_shows_at_once(documents, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("MUIMINE_HOME", str(documents.with_name("old machine")))
        with Store.open(print) as store:
            score(store, 1230, name="Ann")
            store.save_settings(pens="dark")
            write_backup(store, documents / "old.zip")
    with Desk() as desk:
        desk.key("ctrl+b")
        times = desk.window
        for answer in "n", "y":
            assert "Custom 4x1/1" not in times.cycle.entries
            desk.menu("Workbench", "Open...")
            desk.command("old")
            assert "old.zip" in desk.window.message
            desk.key(answer)
        assert "New best times: 1." in desk.window.message
        assert "Custom 4x1/1" in times.cycle.entries
        assert desk.workbench.settings.pens == "dark"


def test_saving_keeps_the_typed_name_from_drawer_to_drawer_and_asks_before_replacing(documents):
    with Desk() as desk:
        desk.menu("Workbench", "Back Up...")
        desk.type("mine.zip")
        double_click(desk, "Boards")
        desk.click("Ok")
        assert (documents / "Boards/mine.zip").exists()
        desk.menu("Workbench", "Back Up...")
        double_click(desk, "Boards")
        double_click(desk, "small.txt")
        assert desk.window.message == "small.txt exists already. Replace it?"
        desk.key("escape")
    assert (documents / "Boards/small.txt").read_text() == "*..\n...\n"
