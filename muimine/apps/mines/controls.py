"""The Controls window, which lists the mouse buttons and keys."""

from __future__ import annotations

from muimine.apps.mines.window import MinesWindow
from muimine.i18n import tr
from muimine.mui.core.gadget import Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import TABLE_GAPS, Column, Columns, Padded, Row
from muimine.mui.gadgets.text import Text
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame


class ControlsWindow(MinesWindow):
    """Lists what the mouse buttons and the keys do in the game's window."""

    name = "controls"

    def build(self) -> None:
        controls = (
            (tr("Left button"), tr("Open a cell")),
            (tr("Right button, Ctrl+left"), tr("Flag a cell, once the game has begun")),
            (
                tr("Shift+left, middle, both"),
                tr("Chord: open the rest around a number"),
            ),
            (tr("Arrows"), tr("Move the cursor")),
            (tr("Space, Return"), tr("Open or chord at the cursor")),
            ("F", tr("Flag at the cursor")),
            ("N", tr("Start New Game")),
            ("B, A, E", tr("Beginner, Intermediate, Expert")),
            ("P", tr("Pause")),
            ("H, W", tr("Hint; explain a cell")),
            ("O", tr("Probabilities")),
            # i18n: In the list of controls. Keep it short.
            (tr("+, -, Ctrl+wheel"), tr("Larger or smaller cells")),
            # i18n: In the list of controls.
            (tr("M, Ctrl+U"), tr("Sound on or off")),
            ("F5", tr("Reload skins, levels and catalogs")),
            ("F10", tr("Menus; Ctrl stands for the Amiga key")),
            ("F11", tr("Full screen")),
            (tr("Q, Delete"), tr("Quit; the game is kept for next time")),
        )
        rows = (
            (Text(keys, Align.RIGHT, bold=True, columns=30), Text(effect, columns=42))
            for keys, effect in controls
        )
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Close"), self.close)
        root = Column(
            Padded(Columns(*rows, gaps=TABLE_GAPS)).framed(Frame.TEXT),
            Row(Spacer(), self.default, Spacer()),
        )
        self.set_content(tr("Controls"), root, self.default)
