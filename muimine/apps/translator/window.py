"""The window in which a message is translated."""

from __future__ import annotations

import re
from functools import partial
from typing import TypeAlias

from muimine.apps.translator.finding import as_shown
from muimine.content.translations.coverage import players_coverage
from muimine.content.translations.own_catalog import OwnCatalog
from muimine.errors import Problem, printable
from muimine.formats.catalogs import messages
from muimine.i18n import PLACEHOLDER, tr
from muimine.mui.core.events import Key
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Label, Text
from muimine.mui.geometry import Rect
from muimine.mui.theme.roles import Frame
from muimine.text import fold_name
from muimine.workbench.window import WorkbenchWindow
from muimine.workbench.workbench import Workbench

Values: TypeAlias = dict[str, str]  # What a message's placeholders held on the screen.

_COLUMNS = 52
_LONGEST_TEXT = 2000
_LIST_KEYS = ("up", "down", "pageup", "pagedown")


class TranslatorWindow(WorkbenchWindow):
    """Lists every message, beginning with those `in_sight`, and edits the chosen one.

    Return saves, as does moving to another or closing the window; Esc does not. A text that cannot
    be saved is kept as a draft.
    """

    def __init__(
        self,
        workbench: Workbench,
        catalog: OwnCatalog,
        in_sight: dict[messages.Key, Values],
        earlier: TranslatorWindow | None = None,
    ) -> None:
        super().__init__(workbench)
        self.modal = self.screen.blocked  # Or a requester would keep the keys from it.
        self.catalog = catalog
        self._values = in_sight
        self._order = self._listed = list(dict.fromkeys([*in_sight, *catalog.messages]))
        self._chosen = self._order[0]
        self._sought = ""
        self._at_top: bool | None = None
        """Which edge of the screen it keeps to, until the user moves it."""
        self._drafts: dict[messages.Key, tuple[str, ...]] = {}
        if earlier and earlier.catalog.path == catalog.path:
            self._drafts = earlier._drafts

    @property
    def message(self) -> messages.Message:
        return self.catalog.messages[self._chosen]

    def build(self) -> None:
        message = self.message
        self.list = ListView([Heading("", 1), Heading("", 18)], lines=4, selected=self._choose)
        active = self._listed.index(self._chosen) if self._chosen in self._listed else None
        self._rows = [self._row(key) for key in self._listed]
        self.list.set_rows(self._rows, active)
        self.search = String(self._sought, columns=8, changed=self._seek, entered=self._edit)
        english = "\n".join(map(_as_typed, filter(None, (message.english, message.plural))))
        context = [f"({message.context})"] if message.context else []
        self.boxes = [
            String(_as_typed(text), limit=_LONGEST_TEXT, changed=partial(self._type, form))
            for form, text in enumerate(self._texts)
        ]
        self.result = Text("", columns=_COLUMNS - 2, lines=2)
        # i18n: A button. _ marks its hot key.
        self.default = self._save_button = Button(tr("_Save"), self._save)
        coverage = Text(players_coverage(self.catalog.messages.values()), columns=_COLUMNS - 9)
        # i18n: Beside a box in which to type part of a message.
        finding = Row(Label(tr("Find"), self.search), self.search)
        editing = Column(
            Text(english, bold=True, columns=_COLUMNS, lines=1).unmirrored(),
            Text(" ".join([*context, *message.comments]), columns=_COLUMNS, lines=3).unmirrored(),
            Spacer(),
            self._form(),
            self.result.framed(Frame.TEXT),
            Row(coverage, self.default.weighing(0)),
        )
        # i18n: {file} is the name of the catalog that is being edited, such as da.po.
        title = tr("Translate - {file}", file=printable(self.catalog.path.name)[-30:])
        self.set_content(title, Row(Column(self.list, finding), editing), self.boxes[0])

    def update(self) -> None:
        """Say what is wrong with the text, or else show it as a player will see it."""
        texts, values = self._texts, self._values.get(self._chosen, {})
        number = int(values["n"]) if re.fullmatch(r"[0-9]{1,3}", values.get("n", "")) else 1
        forms = (
            text for text, its in zip(texts, self.catalog.counts, strict=False) if number in its
        )
        shown = as_shown(self.message, next(forms, texts[0]))
        sample = PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), shown)
        self.result.set_text("\n".join(self.catalog.faults(self._chosen, texts)) or sample)
        self._save_button.enable(self.catalog.can_show(self._chosen, texts))
        if self.list.active is not None:
            self._rows[self.list.active] = self._row(self._listed[self.list.active])
            self.list.redraw()

    def take_first_place(self, around: Rect) -> None:
        """At the edge that is further from the pointer, so that the text stays in sight."""
        room, pointer = self.room, self.screen.pointer
        self.centre_on(room)
        self._at_top = pointer is not None and pointer.y > room.centre.y
        self.refit()

    def refit(self, dx: int = 0, dy: int = 0) -> None:
        super().refit(dx, dy)
        if self._at_top is not None:
            self.lay_out(self.rect._replace(y=self.room.y if self._at_top else self.room.bottom))

    def dragged(self) -> None:
        self._at_top = None

    def key(self, event: Key) -> bool:
        if event.name in _LIST_KEYS and isinstance(self.focus, String):
            return self.list.key(event)
        if event.name == "escape":
            self.close()
            return True
        return super().key(event)

    def dismiss(self) -> None:
        self.save_if_sound()
        self.close()

    def save_if_sound(self) -> None:
        if self._chosen in self._drafts and self.catalog.can_show(self._chosen, self._texts):
            self._save()

    @property
    def _texts(self) -> tuple[str, ...]:
        return self._drafts.get(self._chosen, self.message.texts)

    def _row(self, key: messages.Key) -> tuple[str, str]:
        message = self.catalog.messages[key]
        mark = "*" if key in self._drafts else "" if message.is_translated else "-"
        return mark, printable(message.english)

    def _form(self) -> Gadget:
        """A plural form's box is labelled with the first numbers that take it."""
        if self.message.plural is None:
            return self.boxes[0]
        labels = (", ".join(map(str, numbers[:3])) for numbers in self.catalog.counts)
        rows = zip(labels, self.boxes, strict=False)
        return Columns(*((Label(label, box), box) for label, box in rows))

    def _type(self, form: int, typed: str) -> None:
        texts = list(self._texts)
        texts[form] = re.sub(r"\\([n\\])", lambda found: found[1].replace("n", "\n"), typed)
        self._drafts[self._chosen] = tuple(texts)
        self.update_soon()

    def _save(self) -> None:
        try:
            self.catalog.save(self._chosen, self._texts)
        except Problem as problem:
            self.notices.complain(problem)
        else:
            self._drafts.pop(self._chosen, None)
            self.workbench.looks.reload()

    def _choose(self, index: int) -> None:
        self.save_if_sound()
        self._chosen = self._listed[index]
        # Not at once: the list is in the middle of a click.
        self.screen.timers.soon(self._show_chosen)

    def _show_chosen(self) -> None:
        seeking = self.focus is self.search
        self.rebuild()
        if not seeking:
            self._edit()

    def _edit(self) -> None:
        self.set_focus(self.boxes[0])
        self.boxes[0].take_focus()

    def _seek(self, sought: str) -> None:
        """A message that is just those words comes before those that contain them."""

        def wordings(message: messages.Message) -> list[str]:
            texts = filter(None, (message.english, *message.texts))
            return [fold_name(as_shown(message, text)) for text in texts]

        wanted = fold_name(sought)
        texts = {key: wordings(self.catalog.messages[key]) for key in self._order}
        found = (key for key in texts if any(wanted in text for text in texts[key]))
        self._sought, self._listed = sought, sorted(found, key=lambda key: wanted not in texts[key])
        if self._listed:
            self._choose(0)
        else:
            self.list.set_rows([])


def _as_typed(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")
