"""Rebuild every shipped picture from its source in scripts/dev/art/."""

from pathlib import Path

from art.skins import workbench

if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[2] / "skins" / "workbench"
    folder.mkdir(parents=True, exist_ok=True)
    skin = workbench.draw()
    (folder / "skin.lua").write_text(skin.script(), encoding="utf-8", newline="\n")
    for name, picture in skin.strips().items():
        picture.convert("RGB").save(folder / name)
