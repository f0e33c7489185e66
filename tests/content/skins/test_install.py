import sys
from pathlib import Path

import pytest
from PIL import Image

from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.install import install, remove
from muimine.errors import Problem
from support.skins import GREEN, RED, amiga, colour_of, lha, png, saved, tree, write, zipped

FILES = {"Boing/Faces/Ball": amiga("face", GREEN), "Boing/ReadMe": b"By me"}


def face_of(spec):
    imagery, problems = load_imagery(SkinChoice(spec))
    assert problems == []
    return colour_of(imagery.face)


@pytest.mark.parametrize(
    ("files", "given", "name"),
    [
        (FILES, "Boing", "Boing"),
        ({"b.v1.zip": zipped(FILES)}, "b.v1.zip", "b.v1"),
        ({"b.LHA": lha(FILES)}, "b.LHA", "b"),
        ({"Faces/Wide.iff": amiga((240, 15), GREEN)}, "Faces/Wide.iff", "Wide"),
        ({"FaceButtonImage.RM": amiga("face", GREEN)}, "FaceButtonImage.RM", "FaceButtonImage.RM"),
        ({"ice.bmp": png((144, 122), GREEN)}, "ice.bmp", "ice"),
        ({"Mono.zip": zipped(FILES)}, "Mono.zip", "Mono-2"),
        ({". .zip": zipped(FILES)}, ". .zip", "skin"),
    ],
)
def test_whatever_is_installed_plays_by_name(home, tmp_path, files, given, name):
    installed = install(write(tmp_path / "in", files) / given)
    assert [entry.spec for entry in installed.entries] == [name]
    assert [*(home / "skins").iterdir()] == [installed.folder]
    assert face_of(name) == GREEN


def test_nothing_is_written_outside_the_skins_folder(home, tmp_path):
    files = {"face.png": png("face"), "../../../up": b"x", f"{tmp_path}/absolute": b"x"}
    pack = write(tmp_path, {"p.zip": zipped(files)}) / "p.zip"
    before = tree(tmp_path)
    install(pack)
    added = tree(tmp_path).keys() - before.keys()
    assert {name for name in added if not name.startswith("home/skins/p/")} == {
        "home/skins",
        "home/skins/p",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="making links needs a privilege")
def test_links_are_ignored(tmp_path):
    private = write(tmp_path / "private", {"field.png": png("field")})
    pack = write(tmp_path / "pack", {"face.png": png("face")})
    (pack / "field.png").symlink_to(private / "field.png")
    (pack / "more").symlink_to(private)
    assert [*tree(install(pack).folder)] == ["face.png"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"a letter", "must be a folder"),
        (lambda: zipped({"skin.lua": b"return {"}), "Lua reports"),
        (lambda: zipped({"face.png": png("face"), "field.png": png((17, 1))}), "16 and 32"),
        (lambda: zipped({"face.png": png("face"), "a": b"", "a/b": b""}), "exists|directory"),
        (
            lambda: zipped(
                dict.fromkeys(
                    (f"DigitsImage.{n}" for n in range(5)), saved(Image.new("1", (3996, 4000)))
                )
            ),
            "64 MB",
        ),
    ],
)
def test_a_failed_install_leaves_nothing_behind(home, tmp_path, make, cause):
    with pytest.raises(Problem, match=cause):
        install(write(tmp_path, {"p.zip": make()}) / "p.zip")
    assert tree(home) == {}


def test_one_bad_variant_does_not_keep_the_rest_out(tmp_path):
    files = {"DigitsImage.a": amiga((50, 9)), "DigitsImage.b": amiga("digits")}
    installed = install(write(tmp_path / "p", files))
    assert [entry.spec for entry in installed.entries] == ["p:b"]
    assert [problem.file.name for problem in installed.problems] == ["DigitsImage.a"]


def test_installing_again_keeps_what_was_painted_since(tmp_path):
    pack = write(tmp_path / "p", {"face.png": png("face", RED)})
    folder = install(pack).folder
    assert install(pack).replaced is install(folder).replaced is None
    write(folder, {"face.png": png("face", GREEN)})
    kept = install(pack).replaced
    assert face_of("p") == RED
    install(kept)
    assert face_of("p") == GREEN


def test_the_earlier_pack_comes_back_if_the_new_cannot_take_its_place(home, tmp_path, monkeypatch):
    write(home / "skins/p", {"face.png": png("face", GREEN)})

    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "rename", refuse)
    with pytest.raises(Problem, match="Permission"):
        install(write(tmp_path / "p", {"face.png": png("face", RED)}))
    assert face_of("p") == GREEN


def test_every_removed_pack_is_kept_whole(home):
    files = [{"face.png": png("face", colour), ".layers": b"x"} for colour in (RED, GREEN)]
    kept = [write(home / "skins/p", each) and remove("P") for each in files]
    assert [tree(folder) for folder in kept] == files
    assert tree(home / "skins") == {}


@pytest.mark.parametrize(
    ("name", "cause"), [("mono", "comes with"), ("..", "no skin called"), ("", "no skin called")]
)
def test_only_the_users_own_packs_can_be_removed(name, cause):
    with pytest.raises(Problem, match=cause):
        remove(name)
