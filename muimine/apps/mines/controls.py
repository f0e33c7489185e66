"""The Controls window, which lists the mouse buttons and the keys in force."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.keys.defaults import window_keymap
from muimine.apps.mines.keys.editor import KeyEditor
from muimine.apps.mines.keys.names import command_names, key_list
from muimine.apps.mines.window import MinesWindow
from muimine.i18n import tr
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import TABLE_GAPS, Column, Columns, Padded, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.text import Text
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.store.keymap import CTRL


class ControlsWindow(MinesWindow):
    """Lists what the mouse buttons and the keys do in the game's window."""

    name = "controls"

    def build(self) -> None:
        self._built_for = self._settings()
        rows = [row for row in (*self._buttons(), *self._keys()) if row[0]]
        texts = (
            (Text(keys, Align.RIGHT, bold=True, columns=30), Text(effect, columns=42))
            for keys, effect in rows
        )
        self._show(Padded(Columns(*texts, gaps=TABLE_GAPS._replace(height=2))).framed(Frame.TEXT))
        if self.limits().usual.height > self.room.height:  # With many keys bound, or a tall font.
            self._show(ListView((Heading("", 26), Heading("", 44)), rows, lines=len(rows)))

    def opened(self) -> None:
        self.watch(self.workbench.preferences.changed)

    def update(self) -> None:
        if self._built_for != self._settings():
            self.build()

    def _show(self, table: Gadget) -> None:
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Close"), self.close)
        # i18n: A button, which leads to changing the keys. _ marks its hot key.
        change = Button(tr("_Keys..."), partial(KeyEditor.show, self.app, self.table))
        root = Column(table, Row(change, Spacer(), self.default, same_size=True))
        self.set_content(tr("Controls"), root, table if table.focusable else self.default)

    def _settings(self) -> tuple[str, bool]:
        return self.workbench.settings.keys, self.workbench.settings.swap_buttons

    def _buttons(self) -> list[tuple[str, str]]:
        opening, flagging = tr("Left button"), tr("Right button, Ctrl+left")
        if self.workbench.settings.swap_buttons:
            opening, flagging = flagging, opening
        return [
            (opening, tr("Open a cell")),
            (flagging, tr("Flag a cell, once the game has begun")),
            (tr("Shift+left, middle, both"), tr("Chord: open the rest around a number")),
        ]

    def _keys(self) -> list[tuple[str, str]]:
        keymap, names = window_keymap(self.workbench.settings.keys), command_names()

        def keys(*commands: str, meanings: str = "") -> str:
            if len(commands) == 1:
                return key_list(keymap.keys[commands[0]])
            # Each has a place in the row, so only its first key is shown, or a dash for none.
            firsts = [next(iter(keymap.keys[command]), None) for command in commands]
            shown = (key or "–" for key in firsts)
            return key_list(shown, meanings=meanings) if any(firsts) else ""

        def row(command: str) -> tuple[str, str]:
            return keys(command), names[command]

        def several(meanings: str, *commands: str) -> tuple[str, str]:
            return keys(*commands, meanings=meanings), meanings

        def usually(words: str, *commands: str, meanings: str = "") -> str:
            return words if keymap.is_default(*commands) else keys(*commands, meanings=meanings)

        # i18n: In the list of controls. Keep it short.
        zooming = tr("Larger or smaller cells")
        # i18n: In the list of controls.
        muting = usually(tr("M, Ctrl+U"), "sound")
        ways = "left", "right", "up", "down"
        return [
            (usually(tr("Arrows"), *ways), tr("Move the cursor")),
            (usually("", *(f"jump_{way}" for way in ways)), tr("Jump")),
            *map(row, ("open", "flag", "flag_mode", "new", "new_when_over", "retry")),
            several(tr("Beginner, Intermediate, Expert"), "beginner", "intermediate", "expert"),
            several(f"{names['undo']}; {names['redo']}", "undo", "redo"),
            row("pause"),
            several(tr("Hint; explain a cell"), "hint", "explain"),
            (keys("step_back", "step_on"), tr("Proof")),
            *map(row, ("odds", "review", "times", "copy_code", "paste")),
            *map(row, ("level_editor", "imagery", "program_info")),
            # i18n: In the list of controls. Keep it short.
            (usually(tr("+, -, Ctrl+wheel"), "zoom_in", "zoom_out", meanings=zooming), zooming),
            (keys("sound") if keymap.command(f"{CTRL}u") else muting, names["sound"]),
            row("reload"),
            (keys("menus"), tr("Menus; Ctrl stands for the Amiga key")),
            row("full_screen"),
            (keys("quit"), tr("Quit; the game is kept for next time")),
        ]
