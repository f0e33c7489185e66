"""Setup Imagery: a skin, and perhaps another for the field, the face or either counter."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import Any

from PIL import Image

from muimine.content.paths import program_directory
from muimine.content.skins.imagery import Choice, Imagery, load_imagery
from muimine.content.skins.library import DEFAULT, Entry, entry_for, list_skins
from muimine.content.skins.preview import game_picture
from muimine.content.skins.strips import Role
from muimine.desktop.app_window import AppWindow
from muimine.desktop.desktop import Desktop, skin_choice
from muimine.errors import Problem, printable
from muimine.i18n import tr, tr_name
from muimine.mui import font
from muimine.mui.buttons import Button
from muimine.mui.cycle import Cycle
from muimine.mui.frames import Frame
from muimine.mui.gadget import Gadget
from muimine.mui.groups import Column, Columns, Row
from muimine.mui.listview import Heading, ListView
from muimine.mui.painter import Align
from muimine.mui.pens import PEN_SETS, make_pens
from muimine.mui.text import Label, Picture, Text, wrap

_SETTINGS = ("skin", "field_skin", "face_skin", "mines_skin", "time_skin")  # As in a Choice.
_PARTS = {"field": Role.FIELD, "face": Role.FACE, "mines": Role.DIGITS, "time": Role.DIGITS}
_PREVIEW = (336, 180)
_NAME_COLUMNS = 22
_CREDIT_COLUMNS, _CREDIT_LINES = 24, 5
_NOTE_COLUMNS = 68
_MOST_NOTE_LINES = 5


class ImageryWindow(AppWindow):
    """Only the preview follows the choice, until Ok hands it to the game."""

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self._in_use = self._choice = self._settings()

    def build(self) -> None:
        if self._in_use != self._settings():  # A pack was dropped on the window.
            self._in_use = self._choice = self._settings()
        listed, self._unlisted = list_skins()
        chosen = [entry_for(spec, listed) for spec in self._choice if spec]
        self._entries = list(dict.fromkeys([*listed, *chosen]))

        self.skins = self._list()
        self.parts = {part: self._cycle(part) for part in _PARTS}
        self.preview = Picture(Image.new("RGB", _PREVIEW))
        self.credits = Text("", Align.CENTRE, columns=_CREDIT_COLUMNS, lines=_CREDIT_LINES)
        self.note = Text("", Align.CENTRE, columns=_NOTE_COLUMNS, lines=1)
        self._show()

        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._accept).helping(tr("Play with these pictures."))
        # i18n: A button. _ marks its hot key.
        cancel = Button(tr("_Cancel"), self.dismiss).helping(tr("Forget the changes and close."))
        root = Column(
            Row(
                Column(self.skins, self.credits.framed(Frame.TEXT)),
                Column(self.preview.framed(Frame.WELL), Columns(*self._part_rows())),
            ),
            self.note.framed(Frame.TEXT),
            Row(self.default, cancel, same_size=True),
        )
        self.set_content(tr("Setup Imagery"), root, self.skins)

    def _list(self) -> ListView:
        skins = ListView(
            [Heading("", _NAME_COLUMNS)],
            selected=lambda n: self._choose("skin", self._entries[n].spec),
            opened=lambda _: self._accept(),
        )
        rows = [[_fitted(tr_name(entry.title))] for entry in self._entries]
        skins.set_rows(rows, self._entries.index(self._entry(self._choice.skin)))
        return skins.helping(tr("The skin gives the pictures and the colours of the windows."))

    def _cycle(self, part: str) -> Cycle:
        spec = getattr(self._choice, part)
        current = self._entry(spec) if spec else None
        offered = [each for each in self._entries if _PARTS[part] in each.roles or each == current]
        specs = ["", *(entry.spec for entry in offered)]
        return Cycle(
            [tr("The skin's"), *(_fitted(tr_name(entry.title)) for entry in offered)],
            offered.index(current) + 1 if current else 0,
            lambda n: self._choose(part, specs[n]),
        ).helping(tr("Take this part from another skin."))

    def _part_rows(self) -> list[tuple[Gadget, Gadget]]:
        labels = (
            # i18n: The label of a choice of pictures. _ marks its hot key.
            tr("_Mine Field"),
            # i18n: The label of a choice of pictures, for the face. _ marks its hot key.
            tr("_Start Button"),
            # i18n: The label of a choice of pictures, for a counter. _ marks its hot key.
            tr("Mines _Left"),
            # i18n: The label of a choice of pictures, for a counter. _ marks its hot key.
            tr("_Time Taken"),
        )
        pairs = zip(labels, self.parts.values(), strict=True)
        return [(Label(label, cycle), cycle) for label, cycle in pairs]

    def _choose(self, part: str, spec: str) -> None:
        self._choice = self._choice._replace(**{part: spec})
        self._show()

    def _show(self) -> None:
        imagery, problems = load_imagery(self._choice)
        self.preview.set_image(_on_backdrop(imagery, self.desktop.settings.pens))
        self.credits.set_text(_credits(self._entry(self._choice.skin)))
        self.note.set_text(_note(imagery, [*problems, *self._unlisted]))

    def _accept(self) -> None:
        """What was left alone is not saved, since it may be a flag's and for this run only."""
        self.close()
        settings = zip(_SETTINGS, self._in_use, self._choice, strict=True)
        changes: dict[str, Any] = {key: new for key, old, new in settings if new != old}
        self.desktop.change(**changes)

    def _settings(self) -> Choice:
        return skin_choice(self.desktop.settings)

    def _entry(self, spec: str) -> Entry:
        return entry_for(spec or DEFAULT, self._entries)


