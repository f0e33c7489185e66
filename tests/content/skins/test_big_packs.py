"""Packs that are slow, greedy or merely large."""

import weakref
from functools import partial
from itertools import count

import pytest
from PIL import Image

from muimine.cli.main import main
from muimine.content import sandbox
from muimine.content.skins import library, script, strips
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.install import install
from muimine.content.skins.library import Library, find_skins
from muimine.progress import Cancelled
from support.desk import Desk
from support.skins import GREEN, colour_of, png, saved, tree, write, zipped
from support.slow import Watcher, assert_steady

SLOW = 'local s = ("x"):rep(65536):rep(40) local u = s .. "y" while true do local a = s < u end'
GOOD = {"a/skin.lua": 'return { name = "A" }', "a/field.png": png("field", GREEN)}


def variants(number, more=""):
    return {f"v{n:03}/skin.lua": f'return {{ name = "V{n}", {more} }}' for n in range(number)}


def put(folder, files):
    return write(folder, {"pack.zip": zipped(files)}) / "pack.zip"


@pytest.fixture
def scripts_run(monkeypatch):
    sources = []

    def run_script(source, *rest):
        sources.append(source)
        return sandbox.run_script(source, *rest)

    monkeypatch.setattr(script, "run_script", run_script)
    return sources


def test_a_pack_of_runaways_spends_one_budget_and_says_so_once(tmp_path):
    pack = put(tmp_path, GOOD | {f"b{n}/skin.lua": SLOW for n in range(40)})
    shelf = Library()
    imagery, problems = load_imagery(SkinChoice(str(pack)), shelf)
    assert colour_of(imagery.field) == GREEN
    assert list(map(str, problems)) == [
        f"{pack}: The scripts of this pack ran for too long, and some were stopped."
    ]
    cut_short = [isinstance(skin.fault, sandbox.SharedTimeSpent) for skin in shelf.find(str(pack))]
    assert cut_short.count(True) >= 39


def test_a_variant_asked_for_by_name_does_not_wait_for_the_others(tmp_path, scripts_run):
    pack = put(tmp_path, GOOD | {f"b{n}/skin.lua": SLOW for n in range(40)})
    assert [skin.title for skin in find_skins(f"{pack}:a")] == ["A"]
    assert len(scripts_run) == 1


def test_a_base_that_many_variants_share_is_read_once(tmp_path, scripts_run):
    assert main(["skin", "check", str(put(tmp_path, GOOD | variants(20, 'base = "a"')))]) == 0
    assert sum(b'name = "A"' in source for source in scripts_run) == 1


def test_setup_imagery_runs_only_the_scripts_of_what_it_shows(home, scripts_run):
    write(home / "skins/many", variants(1000) | {"v999/face.png": png("face", GREEN)})
    with Desk() as desk:
        desk.key("ctrl+g", "end")
        assert desk.window.credits.text.strip() == "V999"
        desk.key("home", "s", "end", "return", "return", "o")
        assert desk.workbench.settings.face_skin == "many:v999"
        assert colour_of(desk.workbench.looks.imagery.face) == GREEN
    assert sum(b'name = "V' in source for source in scripts_run) < 60


@pytest.mark.parametrize("command", ["check", "install"])
def test_a_small_pack_of_huge_pictures_is_refused_unread(tmp_path, monkeypatch, capsys, command):
    huge = saved(Image.new("1", (16384, 1024)))
    pack = put(tmp_path, {f"field{n}.png": huge for n in range(5)})
    monkeypatch.delattr(strips, "read_picture")
    assert main(["skin", command, str(pack)]) == 1
    assert f"{pack}: The pack is larger than the limit of 64 MB" in capsys.readouterr().err


@pytest.mark.parametrize("size", [(128, 8), (127, 8)], ids=["sound", "faulty"])
def test_checking_keeps_no_picture_that_it_has_finished_with(tmp_path, monkeypatch, size):
    pictures, held, read_picture = [], [], strips.read_picture

    def read(data):
        held.append(sum(picture() is not None for picture in pictures))
        picture = read_picture(data)
        pictures.append(weakref.ref(picture))
        return picture

    monkeypatch.setattr(strips, "read_picture", read)
    fields = {f"v{n:03}/field.png": png(size) for n in range(10)}
    main(["skin", "check", str(put(tmp_path, variants(10) | fields))])
    assert len(held) > 10 and max(held) == 0


def test_a_preview_is_not_enlarged_past_the_bound(tmp_path, capsys):
    field = write(tmp_path, {"field.png": png((4096, 256))}) / "field.png"
    assert main(["skin", "preview", str(field), "--scale", "8", "--out", f"{tmp_path}/a.png"]) == 2
    assert "--scale: must be a whole number from 1 to 2" in capsys.readouterr().err


def test_a_library_does_not_keep_every_archive_unpacked(home, monkeypatch, scripts_run):
    monkeypatch.setattr(library, "MAX_UNPACKED", 1500)
    write(home / "skins", {f"{n}.zip": zipped(GOOD | {"pad": bytes(1000)}) for n in "xy"})
    shelf = Library()
    for name in "xxyx":
        shelf.find(name)
    assert len(scripts_run) == 3


def test_installing_shows_steady_progress(tmp_path):
    pack = put(tmp_path, GOOD | variants(10))
    assert len(assert_steady(partial(install, pack)).entries) == 11


def test_an_install_cancelled_at_any_point_changes_nothing(home, tmp_path):
    install(put(tmp_path, variants(2)))
    before, pack = tree(home), put(tmp_path, GOOD | {"b/skin.lua": "faulty"})
    for reports in count(2):
        try:
            installed = Watcher(stop_after=reports).run(partial(install, pack))
            break
        except Cancelled:
            assert tree(home) == before
    assert reports > 10 and [entry.spec for entry in installed.entries] == ["pack:a"]
