"""The monkey's folder: the files that it finds there, and keeping it from reaching any others."""

import shutil
from contextlib import suppress

import platformdirs
import polib

from muimine.content import paths, replays
from muimine.content.skins.strips import Role
from muimine.errors import Problem
from muimine.mines.level import Size
from muimine.workbench import backup, drawers, opening
from support import catalogs, elsewhere, skins
from support.replays import muddled_game, short_win


def confine(folder, monkeypatch):
    """The monkey types names of files, and must not be able to reach just anywhere."""

    def confined(use, place):
        def use_inside(*arguments):
            with suppress(OSError, ValueError):
                if arguments[place].resolve().is_relative_to(folder.resolve()):
                    return use(*arguments)
            raise Problem("Read-only file system", file=arguments[place])

        return use_inside

    monkeypatch.setattr(replays, "write_game_file", confined(replays.write_game_file, 0))
    monkeypatch.setattr(backup, "write_backup", confined(backup.write_backup, 1))
    monkeypatch.setattr(drawers, "list_drawer", confined(drawers.list_drawer, 0))
    monkeypatch.setattr(opening, "install", confined(opening.install, 0))
    monkeypatch.setattr(drawers, "_disks", list)
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: folder / "drops")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.chdir(folder)


def files_to_drop(folder):
    files = {
        "board.txt": "*...\n....\n..*.\n",
        "stuck.board": elsewhere.board_text(),
        "face.png": skins.png(Role.FACE),
        "digits.png": skins.png(Role.DIGITS),
        "narrow/def_MineFieldImage": skins.png((16 * 5, 23)),
        "broken/skin.lua": "return {",
        "fr.po": catalogs.po(catalogs.entries({"_Ok": "_Oui", "_Cancel": "N_on"}), "fr"),
        "noise.bin": bytes(range(256)),
    }
    drops = skins.write(folder / "drops", files)
    shutil.copytree(paths.shipped("skins/deluxe"), drops / "big")
    replays.write_game_file(drops / "win.rawvf", short_win())
    replays.write_game_file(drops / "wide.rawvf", muddled_game(1, Size(65, 36, 25), blunders=0))
    return [*sorted(drops.iterdir()), drops / "absent.zip"]


def wordy_catalog(folder, language, padding):
    """Every message, twice as long."""
    catalog = polib.pofile(paths.shipped("locale") / "muimine.pot")
    catalog.metadata = {"Language": language, "Content-Type": "text/plain; charset=UTF-8"}
    for entry in catalog:
        if not (entry.msgctxt or entry.msgid_plural):
            entry.msgstr = entry.msgid + "".join(
                padding[n % 7 % 3] for n in range(len(entry.msgid))
            )
    catalog.save(file := str(folder / f"wordy_{language}.po"))
    return file