def _on_backdrop(imagery: Imagery, pen_set: str) -> Image.Image:
    """Always the same size, so that the window keeps still while the list is run through."""
    pens = PEN_SETS.get(pen_set, imagery.pens)
    room = _PREVIEW[0] - 8, _PREVIEW[1] - 8
    game = game_picture(imagery._replace(pens=pens), room)
    picture = Image.new("RGB", _PREVIEW, make_pens(pens).backdrop)
    picture.paste(game, ((picture.width - game.width) // 2, (picture.height - game.height) // 2))
    return picture


def _credits(entry: Entry) -> str:
    # i18n: {licence} is the name of one, such as MIT.
    terms = entry.licence and tr("Licence: {licence}", licence=entry.licence)
    title, licence = (
        _lines(text, _CREDIT_COLUMNS, most=2) for text in (tr_name(entry.title), terms)
    )
    author = _lines(
        tr_name(entry.author), _CREDIT_COLUMNS, most=_CREDIT_LINES - len(title) - len(licence)
    )
    lines = [*title, *author, *licence]
    return "\n" * ((_CREDIT_LINES - len(lines)) // 2) + "\n".join(lines)


def _note(imagery: Imagery, problems: list[Problem]) -> str:
    lines = [
        # i18n: {file} is a picture in the program directory, which wins over every skin.
        tr("{file} overrides the choice of skin.", file=_short(file))
        for file in imagery.overrides.values()
    ]
    for problem in problems[:1]:
        brief = Problem(
            problem.cause, file=problem.file and _short(problem.file), line=problem.line
        )
        lines += _lines(str(brief), _NOTE_COLUMNS, most=_MOST_NOTE_LINES - len(lines))
    return "\n".join(lines) or tr("To add a skin, drop it on this window.")


def _short(file: str | PathLike[str]) -> str:
    path, home = Path(file), program_directory()
    return printable(str(path.relative_to(home) if path.is_relative_to(home) else path))


def _lines(text: str, columns: int, most: int) -> list[str]:
    lines = wrap(text, columns * font.WIDTH) if text else []
    if len(lines) > most:
        lines[most - 1 :] = [lines[most - 1][: columns - 1] + "…"]
    return lines


def _fitted(title: str) -> str:
    """A pack's variants differ at the end of their titles, so it is the middle that goes."""
    if len(title) <= _NAME_COLUMNS:
        return title
    tail = 2 * _NAME_COLUMNS // 3
    return f"{title[: _NAME_COLUMNS - tail - 1]}…{title[-tail:]}"
