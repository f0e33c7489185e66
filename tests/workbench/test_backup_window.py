import zipfile

import pytest

from muimine.cli.main import main
from support.desk import Desk
from support.tables import score


@pytest.fixture
def desk():
    with Desk() as desk:
        yield desk


def opened(desk, drawer, name=None):
    desk.menu("Workbench", "Back Up...")
    window = desk.window
    window.drawer.set_text(str(drawer))
    if name is not None:
        window.file.set_text(name)
    return window


def test_what_it_writes_is_taken_in_on_another_machine(desk, tmp_path, monkeypatch, capsys):
    score(desk.store, 1000)
    window = opened(desk, tmp_path / "new")
    desk.key("return")
    [backup] = (tmp_path / "new").glob("MUIMine-????-??-??.zip")
    assert (window.is_open, desk.screen.note_text) == (False, f"Saved {backup}")
    monkeypatch.setenv("MUIMINE_HOME", str(tmp_path / "other"))
    assert main(["import", str(backup)]) == 0
    assert "New best times: 1. New games: 1." in capsys.readouterr().out


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_it_asks_before_replacing_a_file(desk, tmp_path, answer):
    (tmp_path / "old.zip").write_text("old")
    opened(desk, tmp_path, "old.zip")
    desk.click("Ok")
    desk.click(answer)
    assert zipfile.is_zipfile(tmp_path / "old.zip") == (answer == "Yes")


@pytest.mark.parametrize(("name", "said"), [(" ", "a name"), ("skins/a.zip", "among the files")])
def test_a_name_that_will_not_do_is_explained_and_can_be_changed(desk, home, name, said):
    window = opened(desk, home, name)
    desk.click("Ok")
    assert said in " ".join(" ".join(desk.texts()).split())
    desk.click("Continue")
    assert desk.window is window
