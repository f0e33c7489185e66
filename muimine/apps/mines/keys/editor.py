"""The window in which the keys are changed."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.keys.defaults import window_keymap
from muimine.apps.mines.keys.names import command_names, key_list, taken_from, taken_text
from muimine.apps.mines.window import MinesWindow
from muimine.i18n import tr
from muimine.mui.core.events import Event, Key, Press
from muimine.mui.core.gadget import Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.text import Text
from muimine.mui.theme.border import Part
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.store.keymap import CTRL, Keymap
from muimine.workbench.application import Application
from muimine.workbench.keys import key_word


class KeyEditor(MinesWindow):
    """Lists every command of the game's window with its keys. Nothing is kept until Ok."""

    name = "keys"
    gadgets = frozenset({Part.CLOSE, Part.DEPTH, Part.SIZE})

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app, table)
        self._keymap = window_keymap(self.workbench.settings.keys)
        self._commands = list(self._keymap.keys)
        self._chosen = 0
        self._kept: list[str] = []
        """While a key is awaited, those that the command will keep beside it."""
        self._message = ""

    def build(self) -> None:
        self.list = ListView(
            # i18n: Heads a list of what keys do.
            (Heading(tr("Action"), 44), Heading(tr("Keys"), 20)),
            lines=15,
            selected=self._choose,
            opened=lambda _: self._await_key(adding=False),
        )
        self.message = Text("", Align.CENTRE, bold=True, columns=56, lines=1)
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Ok"), self._accept).helping(tr("Keep the changes and close."))
        # i18n: A button. _ marks its hot key.
        edits = Row(
            Button(tr("C_hange"), partial(self._await_key, adding=False)),
            Button(tr("_Add"), partial(self._await_key, adding=True)),
            Button(tr("_Delete"), self._bind),
            Button(tr("D_efaults"), partial(self._show, window_keymap(""))),
            same_size=True,
        )
        # i18n: A button. _ marks its hot key.
        cancel = Button(tr("_Cancel"), self.close).helping(tr("Forget the changes and close."))
        ends = Row(self.default, Spacer(), Spacer(), cancel, same_size=True)
        root = Column(self.list, edits, self.message.framed(Frame.TEXT), ends)
        self._show(self._keymap, self._message)
        self.set_content(tr("Keys"), root, self.list)

    def observe(self, event: Event) -> None:
        if self.wants_every_key and isinstance(event, Press):
            self._show(self._keymap)

    def key(self, event: Key) -> bool:
        if not self.wants_every_key:
            return super().key(event)
        if event.name == "escape":
            self._show(self._keymap)
        elif not event.repeat and (key := key_word(event)):
            item = self.screen.menu_bar.shortcut_label(event) if key.startswith(CTRL) else ""
            self._bind(*self._kept, key, remark=item and taken_text(key, item))
        return True

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._show(self._keymap)

    def _await_key(self, adding: bool) -> None:
        self._kept = self._keymap.keys[self._commands[self._chosen]] if adding else []
        self.set_focus(self.list)
        self._show(self._keymap, tr("Press a key, or Esc."), awaiting=True)

    def _bind(self, *keys: str, remark: str = "") -> None:
        before = self._keymap
        after = before.binding(self._commands[self._chosen], *keys)
        self._show(after, taken_from(before, after) or remark)

    def _show(self, keymap: Keymap, message: str = "", awaiting: bool = False) -> None:
        self._keymap, self._message, self.wants_every_key = keymap, message, awaiting
        names = command_names()
        rows = [(names[command], key_list(keys)) for command, keys in keymap.keys.items()]
        self.list.set_rows(rows, self._chosen)
        self.message.set_text(message)

    def _accept(self) -> None:
        self.close()
        self.workbench.preferences.change(keys=self._keymap.changes)
