"""The main window: two counters, the face, and the field."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from muimine.content.levels import title
from muimine.desktop.counters import Counter, Face, FaceButton
from muimine.desktop.field_pane import FieldPane
from muimine.desktop.field_window import FieldWindow
from muimine.desktop.ghost_sprite import Sprite, ghost_sprite
from muimine.desktop.play_field import PlayField
from muimine.i18n import tr
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE
from muimine.mui.border import Border
from muimine.mui.events import Key, Mod
from muimine.mui.frames import Frame
from muimine.mui.gadget import Spacer
from muimine.mui.geometry import Extent
from muimine.mui.groups import Column, Row
from muimine.mui.painter import Painter
from muimine.store.settings import CellSize

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop

_ZOOM_KEYS = {"+": 1, "=": 1, "-": -1}


class GameWindow(FieldWindow):
    field: PlayField

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self._table = desktop.table
        self._ghost: Sprite | None = None
        self._paused_by_leaving = False
        self._seated = self._table.match
        self._size = self._seated.record.size

    @property
    def border(self) -> Border:
        """In full screen the field gets the room of the title bar."""
        return Border(self.rect, "", frozenset()) if self.screen.full_screen else super().border

    @property
    def margin(self) -> Extent:  # type: ignore[override]
        return Extent(2, 2) if self.screen.full_screen else Extent(4, 3)

    @property
    def wanted(self) -> CellSize:
        settings = self._table.settings
        return settings.full_screen_cell if self.screen.full_screen else settings.cell

    def want(self, size: CellSize) -> None:
        self.desktop.remember(**{"full_screen_cell" if self.screen.full_screen else "cell": size})

    @property
    def traps_right_button(self) -> bool:
        match = self._table.match
        begun = match.under_way or (self.field.touched is match and not match.game.over)
        return self.is_open and begun and not match.paused

    def build(self) -> None:
        imagery, match = self.desktop.imagery, self._table.match
        self._size = match.record.size
        self.mines_left = Counter(imagery.mines, match.mines_left).helping(
            tr("Mines still to be flagged.")
        )
        self.seconds = Counter(imagery.time, match.elapsed_ms // 1000).helping(
            tr("Seconds played so far.")
        )
        self.face = FaceButton(imagery.face, self.desktop.new_game).helping(tr("Start a new game."))
        self.field = PlayField(imagery.field, self._table)
        panel = Row(self.mines_left, Spacer(), self.face, Spacer(), self.seconds).framed(
            Frame.PANEL
        )
        # i18n: The main window's title. {level} is a level's name, such as Beginner.
        name = tr("MUI Mine - {level}", level=title(self._size, self._table.levels))
        self.screen.title = name
        self.set_content(name, Column(panel, FieldPane(self.field)), self.field)

    def refresh(self) -> None:
        super().refresh()
        match = self._table.match
        if match is not self._seated:
            self._seated = match
            self.field.start_afresh()
        if match.record.size != self._size:
            self._change_level()
        self.mines_left.show(match.mines_left)
        self.seconds.show(match.elapsed_ms // 1000)
        self.field.refresh()
        self.face.show(Face.of(match.game, anxious=self.field.tense or self._table.dealing))

        ghost = ghost_sprite(self._table.ghost, self.field) if self._table.ghost else None
        if ghost != self._ghost:
            for sprite in filter(None, (ghost, self._ghost)):
                self.damage(sprite.pixels.in_units(self.screen.scale))
            self._ghost = ghost

    def remark(self) -> str:
        table = self._table
        if table.match.paused:
            return tr("Click the field or press P to go on.") if self.active else ""
        return "\n".join(filter(None, (table.advice and table.advice.text, *table.summary)))

    def hint(self) -> None:
        self.field.follow_again()
        self._table.hint()

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        if self._ghost:
            painter.in_pixels().picture(self._ghost.image, self._ghost.pixels.origin)

    def toggle_pause(self) -> None:
        self._paused_by_leaving = False
        self.field.touched = None
        if self._table.match.paused:
            self.open()
            self._table.resume()
        else:
            self._table.pause()

    def activated(self, active: bool) -> None:
        if not active and (self._table.settings.pause_on_leaving or not self.is_open):
            self._pause_for_absence()
        elif active and self._paused_by_leaving:
            self._paused_by_leaving = False
            self._table.resume()
            self.field.ignore_next_click()

    def closed(self) -> None:
        self.field.touched = None
        self._pause_for_absence()

    def key(self, event: Key) -> bool:
        if self.field.key(event):
            return True
        if event.text in _ZOOM_KEYS and not self.screen.dragging:
            self.zoom_by(_ZOOM_KEYS[event.text])
            return True
        desktop, table = self.desktop, self._table
        keys: dict[str, Callable[[], object]] = {
            "n": desktop.new_game,
            "b": partial(desktop.new_game, BEGINNER),
            "a": partial(desktop.new_game, INTERMEDIATE),
            "e": partial(desktop.new_game, EXPERT),
            "p": self.toggle_pause,
            "h": self.hint,
            "o": partial(table.show_odds, not table.showing_odds),
            "q": desktop.quit,
            "delete": desktop.quit,
        }
        if event.name not in keys or event.mods & (Mod.AMIGA | Mod.ALT):
            return False
        if not event.repeat:
            keys[event.name]()
        return True

    def _change_level(self) -> None:
        """A new field is shown whole if it can be, however far the last was zoomed into."""
        if self.wanted.exact and self.wanted != self.cell_flag:
            self.want(CellSize(self.wanted.width))
        self.sized_by_user = False
        self.build()

    def _pause_for_absence(self) -> None:
        if self._table.match.ticking:
            self._table.pause()
            self._paused_by_leaving = True
