"""Setup Imagery: a skin, and perhaps another for the field, the face or either counter."""

from __future__ import annotations

from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from PIL import Image

from muimine.apps.mines.imagery.skin_list import OnDemand, SkinList
from muimine.apps.mines.window import MinesWindow
from muimine.content.paths import program_directory
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.library import SkinEntry
from muimine.content.skins.loaded import Imagery
from muimine.content.skins.preview import game_picture
from muimine.content.skins.strips import Role
from muimine.errors import Problem, printable
from muimine.i18n import tr, tr_name
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.window import Window
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.text import Label, Picture, Text
from muimine.mui.geometry import Rect
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.pens import PEN_SETS, make_pens
from muimine.mui.theme.roles import Frame
from muimine.mui.theme.workbench3 import WORKBENCH_3
from muimine.play.table import Table
from muimine.text import wrap
from muimine.workbench.application import Application
from muimine.workbench.theming import skin_choice

_SETTINGS = ("skin", "field_skin", "face_skin", "mines_skin", "time_skin")  # As in a Choice.
_PARTS = {"field": Role.FIELD, "face": Role.FACE, "mines": Role.DIGITS, "time": Role.DIGITS}
_PREVIEW = (336, 180)
_NAME_COLUMNS = 22
_CREDIT_COLUMNS, _CREDIT_LINES = 24, 5
_NOTE_COLUMNS = 68
_MOST_NOTE_LINES = 5


class ImageryWindow(MinesWindow):
    """Chooses a skin. Only the preview follows the choice, until Ok hands it to the game."""

    name = "imagery"

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app, table)
        self._in_use = self._choice = self._settings()

    def open(self, over: Window | None = None) -> None:
        def open_with(listed: SkinList) -> None:
            self._listed = listed
            MinesWindow.open(self, over)

        if self.is_open:
            super().open(over)
        else:
            listing = partial(SkinList, self._choice)
            self.notices.with_progress(tr("Setup Imagery"), listing, open_with)

    def build(self) -> None:
        if self._in_use != self._settings():  # A pack was dropped on the window.
            self._in_use = self._choice = self._settings()
        if self.is_open:  # It is built again because the files may have changed.
            self._listed = SkinList(self._choice)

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
            selected=lambda n: self._choose("skin", self._listed.entry(n).spec),
            opened=lambda _: self._accept(),
        )
        rows = OnDemand(len(self._listed), lambda n: [self._title(n)])
        skins.set_rows(rows, self._listed.place(self._choice.skin))
        return skins.helping(tr("The skin gives the pictures and the colours of the windows."))

    def _cycle(self, part: str) -> Cycle:
        listed, spec = self._listed, getattr(self._choice, part)
        current = listed.place(spec) if spec else None
        places = [n for n in range(len(listed)) if listed.may_have(n, _PARTS[part]) or n == current]
        own = tr("The skin's")
        return _SkinCycle(
            OnDemand(len(places) + 1, lambda n: self._title(places[n - 1]) if n else own),
            0 if current is None else places.index(current) + 1,
            lambda n: self._choose(part, listed.entry(places[n - 1]).spec if n else ""),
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
        choice, listed, pen_set = self._choice, self._listed, self.workbench.settings.pens
        entry = listed.entry(listed.place(choice.skin))

        def draw() -> tuple[Image.Image, str]:
            imagery, problems = load_imagery(choice, listed.library)
            return _on_backdrop(imagery, pen_set), _note(
                imagery, entry, [*problems, *listed.problems]
            )

        def show(drawn: tuple[Image.Image, str]) -> None:
            self.preview.set_image(drawn[0])
            self.note.set_text(drawn[1])

        self.credits.set_text(_credits(entry))
        blank = Image.new("RGB", _PREVIEW), ""
        self.notices.with_progress(tr_name(entry.title), draw, show, partial(show, blank))

    def _accept(self) -> None:
        """What was left alone is not saved, since it may be a flag's and for this run only."""
        self.close()
        settings = zip(_SETTINGS, self._in_use, self._choice, strict=True)
        changes: dict[str, Any] = {key: new for key, old, new in settings if new != old}
        self.workbench.preferences.change(**changes)

    def _settings(self) -> SkinChoice:
        return skin_choice(self.workbench.settings)

    def _title(self, place: int) -> str:
        return _fitted(tr_name(self._listed.entry(place).title))


class _SkinCycle(Cycle):
    def widest_entry(self) -> int:
        """With room for any title: to find the longest, every skin would have to be read."""
        return max(self.font.text_width(self.entries[0]), _NAME_COLUMNS * self.font.width)


def _on_backdrop(imagery: Imagery, pen_set: str) -> Image.Image:
    """Always the same size, so that the window keeps still while the list is run through."""
    pens = PEN_SETS.get(pen_set, imagery.pens)
    room = _PREVIEW[0] - 8, _PREVIEW[1] - 8
    game = game_picture(imagery._replace(pens=pens), room)
    picture = Image.new("RGB", _PREVIEW, make_pens(pens).backdrop)
    if imagery.backdrop:
        whole = Rect(0, 0, *_PREVIEW)
        imagery.backdrop.over(make_pens(pens).backdrop)(Painter(picture, whole, WORKBENCH_3), whole)
    picture.paste(game, ((picture.width - game.width) // 2, (picture.height - game.height) // 2))
    return picture


def _credits(entry: SkinEntry) -> str:
    # i18n: {licence} is the name of one, such as MIT.
    terms = entry.licence and tr("Licence: {licence}", licence=entry.licence)
    title, licence = (
        _lines(text, _CREDIT_COLUMNS, most=2)
        for text in (f"{tr_name(entry.title)} {entry.version}".strip(), terms)
    )
    author = _lines(
        tr_name(entry.author), _CREDIT_COLUMNS, most=_CREDIT_LINES - len(title) - len(licence)
    )
    lines = [*title, *author, *licence]
    return "\n" * ((_CREDIT_LINES - len(lines)) // 2) + "\n".join(lines)


def _note(imagery: Imagery, entry: SkinEntry, problems: list[Problem]) -> str:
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
    about = _lines(tr_name(entry.description), _NOTE_COLUMNS, most=1)
    return "\n".join(lines or about) or tr("To add a skin, drop it on this window.")


def _short(file: str | PathLike[str]) -> str:
    path, home = Path(file), program_directory()
    return printable(str(path.relative_to(home) if path.is_relative_to(home) else path))


def _lines(text: str, columns: int, most: int) -> list[str]:
    lines = wrap(text, columns) if text else []
    if len(lines) > most:
        lines[most - 1 :] = [lines[most - 1][: columns - 1] + "…"]
    return lines


def _fitted(title: str) -> str:
    """A pack's variants differ at the end of their titles, so it is the middle that goes."""
    if len(title) <= _NAME_COLUMNS:
        return title
    tail = 2 * _NAME_COLUMNS // 3
    return f"{title[: _NAME_COLUMNS - tail - 1]}…{title[-tail:]}"
