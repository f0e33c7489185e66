"""The player's choices, and the text that each is stored as."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from muimine.mines.field import FirstClick
from muimine.mines.grade import GRADES, Grade
from muimine.mines.level import Size, size_flaw

MAX_SCALE = 16
MAX_VOLUME = 10
MONITORS = ("sharp", "scanlines")
MIN_CELL, MAX_CELL = 4, 256
SKIN_KEYS = ("skin", "field_skin", "face_skin", "mines_skin", "time_skin")


class CellSize(NamedTuple):
    """A wish for the width of a field's cells, in the monitor's pixels."""

    width: int
    exact: bool = False
    """Whether the field should scroll, rather than shrink, where it does not fit."""

    def __str__(self) -> str:
        return f"{'' if self.exact else 'at most '}{self.width}"


AUTOMATIC, FIT = CellSize(0), CellSize(MAX_CELL)


class Settings(NamedTuple):
    """All that the player has chosen, with the default of each."""

    size: Size | None = None
    skin: str = ""
    """Empty for the default skin. The four parts below are empty to follow the skin."""
    field_skin: str = ""
    face_skin: str = ""
    mines_skin: str = ""
    time_skin: str = ""
    language: str = ""
    """Empty for the system's."""
    pens: str = "skin"
    scale: int = 0
    """0 to suit the monitor."""
    bubble_help: bool = True
    pause_on_leaving: bool = True
    marks: bool = False
    left_chords: bool = False
    first_click: FirstClick = FirstClick.OPENING
    grade: Grade = Grade.NONE
    """While there is one, boards are dealt as NO_GUESS whatever `first_click` says."""
    player: str = ""
    """The last name typed for a best time."""
    music: bool = True
    sound: bool = True
    volume: int = 7
    """From 0 to `MAX_VOLUME`."""
    animation: bool = True
    monitor: str = "sharp"
    """One of `MONITORS`."""
    style: str = ""
    """This and the next three are empty to follow the skin."""
    font: str = ""
    backdrop: str = ""
    sounds: str = ""
    cell: CellSize = AUTOMATIC
    full_screen: bool = False
    full_screen_cell: CellSize = FIT
    window: str = ""
    """The size and place of the host's window, as `mui.core.client.Place` writes them."""
    window_places: str = ""
    """Those of the windows on the screen, as `workbench.places` writes them."""
    window_drawer: str = ""
    """Where Open last found a file. Like all that begin with `window`, it is for one machine."""
    icon_places: str = ""
    lessons_offered: bool = False
    keep_name: bool = False
    """Whether a best time goes to `player` without asking."""
    swap_buttons: bool = False
    flag_button: bool = False
    """Whether the game's window has the button for flag mode."""
    auto_flags: bool = False
    dim_numbers: bool = False
    hide_clock: bool = False
    figures: bool = False
    """Whether 3BV/s and the like are shown, during a game and after it."""
    keys: str = ""
    """The changes to the window's keys, as `store.keymap` writes them."""
    terminal_keys: str = ""

    @property
    def rule(self) -> FirstClick:
        """What the first click is promised, allowing for the grade."""
        return FirstClick.NO_GUESS if self.grade else self.first_click


_DEFAULTS = Settings()._asdict()


def whole_skin(spec: str) -> dict[str, Any]:
    """The settings that take every strip from one skin."""
    return dict.fromkeys(SKIN_KEYS, "") | {"skin": spec}


def to_text(value: object) -> str:
    if isinstance(value, FirstClick):
        return value.value
    if isinstance(value, Grade):
        return value.word
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def from_rows(rows: Iterable[tuple[str, object]]) -> Settings:
    """Unknown keys are ignored, and a bad value gives way to its default."""
    values = {}
    for key, text in rows:
        if key in _DEFAULTS and isinstance(text, str):
            with suppress(ValueError):
                values[key] = _parse(key, text)
    return Settings(**values)


def _parse(key: str, text: str) -> Any:
    if key == "size":
        found = re.fullmatch(r"(\d+)x(\d+)/(\d+)", text)
        size = Size(*map(int, found.groups())) if found else None
        return size if size and not size_flaw(size) else None
    if key in ("scale", "volume"):
        return range((MAX_SCALE if key == "scale" else MAX_VOLUME) + 1).index(int(text))
    if key == "monitor":
        return MONITORS[MONITORS.index(text)]
    if isinstance(_DEFAULTS[key], CellSize):
        width = int(text.removeprefix("at most "))
        cell = CellSize(width, exact=text.isdigit())
        return cell if cell == AUTOMATIC or MIN_CELL <= width <= MAX_CELL else _DEFAULTS[key]
    if key == "grade":
        return GRADES.get(text, Grade.NONE)
    if key == "first_click":
        return FirstClick(text)
    if isinstance(_DEFAULTS[key], bool):
        return bool(("no", "yes").index(text))
    if "\0" in text:
        raise ValueError(text)
    return text
