"""Every window looks as it does in tests/pictures/.

After a change that is meant, renew them and look at what git says is different:

    MUIMINE_RENEW_PICTURES=1 scripts/test tests/test_pictures.py
"""

import os
import pkgutil
import time
from importlib import import_module
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from muimine import apps, workbench
from muimine.apps.preview.scenes import SCENES
from muimine.apps.preview.session import NOON, preview_session
from muimine.mui.core.popup import Popup
from muimine.mui.core.window import Window

FOLDER = Path(__file__).with_name("pictures")
RENEWING = os.environ.get("MUIMINE_RENEW_PICTURES")
NEVER_THE_SAME = {"guru", "translator"}  # One names a temporary folder; one counts the messages.


@pytest.mark.parametrize("scene", SCENES)
def test_a_window_looks_as_it_did(scene, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: NOON)
    with preview_session(None) as session:
        pictures = {name: session.picture() for name in SCENES[scene](session)}
    changed = [
        name for name in pictures.keys() - NEVER_THE_SAME if not _is_as_before(name, pictures[name])
    ]
    for name in changed:
        pictures[name].save((FOLDER if RENEWING else tmp_path) / f"{name}.png", optimize=True)
    assert RENEWING or not changed, f"the new pictures are in {tmp_path}"


def test_every_window_has_a_scene_and_every_picture_is_of_one():
    """If this fails, add a scene to muimine/apps/preview/scenes.py."""
    for package in apps, workbench:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    seen, names = set(), []
    for scene in SCENES.values():
        with preview_session(None) as session:
            for name in scene(session):
                names.append(name)
                seen |= {*type(session.screen.popup or session.screen.active).__mro__}
    assert {*_descendants(Window), *_descendants(Popup)} - seen == set()
    assert len(set(names)) == len(names)
    for file in FOLDER.glob("*.png"):
        if RENEWING and file.stem not in names:
            file.unlink()
    assert {file.stem for file in FOLDER.glob("*.png")} <= set(names)


def _descendants(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("muimine."):
            yield kind
            yield from _descendants(kind)


def _is_as_before(name, now):
    if not (file := FOLDER / f"{name}.png").exists():
        return False
    with Image.open(file) as image:
        return (
            image.size == now.size
            and not ImageChops.difference(now, image.convert("RGB")).getbbox()
        )
